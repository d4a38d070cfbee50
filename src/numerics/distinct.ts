import type { Encoded } from '../table/types';

const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

/** The distinct values, ascending, and each row's index among them. NaN is missing. Takes linear time. */
export function encode(values: Float64Array): Encoded {
  return encodeSmallIntegers(values) ?? encodeBySorting(values);
}

/** Scales and counts need no sort: each value is its own slot in a table no longer than the column. */
function encodeSmallIntegers(values: Float64Array): Encoded | undefined {
  let low = Infinity;
  let high = -Infinity;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value !== value) continue;
    if ((value | 0) !== value) return undefined;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  if (high - low > values.length) return undefined;

  const slots = new Int32Array(Math.max(0, high - low + 1));
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value !== value) codes[row] = -1;
    else slots[(codes[row] = value - low)] = 1;
  }
  const distinct: number[] = [];
  for (let slot = 0; slot < slots.length; slot++) {
    if (slots[slot]) slots[slot] = distinct.push(low + slot) - 1;
  }
  if (distinct.length < slots.length) {
    for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = slots[codes[row]];
  }
  return { values: Float64Array.from(distinct), codes };
}

function encodeBySorting(values: Float64Array): Encoded {
  const order = ascendingRows(values);
  const codes = new Int32Array(values.length).fill(-1);
  const distinct = new Float64Array(order.length);
  let last = -1;
  for (let k = 0; k < order.length; k++) {
    const value = values[order[k]];
    // Adding 0 turns −0 into 0.
    if (last < 0 || value !== distinct[last]) distinct[++last] = value + 0;
    codes[order[k]] = last;
  }
  return { values: distinct.slice(0, last + 1), codes };
}

/**
 * The observed rows in order of value, by a radix sort on the low and then the high word of each double.
 * Doubles sort as unsigned integers once a negative one has every bit flipped and a positive one its sign bit.
 */
function ascendingRows(values: Float64Array): Int32Array {
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  let rows = new Int32Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++) if (values[row] === values[row]) rows[count++] = row;
  rows = rows.subarray(0, count);

  let [keys, nextKeys, nextRows] = [new Int32Array(count), new Int32Array(count), new Int32Array(count)];
  for (const word of [0, 1]) {
    const signBit = word << 31;
    for (let k = 0; k < count; k++) keys[k] = words[2 * rows[k] + word] ^ ((words[2 * rows[k] + 1] >> 31) | signBit);
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      sortByDigit(keys, rows, shift, nextKeys, nextRows);
      [keys, nextKeys, rows, nextRows] = [nextKeys, keys, nextRows, rows];
    }
  }
  return rows;
}

const starts = new Int32Array(DIGIT_MASK + 2);

function sortByDigit(keys: Int32Array, rows: Int32Array, shift: number, toKeys: Int32Array, toRows: Int32Array): void {
  starts.fill(0);
  for (let k = 0; k < keys.length; k++) starts[((keys[k] >>> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 0; digit < DIGIT_MASK; digit++) starts[digit + 1] += starts[digit];
  for (let k = 0; k < keys.length; k++) {
    const place = starts[(keys[k] >>> shift) & DIGIT_MASK]++;
    toKeys[place] = keys[k];
    toRows[place] = rows[k];
  }
}
