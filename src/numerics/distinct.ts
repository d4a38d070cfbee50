import { sortTriples } from './radix-sort';

/** A column as its distinct values, ascending, and each row's index among them (-1 where it is missing). */
export interface Distinct {
  readonly values: Float64Array;
  readonly codes: Int32Array;
}

export interface Counted extends Distinct {
  /** Rows a value. */
  readonly counts: Int32Array;
}

/** NaN is missing. Takes linear time. */
export function encode(values: Float64Array): Distinct {
  const { values: distinct, codes } = encodeAndCount(values);
  return { values: distinct, codes };
}

export function encodeAndCount(values: Float64Array): Counted {
  return encodeSmallIntegers(values) ?? encodeBySorting(values);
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
  const offsets = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    if (values[row] !== values[row]) offsets[row] = -1;
    else counts[(offsets[row] = (values[row] | 0) - low)]++;
  }
  return offsets;
}

function renumber(codes: Int32Array, newCodes: Int32Array): void {
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = newCodes[codes[row]];
}

/** Fresh pages cost as much as the sort, so one workspace serves column after column until it is collected. */
let workspace: WeakRef<Int32Array> | undefined;

function encodeBySorting(values: Float64Array): Counted {
  let space = workspace?.deref();
  if (!space || space.length < 6 * values.length) workspace = new WeakRef((space = new Int32Array(6 * values.length)));
  const items = space.subarray(0, 3 * values.length);
  const spare = space.subarray(3 * values.length);
  const end = writeItems(values, items);
  sortTriples(items, spare, 0, end);

  const codes = new Int32Array(values.length);
  if (end < items.length) codes.fill(-1);
  const size = writeCodes(items, end, codes, spare);
  return { values: distinctValues(items, spare, size), codes, counts: spare.slice(0, size) };
}

/**
 * An item is three integers: a value's high word, its low word and its row. Doubles sort as these pairs of signed
 * integers once a negative one has all but its sign flipped, and the low word has its top bit flipped.
 */
function writeItems(values: Float64Array, items: Int32Array): number {
  const words = wordsOf(values);
  let at = 0;
  for (let row = 0; row < values.length; row++) {
    if (values[row] !== values[row]) continue;
    // −0 counts as 0.
    const high = values[row] === 0 ? 0 : words[2 * row + 1];
    items[at++] = high ^ ((high >> 31) >>> 1);
    items[at++] = words[2 * row] ^ (high >> 31) ^ (1 << 31);
    items[at++] = row;
  }
  return at;
}

function writeCodes(items: Int32Array, end: number, codes: Int32Array, counts: Int32Array): number {
  let last = -1;
  for (let at = 0; at < end; at += 3) {
    if (at === 0 || items[at] !== items[at - 3] || items[at + 1] !== items[at - 2]) counts[++last] = 0;
    counts[last]++;
    codes[items[at + 2]] = last;
  }
  return last + 1;
}

function distinctValues(items: Int32Array, counts: Int32Array, size: number): Float64Array {
  const distinct = new Float64Array(size);
  const words = wordsOf(distinct);
  for (let code = 0, at = 0; code < size; at += 3 * counts[code++]) {
    const sign = items[at] >> 31;
    words[2 * code] = items[at + 1] ^ sign ^ (1 << 31);
    words[2 * code + 1] = items[at] ^ (sign >>> 1);
  }
  return distinct;
}

/** Each double as its low word and then its high word. */
function wordsOf(values: Float64Array): Int32Array {
  return new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
}
