import { BoxQuadratic } from '../../numerics/box-quadratic';
import { scoped } from '../../numerics/kernels';
import type { Block, Entries } from './block';
import { limitOf } from './problem';
import type { WorkingSet } from './working-set';

const MAX_ITERATIONS = 300;
/** Measured on surveys and stock returns: on fewer variables, or a smaller share of the pairs, the primal step wins. */
const LEAST_SIZE = 48;
const LEAST_DENSITY = 0.22;

export function suitsDual({ members, problem }: Block, set: WorkingSet): boolean {
  const isDense = members.length >= LEAST_SIZE && set.rows.length > (LEAST_DENSITY * members.length ** 2) / 2;
  return isDense && problem.groups.length === 1 && !problem.concave;
}

/**
 * One group's Newton step, found through its dual. With M = W − W_new the new Θ is Θ + ΘMΘ, and optimality is the box
 * |W_new − S| ≤ λw, so edges enter and leave within the step. Where a graph is dense and has a few strong factors, this
 * system is far better conditioned than the primal one. Returns the new Θ with its penalty, unless the solver stalls.
 */
export function dualStep(
  block: Block,
  set: WorkingSet,
  reduction: number,
): { theta: Entries; penalty: number } | undefined {
  return scoped(() => {
    const { members, problem } = block;
    const { size, lambda, weights, ridge, support } = problem;
    const { covariance } = problem.groups[0];
    const { values: inverse, stride } = block.dense[0];
    const { rows, columns, values, separate } = set;
    const count = members.length;

    // Everything is scaled so that Θ has a unit diagonal.
    const scales = new Float64Array(count);
    const scaled = new Float64Array(values.length);
    for (let entry = 0; entry < rows.length; entry++)
      if (rows[entry] === columns[entry]) scales[rows[entry]] = Math.sqrt(values[entry]);
    for (let entry = 0; entry < rows.length; entry++)
      scaled[entry] = values[entry] / (scales[rows[entry]] * scales[columns[entry]]);
    const box = new BoxQuadratic(count, rows, columns, scaled);
    const { point, lower, upper, gradient } = box;

    const limits = new Float64Array((count * (count + 1)) / 2);
    let amplification = 0;
    for (let i = 0, entry = 0, pair = 0; i < count; i++) {
      for (let j = i; j < count; j++, pair++) {
        const code = members[i] * size + members[j];
        const isInSet = entry < rows.length && columns[entry] === j && rows[entry] === i;
        const value = isInSet ? values[entry] : 0;
        limits[pair] = isInSet ? separate[entry++] : support ? Infinity : limitOf(lambda, weights[code]);
        const w = inverse[i * stride + j];
        const gap = w - covariance[code] - (i === j ? ridge : 0);
        const scale = scales[i] * scales[j];
        const low = (gap - limits[pair]) * scale;
        const high = (gap + limits[pair]) * scale;
        const across = box.index(i, j);
        const down = box.index(j, i);
        lower[across] = lower[down] = low;
        upper[across] = upper[down] = high;
        point[across] = point[down] = value > 0 || (value === 0 && low > 0) ? low : value < 0 || high < 0 ? high : 0;
        amplification += (2 * (w * scale) ** 2) / count;
      }
    }
    // What is left on the zeros of Θ reaches the optimality conditions through W, which magnifies it.
    if (!box.minimize(reduction / amplification, MAX_ITERATIONS, () => block.countIteration())) return undefined;

    const theta = {
      rows: new Int32Array(limits.length),
      columns: new Int32Array(limits.length),
      values: new Float64Array(limits.length),
    };
    let kept = 0;
    let penalty = 0;
    for (let i = 0, pair = 0; i < count; i++) {
      for (let j = i; j < count; j++, pair++) {
        const at = box.index(i, j);
        const value = gradient[at];
        if (value === 0 || point[at] !== (value > 0 ? lower[at] : upper[at])) continue;
        theta.rows[kept] = i;
        theta.columns[kept] = j;
        theta.values[kept] = value * scales[i] * scales[j];
        penalty += 2 * limits[pair] * Math.abs(theta.values[kept++]);
      }
    }
    return {
      theta: {
        rows: theta.rows.subarray(0, kept),
        columns: theta.columns.subarray(0, kept),
        values: theta.values.subarray(0, kept),
      },
      penalty,
    };
  });
}
