import { scoped } from '../../numerics/kernels';
import type { Block, Entries } from './block';
import { NewtonSystem, STATS, T } from './newton-system';
import { stepWithinOrthant } from './orthant';
import { penaltyAt, type WorkingSet, workingSetOf } from './working-set';

/** A fit has converged when no optimality condition is off by more than this. */
export const TOLERANCE = 1e-4;
const MAX_STEPS = 300;
const SUFFICIENT_DECREASE = 1e-4;

export interface BlockFit {
  readonly theta: Entries;
  readonly logDeterminants: readonly number[];
  readonly iterations: number;
  readonly converged: boolean;
}

export function solveBlock(block: Block, starts: Iterable<Entries>): BlockFit {
  let theta!: Entries;
  let smooth = NaN;
  for (theta of starts) {
    smooth = block.evaluate(theta);
    if (!Number.isNaN(smooth)) break;
    STATS.cold++;
  }
  for (let iterations = 0; ; iterations++) {
    block.problem.pulse?.();
    block.invert();
    const set = workingSetOf(block, theta);
    const fit = {
      theta,
      logDeterminants: [...block.logDeterminants],
      iterations,
      converged: set.violation <= TOLERANCE,
    };
    let largest = 0;
    for (let at = 0; at < set.values.length; at++) largest = Math.max(largest, set.values[at]);
    const aim = T.aim / Math.max(1, largest / 50);
    if (T.trace)
      console.log(
        '  ',
        iterations,
        set.rows.length,
        set.violation.toExponential(1),
        largest.toFixed(1),
        JSON.stringify(STATS),
      );
    if (set.violation <= aim || iterations === MAX_STEPS) return fit;
    STATS.newton++;
    const wide = largest > 500;
    if (wide) STATS.wide++;
    const step = newtonStep(block, set, Math.max(0.4 * aim, T.eta * set.violation), wide);
    const next = searchLine(block, set, step, smooth);
    if (!next) return fit;
    ({ theta, smooth } = next);
  }
}

function newtonStep(block: Block, set: WorkingSet, tolerance: number, wide: boolean): Float64Array {
  return scoped(() => {
    const system = new NewtonSystem(block, set, wide);
    let solved = system.iterate(tolerance, block.problem.support ? 1000 : T.first);
    const unconstrained = Float64Array.from(system.step);
    for (let round = 0; round < T.rounds; round++) {
      const fixed = system.fixZeros(set.values, stepWithinOrthant(set, system.step, 1));
      if (!fixed && solved) break;
      solved = system.iterate(tolerance, Math.min(T.more, T.first * 2 ** (round + 1)));
    }
    const step = new Float64Array(set.values.length);
    for (let at = 0; at < step.length; at++) step[at] = system.isFixed(at) ? -set.values[at] : system.step[at];
    if (slopeTowards(set, stepWithinOrthant(set, step, 1)) < 0) return step;
    STATS.fallback++;
    return unconstrained;
  });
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

function searchLine(
  block: Block,
  set: WorkingSet,
  step: Float64Array,
  before: number,
): { theta: Entries; smooth: number } | undefined {
  const objective = before + penaltyAt(set, set.values);
  const rounding = 1e-13 * (Math.abs(objective) + block.members.length);
  for (let length = 1; length > 1e-9; length /= 2) {
    const theta = { rows: set.rows, columns: set.columns, values: stepWithinOrthant(set, step, length) };
    const slope = slopeTowards(set, theta.values);
    const smooth = slope < 0 ? block.evaluate(theta) : NaN;
    if (smooth + penaltyAt(set, theta.values) <= objective + SUFFICIENT_DECREASE * slope + rounding)
      return { theta, smooth };
    STATS.back++;
  }
  return undefined;
}
