import { temporary } from '../../numerics/slab';
import { unionOfPairs } from '../network/edges';
import type { Block } from './block';
import { emptyEntries, type Entries, entriesIn } from './parts';
import { leastPull, pullTest } from './problem';

const CANDIDATE = -1;

/** Θ's non-zero entries, and the other pairs that the block's current W pulls free. */
export function withEntering(block: Block, theta: Entries): Entries {
  const { members, problem, dense } = block;
  const isPulled = pullTest(problem, (k, at) => dense[k].values[at]);
  const marks = temporary(Int32Array, members.length);
  const before = theta.rows.length;
  // Each kept entry's row, column and place among the old entries. It doubles when a row might not fit.
  let kept: Int32Array = temporary(Int32Array, 3 * (before + 2 * members.length));
  let end = 0;
  for (let i = 0, old = 0; i < members.length; i++) {
    markCandidates(block, i, marks);
    old = markNonZeros(theta, i, old, marks);
    if (end + 3 * members.length > kept.length) kept = doubled(kept);
    for (let j = i; j < members.length; j++) {
      const mark = marks[j];
      marks[j] = 0;
      kept[end] = i;
      kept[end + 1] = j;
      kept[end + 2] = mark - 1;
      end += 3 * +(mark > 0);
      if (mark === CANDIDATE && isPulled(members[i] * problem.size + members[j], i * dense[0].stride + j)) end += 3;
    }
  }
  return entriesOf(kept, end / 3, theta);
}

/** Θ on the whole of a support, zeros included. */
export function withSupport({ part, members, problem }: Block, theta: Entries, support: Int32Array): Entries {
  const codes = unionOfPairs([members.map((node) => node * (problem.size + 1)), support]);
  const { rows, columns } = entriesIn(part, { codes, values: [] });
  const values = temporary(Float64Array, problem.groups.length * rows.length);
  for (let k = 0, from = 0; k < problem.groups.length; k++) {
    for (let old = 0, entry = 0; old < theta.rows.length; old++, from++) {
      if (!theta.values[from]) continue;
      while (rows[entry] < theta.rows[old] || columns[entry] < theta.columns[old]) entry++;
      values[k * rows.length + entry] = theta.values[from];
    }
  }
  return { rows, columns, values };
}

function markCandidates({ members, problem, dense }: Block, i: number, marks: Int32Array): void {
  const { size, groups, lambda, weights } = problem;
  const start = members[i] * size;
  for (let k = 0; k < groups.length; k++) {
    const { covariance, share } = groups[k];
    const { values: inverse, stride } = dense[k];
    const threshold = (leastPull(problem) * lambda) / share;
    for (let j = i + 1; j < members.length; j++) {
      const code = start + members[j];
      // On the support the processor cannot predict this test, so it marks a candidate without a branch.
      marks[j] |= 0 - +(Math.abs(covariance[code] - inverse[i * stride + j]) > threshold * weights[code]);
    }
  }
}

/** Marks row i's non-zero entries with one more than their place, and returns where the next row starts. */
function markNonZeros({ rows, columns, values }: Entries, i: number, entry: number, marks: Int32Array): number {
  for (; entry < rows.length && rows[entry] === i; entry++) {
    for (let at = entry; at < values.length; at += rows.length) if (values[at] !== 0) marks[columns[entry]] = entry + 1;
  }
  return entry;
}

function doubled(array: Int32Array): Int32Array {
  const longer = temporary(Int32Array, 2 * array.length);
  longer.set(array);
  return longer;
}

function entriesOf(kept: Int32Array, count: number, old: Entries): Entries {
  const before = old.rows.length;
  const groups = old.values.length / before;
  const { rows, columns, values } = emptyEntries(count, groups);
  for (let entry = 0; entry < count; entry++) {
    rows[entry] = kept[3 * entry];
    columns[entry] = kept[3 * entry + 1];
    const origin = kept[3 * entry + 2];
    for (let k = 0; origin >= 0 && k < groups; k++) values[k * count + entry] = old.values[k * before + origin];
  }
  return { rows, columns, values };
}
