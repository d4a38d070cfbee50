import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  mean,
  type Simulation,
  type SimulationNodeDatum,
  sum,
} from 'd3';
import type { IndexedEdge } from '../../core/network/edges';
import { clamp, type Point, type Steps } from './geometry';

type Body = SimulationNodeDatum & { x: number; y: number };

/** d3's forces assume distances of about this many pixels. */
const UNIT = 30;
const SEPARATING_TICKS = 60;

/**
 * Springs as stiff as their edges are strong, against repulsion. d3's simulation has a fixed seed, so the same start
 * gives the same layout. The result is centred, has its long axis across, and has about the area that its nodes need.
 */
export function* springLayout(start: readonly Point[], edges: readonly IndexedEdge[]): Steps<Point[]> {
  const bodies: Body[] = start.map(({ x, y }) => ({ x: x * UNIT, y: y * UNIT }));
  // Raising weights to a power lets a few strong edges outvote many weak ones.
  const pulls = edges.map(({ weight }) => Math.abs(weight) ** 1.5);
  const load = new Float64Array(bodies.length);
  edges.forEach(({ i, j }, edge) => {
    load[i] += pulls[edge];
    load[j] += pulls[edge];
  });
  const links = edges.map(({ i, j }, edge) => ({
    source: i,
    target: j,
    strength: pulls[edge] / Math.sqrt(load[i] * load[j]),
  }));
  const springs = forceLink<Body, (typeof links)[number]>(links)
    .distance(UNIT)
    .strength(({ strength }) => strength);
  const simulation = forceSimulation(bodies)
    .force('springs', springs)
    .force(
      'repulsion',
      forceManyBody()
        .strength(-40)
        .distanceMin(UNIT / 3)
        .theta(bodies.length > 500 ? 1.2 : 0.8),
    )
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.04));
  yield* run(simulation, Math.round(clamp(200_000 / bodies.length, 120, 500)));
  return standardised(bodies);
}

/** Moves nodes as little as it takes to leave a unit between any two. Fixed nodes stay. */
export function* separate(points: readonly Point[], fixed: readonly boolean[] = []): Steps<Point[]> {
  const bodies: Body[] = points.map(({ x, y }, node) => ({ x, y, ...(fixed[node] && { fx: x, fy: y }) }));
  const simulation = forceSimulation(bodies)
    .force('x', forceX<Body>((_, node) => points[node].x).strength(0.1))
    .force('y', forceY<Body>((_, node) => points[node].y).strength(0.1))
    .force('room', forceCollide(0.52));
  yield* run(simulation, SEPARATING_TICKS);
  return bodies.map(({ x, y }) => ({ x, y }));
}

function* run(simulation: Simulation<Body, undefined>, ticks: number): Steps<void> {
  simulation.stop().alphaDecay(1 - 0.005 ** (1 / ticks));
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.tick();
    yield tick / ticks;
  }
}

function standardised(points: readonly Point[]): Point[] {
  const [meanX = 0, meanY = 0] = [mean(points, ({ x }) => x), mean(points, ({ y }) => y)];
  const centred = points.map(({ x, y }) => ({ x: x - meanX, y: y - meanY }));
  const [xx, yy] = [sum(centred, ({ x }) => x * x), sum(centred, ({ y }) => y * y)];
  const angle = Math.atan2(2 * sum(centred, ({ x, y }) => x * y), xx - yy) / 2;
  // An even disc of area A has a mean squared radius of A / 2π. Small networks can afford more air between clusters.
  const area = points.length * clamp(4.4 - Math.log10(points.length), 1.7, 2.8);
  const scale = Math.sqrt((points.length * area) / (2 * Math.PI * (xx + yy)));
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return centred.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}
