import { allocate, runJob, scoped, teamSize } from './kernels';
import { Job, SORT_BUCKETS } from './layout';

/** A column as its distinct values, ascending, and each row's index among them (-1 where it is missing). */
export interface Distinct {
  readonly values: Float64Array;
  readonly codes: Int32Array;
}

export interface Counted extends Distinct {
  /** Rows a value. */
  readonly counts: Int32Array;
}

/** Rows that are sorted at once, over all columns. Each takes 32 bytes. */
const BATCH_ROWS = { least: 100_000, most: 8_000_000 };
/** A key has 64 bits and a pass with all buckets takes 13, so nested passes never hold more than this many. */
const SORT_SCRATCH_BYTES = 4 * 6 * SORT_BUCKETS;

/** NaN is missing. Takes linear time. */
export function encode(values: Float64Array): Distinct {
  const [{ values: distinct, codes }] = encodeAndCount([values.slice()]);
  return { values: distinct, codes };
}

/** How many columns of this length to give `encodeAndCount` at once: enough for every thread, within bounded memory. */
export function encodingBatch(rows: number): number {
  const wanted = Math.max(teamSize(), BATCH_ROWS.least / (rows + 1));
  return Math.max(1, Math.floor(Math.min(wanted, BATCH_ROWS.most / (rows + 1))));
}

/** Columns of one length. The results take over their memory, since fresh pages cost as much as the sort. */
export function encodeAndCount(columns: readonly Float64Array[]): Counted[] {
  const direct = columns.map(encodeSmallIntegers);
  const sorted = encodeBySorting(columns.filter((_, column) => !direct[column]));
  let next = 0;
  return direct.map((counted) => counted ?? sorted[next++]);
}

/** Scales and counts need no sort: each value is its own slot in a table no longer than the column. */
function encodeSmallIntegers(values: Float64Array): Counted | undefined {
  const span = integerSpan(values);
  if (!span || span.high - span.low > values.length) return undefined;
  const slots = new Int32Array(Math.max(0, span.high - span.low + 1));
  const codes = countOffsets(values, span.low, slots);

  const counts = slots.filter((count) => count > 0);
  const distinct = new Float64Array(counts.length);
  for (let slot = 0, code = 0; slot < slots.length; slot++) {
    if (slots[slot] === 0) continue;
    distinct[code] = span.low + slot;
    slots[slot] = code++;
  }
  if (distinct.length < slots.length) renumber(codes, slots);
  return { values: distinct, codes, counts };
}

function integerSpan(values: Float64Array): { low: number; high: number } | undefined {
  let low = 0x7fffffff;
  let high = -0x7fffffff;
  for (let row = 0; row < values.length; row++) {
    const whole = values[row] | 0;
    if (whole === values[row]) {
      if (whole < low) low = whole;
      if (whole > high) high = whole;
    } else if (values[row] === values[row]) return undefined;
  }
  return { low, high };
}

function countOffsets(values: Float64Array, low: number, counts: Int32Array): Int32Array {
  // Each offset lands on a value that has been read.
  const offsets = new Int32Array(values.buffer, values.byteOffset, values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value !== value) offsets[row] = -1;
    else counts[(offsets[row] = (value | 0) - low)]++;
  }
  return offsets;
}

function renumber(codes: Int32Array, newCodes: Int32Array): void {
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = newCodes[codes[row]];
}

function encodeBySorting(columns: readonly Float64Array[]): Counted[] {
  if (!columns.length) return [];
  return scoped(() => {
    const rows = columns[0].length;
    const space = allocate(Float64Array, 4 * rows * columns.length, { zeroed: false });
    const sizes = allocate(Int32Array, columns.length);
    const startOf = (column: number): number => (4 * column + 2) * rows;
    columns.forEach((values, column) => space.set(values, startOf(column)));
    const work = { tasks: columns.length, flops: 100 * rows * columns.length, scratchBytes: SORT_SCRATCH_BYTES };
    runJob(Job.Rank, work, [space.byteOffset, rows, sizes.byteOffset]);

    return Array.from(sizes, (size, column) => {
      const start = startOf(column);
      const integers = new Int32Array(space.buffer, space.byteOffset + 8 * (start + rows), 2 * rows);
      columns[column].set(space.subarray(start, start + size));
      return {
        values: columns[column].subarray(0, size),
        codes: integers.slice(0, rows),
        counts: integers.slice(rows, rows + size),
      };
    });
  });
}
