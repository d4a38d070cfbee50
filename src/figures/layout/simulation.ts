import type { Simulation, SimulationNodeDatum } from 'd3';
import type { Steps } from '../../core/steps';

export type Body = SimulationNodeDatum & { x: number; y: number };

/** Cools a simulation over a fixed number of ticks. d3 seeds its own generator, so a start always gives one end. */
export function* run(simulation: Simulation<Body, undefined>, ticks: number): Steps<void> {
  simulation.stop().alphaDecay(1 - 0.005 ** (1 / ticks));
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.tick();
    yield tick / ticks;
  }
}
