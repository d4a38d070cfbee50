import { temporary } from '../../numerics/slab';
import type { Block } from './block';
import { withEntering, withSupport } from './entering';
import type { Entries } from './parts';
import { softThreshold } from './problem';

/**
 * The entries that may move in one Newton step: Θ's support, and the zeros whose gradient outweighs their penalty.
 * On the side of zero that each is on or heading for, the objective is smooth. Arrays run group after group.
 */
export interface WorkingSet extends Entries {
  /** That smooth objective's gradient, which is also how far each optimality condition is off. */
  readonly gradient: Float64Array;
  /** The sign that a value must keep; 0 for one that is free to change it. */
  readonly signs: Int8Array;
  /** 1 where a value must stay zero. */
  readonly held: Uint8Array;
  /** One an entry: λ w. */
  readonly limits: Float64Array;
  /** One an entry: the penalty's slope on each |Θ_k|, and on the norm across groups. */
  readonly separate: Float64Array;
  readonly joint: Float64Array;
  /** With a joint penalty, the unit vector across groups along which each entry lies or will leave zero. */
  readonly headings?: Float64Array;
  /** The largest magnitude in `gradient`. */
  readonly violation: number;
}

/** For the block's current W. */
export function workingSetOf(block: Block, theta: Entries): WorkingSet {
  const { members, problem } = block;
  const { size, groups, lambda, weights, ridge, concave } = problem;
  const sparsity = groups.length === 1 ? 1 : problem.sparsity;
  const { rows, columns, values } = problem.support
    ? withSupport(block, theta, problem.support)
    : withEntering(block, theta);
  const count = rows.length;

  const limits = temporary(Float64Array, count);
  const separate = temporary(Float64Array, count);
  const joint = temporary(Float64Array, count);
  for (let entry = 0; entry < count && lambda > 0; entry++) {
    if (rows[entry] === columns[entry]) continue;
    limits[entry] = lambda * weights[members[rows[entry]] * size + members[columns[entry]]];
    const limit = concave ? concave.slope(normAcross(values, entry, count), limits[entry]) : limits[entry];
    separate[entry] = sparsity * limit;
    joint[entry] = limit - separate[entry];
  }

  const gradient = temporary(Float64Array, values.length);
  const signs = temporary(Int8Array, values.length);
  const held = temporary(Uint8Array, values.length);
  for (let k = 0; k < groups.length; k++) {
    const { covariance, share, blocked } = groups[k];
    const { values: inverse, stride } = block.dense[k];
    for (let entry = 0, at = k * count; entry < count; entry++, at++) {
      const i = rows[entry];
      const j = columns[entry];
      const code = members[i] * size + members[j];
      const smooth = blocked?.[code] ? 0 : share * (covariance[code] + (i === j ? ridge : 0) - inverse[i * stride + j]);
      const value = values[at];
      const limit = separate[entry];
      if (value !== 0) {
        // The processor cannot predict a sign, so the common case has no branch on it.
        const sign = 2 * +(value > 0) - 1;
        gradient[at] = smooth + sign * limit;
        if (limit > 0) signs[at] = sign;
        continue;
      }
      const pull = (gradient[at] = softThreshold(smooth, limit));
      if (pull === 0 && (limit > 0 || blocked?.[code])) held[at] = 1;
      else if (limit > 0) signs[at] = pull < 0 ? 1 : -1;
    }
  }
  const headings = sparsity < 1 ? addJointSlope(gradient, values, joint) : undefined;

  let violation = 0;
  for (let at = 0; at < gradient.length; at++) violation = Math.max(violation, Math.abs(gradient[at]));
  return { rows, columns, values, gradient, signs, held, limits, separate, joint, headings, violation };
}

/** The penalty at these values. Across groups a concave one is replaced by its tangent, which lies above it. */
export function penaltyAt(
  { problem: { concave } }: Block,
  { limits, separate, joint, headings }: WorkingSet,
  values: Float64Array,
): number {
  const count = separate.length;
  let sum = 0;
  if (concave && values.length === count) {
    for (let entry = 0; entry < count; entry++) sum += concave.value(Math.abs(values[entry]), limits[entry]);
    return 2 * sum;
  }
  for (let start = 0; start < values.length; start += count) {
    for (let entry = 0; entry < count; entry++) sum += separate[entry] * Math.abs(values[start + entry]);
  }
  for (let entry = 0; headings && entry < count; entry++) sum += joint[entry] * normAcross(values, entry, count);
  return 2 * sum;
}

/** The Euclidean norm of one entry over the groups. */
export function normAcross(values: Float64Array, entry: number, count: number): number {
  let squares = 0;
  for (let at = entry; at < values.length; at += count) squares += values[at] * values[at];
  return Math.sqrt(squares);
}

function addJointSlope(gradient: Float64Array, values: Float64Array, joint: Float64Array): Float64Array {
  const count = joint.length;
  const headings = temporary(Float64Array, values.length);
  for (let entry = 0; entry < count; entry++) {
    if (!joint[entry]) continue;
    const size = normAcross(values, entry, count);
    const pull = size ? 0 : normAcross(gradient, entry, count);
    for (let at = entry; at < values.length; at += count) {
      headings[at] = size ? values[at] / size : -gradient[at] / pull;
      gradient[at] += joint[entry] * headings[at];
    }
  }
  return headings;
}
