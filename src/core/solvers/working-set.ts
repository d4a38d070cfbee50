import type { Block, Entries } from './block';
import { limitOf, pullsFree, softThreshold } from './problem';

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
  const { size, groups, lambda, weights, ridge, slope } = problem;
  const sparsity = groups.length === 1 ? 1 : problem.sparsity;
  const { rows, columns, values } = problem.support ? theta : withEntering(block, theta, sparsity);
  const count = rows.length;

  const separate = new Float64Array(count);
  const joint = new Float64Array(count);
  for (let entry = 0; entry < count && lambda > 0; entry++) {
    if (rows[entry] === columns[entry]) continue;
    let limit = lambda * weights[members[rows[entry]] * size + members[columns[entry]]];
    if (slope) limit = slope(normAcross(values, entry, count), limit);
    separate[entry] = sparsity * limit;
    joint[entry] = limit - separate[entry];
  }

  const gradient = new Float64Array(values.length);
  const signs = new Int8Array(values.length);
  const held = new Uint8Array(values.length);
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
      const pull = value > 0 ? smooth + limit : value < 0 ? smooth - limit : softThreshold(smooth, limit);
      gradient[at] = pull;
      if (value === 0 && pull === 0 && (limit > 0 || blocked?.[code])) held[at] = 1;
      else if (limit > 0) signs[at] = (value || -pull) > 0 ? 1 : -1;
    }
  }
  const headings = sparsity < 1 ? addJointSlope(gradient, values, joint) : undefined;

  let violation = 0;
  for (let at = 0; at < gradient.length; at++) violation = Math.max(violation, Math.abs(gradient[at]));
  return { rows, columns, values, gradient, signs, held, separate, joint, headings, violation };
}

/** The penalty at these values, with the set's slopes. A concave penalty lies below this tangent. */
export function penaltyAt({ separate, joint, headings }: WorkingSet, values: Float64Array): number {
  const count = separate.length;
  let sum = 0;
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
  const headings = new Float64Array(values.length);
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

/** Θ's entries without those that are zero and content, and with the other pairs that are pulled free. */
function withEntering({ members, problem, dense }: Block, theta: Entries, sparsity: number): Entries {
  const { size, groups, lambda, weights } = problem;
  const before = theta.rows.length;
  const gradients = new Float64Array(groups.length);
  const { stride } = dense[0];
  const isPulled = (code: number, at: number, limit: number): boolean => {
    for (let k = 0; k < groups.length; k++) {
      const { covariance, share, blocked } = groups[k];
      gradients[k] = blocked?.[code] ? 0 : share * (covariance[code] - dense[k].values[at]);
    }
    return pullsFree(gradients, limit, sparsity);
  };

  // A pair can be pulled free only if some group's |S − W| is above this share of its limit, which is quick to see.
  const reach = (sparsity + (1 - sparsity) / Math.sqrt(groups.length)) * (1 - 1e-12);
  const marks = new Int32Array(members.length);
  const found: number[] = [];
  for (let i = 0, old = 0; i < members.length; i++) {
    const start = members[i] * size;
    for (let k = 0; k < groups.length; k++) {
      const { covariance, share } = groups[k];
      const inverse = dense[k].values;
      const threshold = (reach * lambda) / share;
      for (let j = i + 1; j < members.length; j++) {
        const code = start + members[j];
        if (Math.abs(covariance[code] - inverse[i * stride + j]) > threshold * weights[code]) marks[j] = -1;
      }
    }
    for (; old < before && theta.rows[old] === i; old++) {
      for (let at = old; at < theta.values.length; at += before)
        if (theta.values[at] !== 0) marks[theta.columns[old]] = old + 1;
    }
    for (let j = i; j < members.length; j++) {
      const mark = marks[j];
      if (!mark) continue;
      marks[j] = 0;
      const code = start + members[j];
      if (mark > 0 || isPulled(code, i * stride + j, limitOf(lambda, weights[code]))) found.push(i, j, mark);
    }
  }

  const count = found.length / 3;
  const entries = {
    rows: new Int32Array(count),
    columns: new Int32Array(count),
    values: new Float64Array(groups.length * count),
  };
  for (let entry = 0; entry < count; entry++) {
    entries.rows[entry] = found[3 * entry];
    entries.columns[entry] = found[3 * entry + 1];
    const old = found[3 * entry + 2] - 1;
    for (let k = 0; old >= 0 && k < groups.length; k++)
      entries.values[k * count + entry] = theta.values[k * before + old];
  }
  return entries;
}
