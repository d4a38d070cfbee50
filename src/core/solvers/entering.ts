import { allocate, scoped } from '../../numerics/kernels';
import { DisjointSets } from '../network/components';
import type { Block, Entries } from './block';
import { leastPull, limitOf, type Problem, pullsFree } from './problem';

/** Keeps rounding from freeing the pair that defines the largest λ. */
const MARGIN = 1 + 1e-10;
const CANDIDATE = -1;

/**
 * The sets of variables that can be solved apart: no edge joins two of them unless S alone pulls some pair between
 * them free (Witten, Friedman and Simon 2011).
 */
export function separateParts(problem: Problem): number[][] {
  const { size, groups, lambda, weights } = problem;
  const isPulled = pullTest(problem, () => 0);
  const parts = new DisjointSets(size);
  let left = size;
  for (const { covariance, share } of groups) {
    const threshold = (leastPull(problem) * lambda) / share;
    for (let i = 0; i < size && left > 1; i++) {
      for (let j = i + 1, code = i * size + j; j < size; j++, code++) {
        if (
          !(Math.abs(covariance[code]) > threshold * weights[code]) ||
          parts.rootOf(i) === parts.rootOf(j) ||
          !isPulled(code, 0)
        )
          continue;
        parts.join(i, j);
        left--;
      }
    }
  }
  return parts.sets();
}

/** Θ's non-zero entries, and the other pairs that the block's current W pulls free. */
export function withEntering({ members, problem, dense }: Block, theta: Entries): Entries {
  const { size, groups, lambda, weights } = problem;
  const { rows: oldRows, columns: oldColumns, values: oldValues } = theta;
  const before = oldRows.length;
  const { stride } = dense[0];
  const nodes = members.length;
  const isPulled = pullTest(problem, (k, at) => dense[k].values[at]);

  return scoped(() => {
    const [rows, columns, origins] = [0, 1, 2].map(() =>
      allocate(Int32Array, (nodes * (nodes + 1)) / 2, { zeroed: false }),
    );
    // For the current row: a candidate, or one more than a column's old entry.
    const marks = new Int32Array(nodes);
    let count = 0;
    for (let i = 0, old = 0; i < nodes; i++) {
      const start = members[i] * size;
      for (let k = 0; k < groups.length; k++) {
        const { covariance, share } = groups[k];
        const inverse = dense[k].values;
        const threshold = (leastPull(problem) * lambda) / share;
        for (let j = i + 1; j < nodes; j++) {
          const code = start + members[j];
          // On the support this test is a coin toss, so it marks a candidate without a branch.
          marks[j] |= 0 - +(Math.abs(covariance[code] - inverse[i * stride + j]) > threshold * weights[code]);
        }
      }
      for (; old < before && oldRows[old] === i; old++) {
        for (let at = old; at < oldValues.length; at += before)
          if (oldValues[at] !== 0) marks[oldColumns[old]] = old + 1;
      }
      for (let j = i; j < nodes; j++) {
        const mark = marks[j];
        marks[j] = 0;
        rows[count] = i;
        columns[count] = j;
        origins[count] = mark - 1;
        count += +(mark > 0);
        if (mark === CANDIDATE && isPulled(start + members[j], i * stride + j)) count++;
      }
    }

    const values = new Float64Array(groups.length * count);
    for (let k = 0; k < groups.length; k++) {
      for (let entry = 0; entry < count; entry++)
        if (origins[entry] >= 0) values[k * count + entry] = oldValues[k * before + origins[entry]];
    }
    return { rows: rows.slice(0, count), columns: columns.slice(0, count), values };
  });
}

/** Whether a pair at zero is pulled free, given each group's W at a place. */
function pullTest(
  { groups, lambda, weights, sparsity }: Problem,
  fitted: (group: number, at: number) => number,
): (code: number, at: number) => boolean {
  const gradients = new Float64Array(groups.length);
  return (code, at) => {
    for (let k = 0; k < groups.length; k++) {
      const { covariance, share, blocked } = groups[k];
      gradients[k] = blocked?.[code] ? 0 : share * (covariance[code] - fitted(k, at));
    }
    return pullsFree(gradients, MARGIN * limitOf(lambda, weights[code]), sparsity);
  };
}
