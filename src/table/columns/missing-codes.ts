import { sum } from '../counts';
import type { Cells, Table } from '../table';

/** 99, 999, 999.9; 97 and 998; 77 and 888. */
const HIGH_CODE = /^(?:9{2,}(?:\.9+)?|9+[678]|7{2,}|8{2,}|[789])$/;
const LOW_CODE = /^-(?:[1-9]|9{2,}(?:\.9+)?|9\.9+|9+[5-8]|([5-8])\1+)$/;

/**
 * The values at either end of a column that are customary codes for "missing" and lie far outside the rest.
 * `values` is distinct and ascending, and `counts` gives the rows of each.
 */
export function findMissingCodes(values: Float64Array, counts: Int32Array): number[] {
  let lows = 0;
  while (lows < values.length && LOW_CODE.test(String(values[lows]))) lows++;
  let highs = 0;
  while (highs < values.length && HIGH_CODE.test(String(values[values.length - 1 - highs]))) highs++;

  // The most codes that are all far from what remains: of -99, -1, 0, 1, 2 only the first.
  for (let total = lows + highs; total > 0; total--) {
    for (let low = Math.min(lows, total); low >= Math.max(0, total - highs); low--) {
      const end = values.length - (total - low);
      if (end - low < 2) continue;
      const rest = values.subarray(low, end);
      if (low > 0 && !isFarBelow(values.subarray(0, low), rest)) continue;
      if (end < values.length && !isFarAbove(values[end], rest, counts.subarray(end), counts.subarray(low, end)))
        continue;
      return [...values.subarray(0, low), ...values.subarray(end)];
    }
  }
  return [];
}

const MOST_CODES = 9;
/** A column's doubtful value is a code if this many other columns clearly use it as one. */
const FEWEST_USES = 2;
const tableCodes = new WeakMap<Table, Map<number, number[]>>();

/** The rows that a code has in each of the columns that clearly use it. */
function usesOf(table: Table, code: number): readonly number[] {
  let uses = tableCodes.get(table);
  if (!uses) {
    tableCodes.set(table, (uses = new Map<number, number[]>()));
    for (const { numbers, counts } of table.columns) {
      for (const found of findMissingCodes(numbers, counts)) {
        if (!uses.has(found)) uses.set(found, []);
        uses.get(found)?.push(counts[numbers.indexOf(found)]);
      }
    }
  }
  return uses.get(code) ?? [];
}

/** A column's few negative values, which alone could be its own, if two other columns clearly use each as a code. */
export function findCodesOfTable(table: Table, cells: Cells): number[] {
  const values = cells.numbers;
  const negative = [...values.subarray(0, MOST_CODES + 1)].filter((value) => value < 0);
  const rest = values.subarray(negative.length);
  if (negative.length === 0 || negative.length > MOST_CODES || rest.length === 0) return [];
  // A long run of values that passes through −1, 0 and 1 is a measure, and −1 beside 1 alone is a contrast.
  if (
    negative.includes(-1) &&
    (rest.length === 1 || (rest[0] < 1 && (rest.length > 11 || !rest.every(Number.isInteger))))
  )
    return [];
  const areCodes = negative.every((code) => usesOf(table, code).length >= FEWEST_USES);
  return areCodes && !answersWithCode(table, cells) ? negative : [];
}

/**
 * Whether a column of −1, 0 and 1 is a scale of three, although other columns use −1 as a code. Its −1 must be common,
 * and far commoner than in any of those. Questions that were skipped together have it on the very same rows.
 */
export function answersWithCode(table: Table, cells: Cells): boolean {
  const { numbers, counts, codes } = cells;
  if (numbers.length !== 3 || numbers.some((value, k) => value !== k - 1)) return false;
  const rows = counts[0];
  const uses = usesOf(table, -1);
  if (uses.length < FEWEST_USES || rows < 0.1 * sum(counts) || uses.some((other) => rows <= 2 * other + 5))
    return false;
  const isSkippedAlike = (other: Cells): boolean =>
    other.numbers[0] === -1 &&
    other.counts[0] === rows &&
    codes.every((code, row) => code !== 0 || other.codes[row] === 0);
  return !table.columns.some((other) => other !== cells && isSkippedAlike(other));
}

/** In a column of words, a bare -99 or 999 is a code with no scale to be far from. */
export function findCodesAmongWords(values: Float64Array): number[] {
  const isCode = (value: number): boolean => (value > 9 ? HIGH_CODE : LOW_CODE).test(String(value));
  return values.every(isCode) ? [...values] : [];
}

function isFarBelow(codes: Float64Array, rest: Float64Array): boolean {
  const code = codes[codes.length - 1];
  const [least, most] = [rest[0], rest[rest.length - 1]];
  const gap = least - code;
  if (least < 0) return code <= -7 && gap >= most - least;
  // Nothing else is negative, so the sign itself sets the code apart, unless it is the next step of the scale.
  if (code <= -55) return true;
  const steps = Math.min(5, rest.length - 1);
  const step = (rest[steps] - least) / steps;
  if (code <= -7) return gap > 3 * step || least > 9;
  // −2, −1, 1, 2 is a scale with no middle. One negative step alone mirrors nothing.
  const run = codes.filter((value, k) => value === code - (codes.length - 1 - k));
  return least >= 1 && gap >= 2 * step && (run.length === 1 || most > 1 - run[0]);
}

function isFarAbove(code: number, rest: Float64Array, codeCounts: Int32Array, restCounts: Int32Array): boolean {
  const [least, most] = [rest[0], rest[rest.length - 1]];
  const [gap, range] = [code - most, most - least];
  if (code > 9) return gap > 2 * range || (gap > range && sum(codeCounts) >= 3);
  // A 9 could be the tail of a count. A short scale has no tail: it ends on a level that is well used.
  const isScale = (least === 0 || least === 1) && range === rest.length - 1 && rest.every(Number.isInteger);
  return isScale && gap >= Math.max(range, 4) && restCounts[rest.length - 1] >= Math.max(5, 0.05 * sum(restCounts));
}
