// A problem falls into parts that no edge can join. Each is solved alone, in a numbering of its own.
import { temporary } from '../../numerics/slab';
import { connectedComponents, DisjointSets } from '../network/components';
import { leastPull, type Precisions, type Problem, pullTest } from './problem';

/** Up to this many variables, solving several parts as one costs less than handling each. */
const JOINT_SIZE = 32;

/** Sparse symmetric matrices in a part's own numbering: entries with row ≤ column, in order, diagonal included. */
export interface Entries {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** Group after group, one value an entry. */
  readonly values: Float64Array;
}

export interface Part {
  /** Ascending. */
  readonly members: Int32Array;
  /** For every variable of the problem, its place in its own part, which need not be this one. */
  readonly places: Int32Array;
}

export function partsOf(problem: Problem): Part[] {
  const { size, support, concave } = problem;
  const places = temporary(Int32Array, size);
  if (size <= JOINT_SIZE) {
    for (let node = 0; node < size; node++) places[node] = node;
    return [{ members: places, places }];
  }
  const sets: number[][] = [];
  let joint: number[] | undefined;
  for (const set of support ? connectedComponents(support, size) : separateParts(problem)) {
    // Where a concave fit ends depends on its steps, which parts that are solved as one would share.
    if (set.length > (concave ? 1 : JOINT_SIZE / 2)) sets.push(set);
    else if (joint && joint.length + set.length <= JOINT_SIZE) joint.push(...set);
    else sets.push((joint = set));
  }
  return sets.map((set) => {
    const members = temporary(Int32Array, set.length);
    members.set(set);
    members.sort().forEach((node, place) => (places[node] = place));
    return { members, places };
  });
}

/**
 * The sets of variables that can be solved apart: no edge joins two of them unless S alone pulls some pair between
 * them free (Witten, Friedman and Simon 2011).
 */
function separateParts(problem: Problem): number[][] {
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

export function emptyEntries(count: number, groups: number): Entries {
  return {
    rows: temporary(Int32Array, count),
    columns: temporary(Int32Array, count),
    values: temporary(Float64Array, groups * count),
  };
}

/** The entries that lie within the part. */
export function entriesIn({ members, places }: Part, { codes, values }: Precisions): Entries {
  const size = places.length;
  const kept: number[] = [];
  for (let row = 0, at = 0; row < members.length; row++) {
    const start = members[row] * size;
    for (at = firstAtLeast(codes, start, at); at < codes.length && codes[at] < start + size; at++) {
      const place = places[codes[at] - start];
      if (place < members.length && members[place] === codes[at] - start) kept.push(at, row);
    }
  }
  const count = kept.length / 2;
  const entries = emptyEntries(count, values.length);
  for (let entry = 0; entry < count; entry++) {
    const at = kept[2 * entry];
    const row = (entries.rows[entry] = kept[2 * entry + 1]);
    entries.columns[entry] = places[codes[at] - members[row] * size];
    for (let k = 0; k < values.length; k++) entries.values[k * count + entry] = values[k][at];
  }
  return entries;
}

/** Every part's matrices in the problem's numbering, without the entries that are zero in every group. */
export function joinParts(parts: readonly Part[], thetas: readonly Entries[], groups: number): Precisions {
  const { places } = parts[0];
  const size = places.length;
  const partOf = temporary(Int32Array, size);
  let room = 0;
  parts.forEach(({ members }, part) => {
    for (let row = 0; row < members.length; row++) partOf[members[row]] = part;
    room += thetas[part].rows.length;
  });
  const codes = temporary(Int32Array, room);
  const values = temporary(Float64Array, groups * room);
  const cursors = temporary(Int32Array, parts.length);
  let count = 0;
  for (let node = 0; node < size; node++) {
    const part = partOf[node];
    const { rows, columns, values: found } = thetas[part];
    let entry = cursors[part];
    for (; entry < rows.length && rows[entry] === places[node]; entry++) {
      let isZero = true;
      for (let k = 0; k < groups; k++) if ((values[k * room + count] = found[k * rows.length + entry])) isZero = false;
      if (!isZero) codes[count++] = node * size + parts[part].members[columns[entry]];
    }
    cursors[part] = entry;
  }
  const byGroup: Float64Array[] = [];
  for (let k = 0; k < groups; k++) byGroup.push(values.subarray(k * room, k * room + count));
  return { codes: codes.subarray(0, count), values: byGroup };
}

function firstAtLeast(ascending: Int32Array, value: number, low: number): number {
  for (let high = ascending.length; low < high && ascending[low] < value;) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
