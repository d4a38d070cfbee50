import { InputError } from '../input-error';
import { LIMITS } from '../limits';
import { isNumber } from '../numbers';
import type { Cells, Table } from '../table';
import type { ColumnChoice } from '../types';
import { quote } from '../wording';
import {
  levelsOf,
  readAsCategories,
  readAsIndicator,
  readAsScale,
  readAsScaleWithStrays,
  readInOrder,
} from './as-levels';
import { readAsNumbers, unreadable } from './as-numbers';
import { type Entries, entriesOf, rowsOf } from './entries';
import type { Reading } from './reading';

/** Up to this many bare numbers can be the unlabelled points of a scale, as in 1 "never", 2, 3, 4, "5 or more". */
const MOST_SCALE_POINTS = 12;
/** Levels may be spelled in several ways each. */
const MOST_SPELLINGS = 3 * LIMITS.levels;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE = new RegExp(
  String.raw`^(?:\d{1,4}([-/.]) ?\d{1,2}\1 ?\d{1,4}(?![\d.])|(?:19|20)\d\d-[01]\d$|\d{1,2}:\d\d|(?:\w+,? )?(?:\d{1,2}[-. ]{0,2}${MONTH}(?:[-., ]{0,2}\d{2}|$)|${MONTH}[-. ]{1,2}\d))`,
  'i',
);

/** Decides what one column holds. Throws an InputError for an order or an indicator that does not fit it. */
export function interpret(table: Table, cells: Cells, choice: Omit<ColumnChoice, 'name'>): Reading {
  const entries = entriesOf(table, cells, choice);
  const { words, distinctNumbers } = entries;
  const { order, indicator } = choice;
  const chosen = order !== undefined || indicator !== undefined;
  const numbers = chosen ? undefined : readAsNumbers(entries);
  if (numbers && (words.length === 0 || distinctNumbers > MOST_SCALE_POINTS)) return numbers;

  const levels = distinctNumbers + words.length > MOST_SPELLINGS ? undefined : levelsOf(entries);
  const few = levels !== undefined && levels.length <= LIMITS.levels;
  if (chosen && !few) {
    throw new InputError(
      `Column ${quote(cells.name)} has over ${LIMITS.levels} distinct values, too many to be levels.`,
    );
  }
  if (!few) return numbers ?? readAsText(entries);
  if (indicator !== undefined) return readAsIndicator(entries, levels, indicator);
  if (order !== undefined) return readInOrder(entries, levels, order);

  if (areDates(entries) && levels.length > 2)
    return { ...readAsCategories(entries, levels), reason: 'Dates or times.' };
  // Many amounts in one unit are a measurement, not a scale.
  if (numbers && words.length > MOST_SCALE_POINTS) return numbers;
  const scale = readAsScale(entries, levels);
  const dated = areDates(entries) ? { doubt: 'Dates or times.' } : {};
  if (scale) return { ...scale, ...dated };
  if (numbers && levels.length > 2) return numbers;
  const mended = choice.missing ? undefined : readAsScaleWithStrays(entries, levels);
  if (mended) return mended;
  const categories = { ...readAsCategories(entries, levels), ...dated };
  const isText =
    levels.length > Math.max(MOST_SCALE_POINTS, rowsOf(levels) / 2) || words.every(({ text }) => isNumber(text));
  return isText && levels.length > 2 ? { ...categories, reason: describeText(entries) } : categories;
}

function readAsText(entries: Entries): Reading {
  const { table, cells, words, distinctNumbers, numberRows, missingCodes } = entries;
  const untold = cells.overflows ? (cells.texts.at(-1)?.count ?? 1) - 1 : 0;
  return {
    type: 'text',
    counts: new Int32Array(0),
    distinct: distinctNumbers + words.length + untold,
    missing: table.rows - numberRows - rowsOf(words),
    missingCodes,
    reason: describeText(entries),
    notes: [],
  };
}

function describeText(entries: Entries): string {
  const { words, cells } = entries;
  const first = words.slice(0, 100);
  if (areDates(entries)) return 'Dates or times.';
  if (first.every(({ text }) => isNumber(text))) return unreadable(entries, first);
  if (first.filter(({ text }) => text.includes(' ')).length > first.length / 2) return 'Free text.';
  const unique = (cells.overflows ? words.slice(0, -1) : words).every(({ count }) => count === 1);
  return unique ? 'An identifier: every value is different.' : 'Labels or identifiers, too many to be levels.';
}

function areDates({ words, numberRows }: Entries): boolean {
  const first = words.slice(0, 100);
  return rowsOf(words) > numberRows && rowsOf(first.filter(({ text }) => DATE.test(text))) > 0.8 * rowsOf(first);
}
