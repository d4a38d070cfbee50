import { sum } from '../counts';
import { wordsOf } from '../names';
import { isNumber } from '../numbers';
import { unreadable } from './as-numbers';
import { type Entries, rowsOf } from './entries';
import type { Reading } from './reading';

export const DATES = 'Dates or times.';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE = new RegExp(
  String.raw`^(?:\d{1,4}([-/.]) ?\d{1,2}\1 ?\d{1,4}(?![\d.])|(?:19|20)\d\d-[01]\d$|\d{1,2}:\d\d|(?:\w+,? )?(?:\d{1,2}[-. ]{0,2}${MONTH}(?:[-., ]{0,2}\d{2}|$)|${MONTH}[-. ]{1,2}\d))`,
  'i',
);

/** A column with too many distinct cells to be levels. */
export function readAsText(entries: Entries): Reading {
  const { table, cells, words, distinctNumbers, numberRows, missingCodes } = entries;
  const counts = cells.identities?.counts;
  return {
    type: 'text',
    counts: new Int32Array(0),
    distinct: distinctNumbers + (counts ?? words).length,
    missing: table.rows - numberRows - (counts ? sum(counts) : rowsOf(words)),
    missingCodes,
    reason: describeText(entries),
    notes: [],
  };
}

export function describeText(entries: Entries): string {
  const { words, cells } = entries;
  const reason = whyNotLabels(entries);
  if (reason) return reason;
  if (isRemarks(entries) || words.filter(({ text }) => text.includes(' ')).length > words.length / 2)
    return 'Free text.';
  const unique = cells.identities?.counts.every((count) => count === 1) ?? words.every(({ count }) => count === 1);
  return unique ? 'An identifier: every value is different.' : 'Labels or identifiers, too many to be levels.';
}

/** Whether words that are few enough to be levels are text all the same. */
export function readsAsText(entries: Entries): boolean {
  const once = entries.words.filter(({ count }) => count === 1).length;
  return whyNotLabels(entries) !== undefined || isRemarks(entries) || once > Math.max(8, entries.words.length / 2);
}

/** Dates, and numbers under the wrong decimal mark, begin with digits but are no numbered labels. */
export function whyNotLabels(entries: Entries): string | undefined {
  const words = keptWords(entries);
  if (areDates(entries)) return DATES;
  return words.length > 0 && words.every(({ text }) => isNumber(text)) ? unreadable(entries, words) : undefined;
}

function areDates(entries: Entries): boolean {
  const words = keptWords(entries);
  return (
    rowsOf(entries.words) > entries.numberRows &&
    rowsOf(words.filter(({ text }) => DATE.test(text))) > 0.8 * rowsOf(words)
  );
}

function keptWords({ cells, words }: Entries): Entries['words'] {
  return cells.overflows ? words.slice(0, -1) : words;
}

function isRemarks({ cells }: Entries): boolean {
  return (
    cells.name.includes('[other]') ||
    /(?:^| )(?:comments?|notes?|remarks?|feedback|text)$|\bother please specify\b/.test(wordsOf(cells.name))
  );
}
