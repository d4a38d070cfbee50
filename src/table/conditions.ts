import { counted } from '../wording';
import { labelKey } from './columns/entries';
import type { Reading } from './columns/reading';
import { InputError } from './input-error';
import { MIN_ROWS } from './limits';
import type { Table } from './table';
import type { RowCondition } from './types';
import { conditionsText, list, quote } from './wording';

const COMPARE = {
  '<': <T>(a: T, b: T): boolean => a < b,
  '<=': <T>(a: T, b: T): boolean => a <= b,
  '>': <T>(a: T, b: T): boolean => a > b,
  '>=': <T>(a: T, b: T): boolean => a >= b,
};

/** Dates in this form are in order as text. */
const ISO_DATE = /^\d{4}-\d\d-\d\d(?:$|[T ]\d\d:)/;

const latest = new WeakMap<Table, Uint8Array>();

/** 1 for each row that meets every condition, which a missing cell never does. The same rows give the same array. */
export function keptRows(
  table: Table,
  conditions: readonly RowCondition[],
  readingOf: (condition: RowCondition) => Reading,
): Uint8Array | undefined {
  if (conditions.length === 0) return undefined;
  const kept = new Uint8Array(table.rows).fill(1);
  for (const condition of conditions) {
    const { codes, meets } = testOf(table, condition, readingOf(condition));
    for (let row = 0; row < kept.length; row++) if (codes[row] < 0 || !meets[codes[row]]) kept[row] = 0;
  }
  const rows = kept.reduce((total, one) => total + one, 0);
  if (rows < MIN_ROWS) {
    throw new InputError(
      `Keeping the rows where ${conditionsText(conditions)} leaves ${counted(rows, 'row')}, and at least ${MIN_ROWS} are needed.`,
    );
  }
  const last = latest.get(table);
  if (last?.every((one, row) => one === kept[row])) return last;
  latest.set(table, kept);
  return kept;
}

/** Each row's code, and for each code whether it meets the condition. */
function testOf(
  table: Table,
  { column, relation, values }: RowCondition,
  reading: Reading,
): { codes: Int32Array; meets: boolean[] } {
  const { encoded, labels, type } = reading;
  const name = quote(column);
  if (!encoded) throw new InputError(`Column ${name} has too many different texts to choose rows by.`);
  const keyOf = (label: string): string => labelKey(label, table.format.decimal);
  const keys = labels?.map(keyOf);
  const placeOf = (value: string): number => {
    const place = keys ? encoded.values[keys.indexOf(keyOf(value))] : Number(keyOf(value) || NaN);
    if (Number.isFinite(place)) return place;
    throw new InputError(
      labels
        ? `Column ${name} has no value ${quote(value)}. It has ${list(labels.map(quote))}.`
        : `Column ${name} holds numbers, and ${quote(value)} is not one.`,
    );
  };
  const test = (meets: (value: number) => boolean): { codes: Int32Array; meets: boolean[] } => ({
    codes: encoded.codes,
    meets: Array.from(encoded.values, meets),
  });
  if (values.length === 0) throw new InputError(`The condition on ${name} needs a value.`);
  if (relation === '=' || relation === '!=') {
    if (!labels && table.format.decimal === ',') checkDecimalCommas(column, values, encoded.values);
    const places = new Set(values.map(placeOf));
    return test((value) => places.has(value) === (relation === '='));
  }
  if (values.length > 1) throw new InputError(`"${relation}" compares ${name} with one value, not ${values.length}.`);
  if (type === 'categories' && labels?.every((label) => ISO_DATE.test(label))) {
    const day = values[0].trim();
    if (!/^\d{4}-\d\d-\d\d$/.test(day))
      throw new InputError(`Column ${name} holds dates. Compare it with one such as 2024-03-31.`);
    return { codes: encoded.codes, meets: labels.map((label) => COMPARE[relation](label.slice(0, day.length), day)) };
  }
  if (type === 'categories')
    throw new InputError(`Column ${name} has no order, so "${relation}" does not apply. Use "=" or "!=", or order it.`);
  const limit = placeOf(values[0]);
  return test((value) => COMPARE[relation](value, limit));
}

/** A list is split at its commas, so "0,5" arrives as 0 and 5. Refuses that where the column holds 0.5 but not both. */
function checkDecimalCommas(column: string, values: readonly string[], held: Float64Array): void {
  const holds = (value: string): boolean => held.includes(Number(value));
  for (let k = 1; k < values.length; k++) {
    const [whole, fraction] = [values[k - 1], values[k]];
    const joined = `${whole}.${fraction}`;
    if (Number.isInteger(Number(joined)) || !holds(joined) || (holds(whole) && holds(fraction))) continue;
    throw new InputError(
      `In the condition on ${quote(column)}, "${whole},${fraction}" is a list of two values. For one number, write ${joined}.`,
    );
  }
}
