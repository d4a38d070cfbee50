import { type Decimal, parseNumber } from '../numbers';
import type { Cells, Table, Text } from '../table';
import type { ColumnChoice, Note } from '../types';
import { counted, list, quote } from '../wording';
import { sum } from '../counts';
import { findCodesAmongWords, findMissingCodes } from './missing-codes';
import { isMissingSpelling, isNonAnswer, keyOf } from './missing-words';

/** A text with its index among the column's numbers and texts together. */
export interface Word extends Text {
  readonly entry: number;
}

/** A column's distinct cells, with the missing ones set aside. */
export interface Entries {
  readonly table: Table;
  readonly cells: Cells;
  /** Rows of each of `cells.numbers`; 0 for one that counts as missing. */
  readonly numberCounts: Int32Array;
  readonly distinctNumbers: number;
  readonly numberRows: number;
  readonly words: readonly Word[];
  readonly missingCodes: readonly string[];
  readonly notes: readonly Note[];
}

/** The form in which a label that the user typed is compared with a cell. */
export function labelKey(label: string, decimal: Decimal): string {
  // Reports write numbers with a point, whatever the file does.
  const value = parseNumber(label, label.includes(',') ? decimal : '.');
  return Number.isNaN(value) ? keyOf(label) : String(value);
}

export function entriesOf(table: Table, cells: Cells, choice: Omit<ColumnChoice, 'name'>): Entries {
  const keysOf = (labels: readonly string[]): Set<string> =>
    new Set(labels.map((label) => labelKey(label, table.format.decimal)));
  const chosen = choice.missing && keysOf(choice.missing);
  // Whatever the user names as a level is an answer.
  const levels = keysOf([...(choice.order ?? []), ...(choice.indicator === undefined ? [] : [choice.indicator])]);
  const isLevel = (text: string): boolean => levels.size > 0 && levels.has(keyOf(text));

  const signs = cells.texts.some(({ text }) => text === '+');
  const answers = cells.texts
    .map((text, k): Word => ({ ...text, entry: cells.numbers.length + k }))
    .filter(({ text }) => !isMissingSpelling(text) || (signs && text === '-') || isLevel(text));

  const amongWords = answers.length > 1 && cells.numbers.length < answers.length;
  const found = amongWords ? findCodesAmongWords(cells.numbers) : [];
  const codes = chosen
    ? [...chosen].map(Number)
    : (found.length > 0 ? found : findMissingCodes(cells.numbers, cells.counts)).filter(
        (code) => !levels.has(String(code)),
      );
  const numberCounts = codes.length > 0 ? cells.counts.slice() : cells.counts;
  const dropped: { text: string; count: number }[] = [];
  for (const code of codes) {
    const index = cells.numbers.indexOf(code);
    if (index < 0 || numberCounts[index] === 0) continue;
    dropped.push({ text: String(code), count: numberCounts[index] });
    numberCounts[index] = 0;
  }
  const distinctNumbers = cells.numbers.length - dropped.length;

  // Python writes None for a missing number or boolean; beside any other word it is an answer.
  const noneIsMissing =
    answers.every(({ text }) => /^(?:none|true|false)$/i.test(text) || isNonAnswer(text)) ||
    distinctNumbers > 2 * answers.length + 10;
  const isDropped = (text: string): boolean =>
    chosen ? chosen.has(keyOf(text)) : !isLevel(text) && (isNonAnswer(text) || (noneIsMissing && /^none$/i.test(text)));
  const words: Word[] = [];
  for (const word of answers) (isDropped(word.text) ? dropped : words).push(word);

  const missingCodes = dropped.map(({ text }) => text);
  const message =
    `In ${quote(cells.name)}, ${list(missingCodes.map(quote))} ${dropped.length > 1 ? 'count' : 'counts'} as missing ` +
    `(${counted(rowsOf(dropped), 'cell')}).`;
  const notes = dropped.length > 0 && !chosen ? [{ code: 'missing-codes', message, columns: [cells.name] }] : [];
  const numberRows = sum(numberCounts);
  return { table, cells, numberCounts, distinctNumbers, numberRows, words, missingCodes, notes };
}

export function rowsOf(words: readonly { readonly count: number }[]): number {
  return words.reduce((rows, { count }) => rows + count, 0);
}

export function examplesOf({ table }: Entries, words: readonly Text[]): string {
  return list(words.map(({ text, line }) => `${quote(text)} on ${table.place} ${line}`));
}

export function strayNotes(entries: Entries, strays: readonly Text[]): Note[] {
  if (strays.length === 0) return [];
  const { name } = entries.cells;
  const rows = rowsOf(strays);
  const message =
    `In ${quote(name)}, ${counted(rows, 'cell')} cannot be read and ${rows > 1 ? 'count' : 'counts'} as missing: ` +
    `${examplesOf(entries, strays)}.`;
  return [{ code: 'unreadable-cells', message, columns: [name] }];
}
