import { scoped } from '../../numerics/kernels';
import type { Block } from './block';
import { Box } from './box';
import { dualStep, suitsDual } from './dual-step';
import { NewtonSystem } from './newton-system';
import { stepWithinOrthant } from './orthant';
import type { Entries } from './parts';
import { MOST_SWEPT_SIZE, suitsSweeps, sweptStep } from './sweeps';
import { penaltyAt, type WorkingSet, workingSetOf } from './working-set';

/** A fit has converged when no optimality condition is off by more than this. */
const TOLERANCE = 1e-4;
/** The solver aims lower, most of all where that is cheap: an edge on the brink moves a refit by its whole size. */
const AIM = { small: 2e-6, large: 5e-5 };
const SMALL_PROBLEM = 100;
/** Past either, a fit has failed. They are generous because a concave penalty can pass many saddles. */
const MAX_STEPS = 2000;
const MAX_WORK = 20_000;
/** The share of the violation that a step's linear solve may leave. */
const FORCING = { convex: 0.1, concave: 0.25, dual: 0.015 };
/** The first steps under a concave penalty follow its tangent alone, as plain reweighting does. */
const TANGENT_STEPS = 2;
/** Past this Θ_ii, or after this many steps without a new best violation, floats are too coarse. */
const WIDE = { precision: 500, idleSteps: 6 };
/** Sweeps are tried again once the violation has fallen by this factor. */
const SWEEP_GAIN = 4;
const SUFFICIENT_DECREASE = 1e-4;

export interface BlockFit {
  readonly theta: Entries;
  readonly logDeterminants: readonly number[];
  readonly iterations: number;
  readonly converged: boolean;
}

/** Θ with the objective less its penalty. */
export interface Iterate {
  readonly theta: Entries;
  readonly smooth: number;
}

/**
 * Orthant-wise Newton steps on Θ, from the block's current one. The line search keeps Θ positive definite, which
 * coordinate descent on W does not, and every step checks the optimality conditions on an exact inverse. Where sweeps or
 * the dual step are quicker they propose a Θ, which is held to the same checks. A concave penalty's slopes are renewed
 * at each step, so the fit that converges is a fixed point of reweighting.
 */
export function solveBlock(block: Block, start: Iterate): BlockFit {
  const { size, concave, onStep } = block.problem;
  const forcing = concave ? FORCING.concave : FORCING.convex;
  const box = Box.suits(block) && block.members.length <= MOST_SWEPT_SIZE ? new Box(block) : undefined;
  let current = start;
  let [best, idleSteps, beforeDual, beforeSweeps] = [Infinity, 0, Infinity, Infinity];

  for (let iterations = 0; ; iterations++) {
    onStep?.();
    block.invert();
    // Most fits end after one round of sweeps, and never need a working set.
    const standing = box?.standing(current.theta);
    let set: WorkingSet | undefined;
    const { violation } = standing ?? (set = workingSetOf(block, current.theta));
    // Where Θ is large, W has small eigenvalues, and the same violation costs more likelihood.
    const largest = largestOf(current.theta.values);
    const aim = AIM[size <= SMALL_PROBLEM ? 'small' : 'large'] / Math.max(1, largest / 50);
    const fit = {
      theta: current.theta,
      logDeterminants: [...block.logDeterminants],
      iterations,
      converged: violation <= TOLERANCE,
    };

    idleSteps = violation < best ? 0 : idleSteps + 1;
    if (violation < best) best = violation;
    if (
      violation <= aim ||
      iterations === MAX_STEPS ||
      block.work > MAX_WORK ||
      (fit.converged && idleSteps > 2 * WIDE.idleSteps)
    )
      return fit;

    if (box && standing && violation < beforeSweeps / SWEEP_GAIN && suitsSweeps(block, standing)) {
      beforeSweeps = violation;
      current = tryProposal(block, current, sweptStep(block, box, current.theta, aim / standing.amplification));
      continue;
    }
    set ??= workingSetOf(block, current.theta);
    const wide = largest > WIDE.precision || (!concave && idleSteps >= WIDE.idleSteps);
    if (!wide && violation < beforeDual / 2 && suitsDual(block, set)) {
      beforeDual = violation;
      const reduction = Math.max(FORCING.dual, (0.3 * aim) / violation);
      current = tryProposal(block, current, dualStep(block, box, set, reduction));
      continue;
    }
    const step = newtonStep(block, set, Math.max(0.4 * aim, forcing * violation), wide, iterations >= TANGENT_STEPS);
    const next = searchLine(block, set, step, current.smooth);
    if (!next) return fit;
    current = next;
  }
}

/** Takes a Θ that was found by other means if it lowers the objective. Either way the block is left on the one returned. */
function tryProposal(block: Block, current: Iterate, theta: Entries | undefined): Iterate {
  const smooth = theta ? block.evaluate(theta) : NaN;
  if (theta && smooth + lassoPenalty(block, theta) < current.smooth + lassoPenalty(block, current.theta))
    return { theta, smooth };
  block.evaluate(current.theta);
  return current;
}

function lassoPenalty(
  { members, problem: { size, lambda, weights } }: Block,
  { rows, columns, values }: Entries,
): number {
  let weighted = 0;
  for (let entry = 0; entry < rows.length; entry++) {
    if (rows[entry] !== columns[entry] && values[entry])
      weighted += weights[members[rows[entry]] * size + members[columns[entry]]] * Math.abs(values[entry]);
  }
  return 2 * lambda * weighted;
}

/** Solves in rounds of growing length, fixing at zero in between the values that the step would take across it. */
function newtonStep(block: Block, set: WorkingSet, tolerance: number, wide: boolean, bends: boolean): Float64Array {
  return scoped(() => {
    const system = new NewtonSystem(block, set, wide, bends);
    let solved = system.iterate(tolerance, block.problem.lambda > 0 ? 3 : 1000);
    const unconstrained = system.copyStep(set.values);
    if (solved && block.problem.lambda === 0) return unconstrained;
    for (let iterations = 6; iterations < 200; iterations *= 2) {
      if (!system.fixZeros(set.values, stepWithinOrthant(set, system.step, 1)) && solved) break;
      solved = system.iterate(tolerance, iterations);
    }
    const step = system.copyStep(set.values);
    // Fixing may overshoot, but the first round's step always leads downhill.
    return slopeTowards(set, stepWithinOrthant(set, step, 1)) < 0 ? step : unconstrained;
  });
}

function searchLine(block: Block, set: WorkingSet, step: Float64Array, before: number): Iterate | undefined {
  const objective = before + penaltyAt(block, set, set.values);
  const rounding = 1e-13 * (Math.abs(objective) + block.members.length * largestOf(set.values));
  for (let length = 1; length > 1e-9; length /= 2) {
    const theta = { rows: set.rows, columns: set.columns, values: stepWithinOrthant(set, step, length) };
    const slope = slopeTowards(set, theta.values);
    const smooth = slope < 0 ? block.evaluate(theta) : NaN;
    if (smooth + penaltyAt(block, set, theta.values) <= objective + SUFFICIENT_DECREASE * slope + rounding)
      return { theta, smooth };
  }
  return undefined;
}

function slopeTowards({ rows, columns, values, gradient }: WorkingSet, moved: Float64Array): number {
  let slope = 0;
  for (let start = 0; start < values.length; start += rows.length) {
    for (let entry = 0, at = start; entry < rows.length; entry++, at++) {
      slope += (rows[entry] === columns[entry] ? 1 : 2) * gradient[at] * (moved[at] - values[at]);
    }
  }
  return slope;
}

function largestOf(values: Float64Array): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > largest) largest = values[at];
  return largest;
}
