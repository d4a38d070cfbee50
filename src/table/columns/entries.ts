import { counted } from '../../wording';
import { BRACKETED_POINT, type Decimal, isNumber, parseNumber } from '../numbers';
import type { Cells, Table, Text } from '../table';
import type { ColumnChoice, Note } from '../types';
import { list, quote } from '../wording';
import { sum } from '../counts';
import { answersWithCode, findCodesAmongWords, findCodesOfTable, findMissingCodes } from './missing-codes';
import { isMissingSpelling, isNonAnswer, keyOf, spellingOf } from './missing-words';
import { asTickBox } from './ticks';
import { withoutUnit } from './units';

/** A text with its index among the column's numbers and texts together. */
export interface Word extends Text {
  readonly entry: number;
  /** The cell without the unit that its column shares. */
  readonly amount?: string;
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
  /** The user's missing codes that match no cell. */
  readonly unmatchedCodes: readonly string[];
  readonly notes: readonly Note[];
}

/** The form in which a label that the user typed is compared with a cell. */
export function labelKey(label: string, decimal: Decimal): string {
  // Reports write numbers with a point, whatever the file does.
  const value = parseNumber(label, label.includes(',') ? decimal : '.');
  return Number.isNaN(value) || BRACKETED_POINT.test(label) ? spellingOf(label) : String(value);
}

/** The user's missing codes, without the empty one that "99," leaves, and with "98 99" as two. */
export function codesOf(missing: readonly string[]): string[] {
  return missing.flatMap((code) => {
    const parts = code.trim().split(/[\s;]+/);
    const areNumbers = (!isNumber(code) || /^\d{3} \d{3}$/.test(code)) && parts.every(isNumber);
    return areNumbers ? parts : code.trim() ? code : [];
  });
}

export function entriesOf(table: Table, written: Cells, choice: Omit<ColumnChoice, 'name'>): Entries {
  const { cells, notes: boxNotes } = choice.inherited ? { cells: written, notes: [] } : asTickBox(table, written);
  const { decimal } = table.format;
  // Whatever the user names as a level is an answer.
  const levels = new Set(
    [choice.order ?? [], choice.indicator ?? []].flat().map((label) => keyOf(labelKey(label, decimal))),
  );
  for (const level of cells.declared?.levels ?? [])
    if (!isNumber(level) && !isNonAnswer(level) && !isMissingSpelling(level)) levels.add(keyOf(level));
  const isLevel = (text: string): boolean => levels.size > 0 && levels.has(keyOf(text));
  const declared = cells.declared?.missing;

  const signs = cells.texts.some(({ text }) => text === '+');
  const texts = cells.texts
    .map((text, k): Word => ({ ...text, entry: cells.numbers.length + k }))
    .filter(({ text }) => !isMissingSpelling(text) || (signs && text === '-') || isLevel(text));
  const amounts = withoutUnit(cells.overflows ? [] : texts, sum(cells.counts) + rowsOf(texts), decimal);
  const answers = texts.map((word): Word => (amounts.has(word) ? { ...word, amount: amounts.get(word) } : word));
  const valueOf = ({ amount }: Word): number => (amount === undefined ? NaN : parseNumber(amount, decimal));

  const chosen = choice.missing && codesOf(choice.missing).map((code) => ({ code, key: labelKey(code, decimal) }));
  const codes = chosen
    ? chosen.map(({ key }) => Number(key)).filter((code) => !Number.isNaN(code))
    : (declared?.map(Number).filter(Number.isFinite) ?? detectCodes(table, cells, answers, valueOf)).filter(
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
  const named = chosen?.map(({ code, key }) => {
    const exact = answers.filter((word) => labelKey(word.text, decimal) === key || valueOf(word) === Number(key));
    const words = exact.length > 0 ? exact : answers.filter(({ text }) => keyOf(text) === keyOf(key));
    return { code, words, matches: words.length > 0 || cells.numbers.includes(Number(key)) || isMissingSpelling(code) };
  });
  const isDropped = (word: Word): boolean =>
    named
      ? named.some(({ words }) => words.includes(word))
      : !isLevel(word.text) &&
        (isNonAnswer(word.text) ||
          declared?.includes(word.text) ||
          (noneIsMissing && /^none$/i.test(word.text)) ||
          codes.includes(valueOf(word)));
  const words: Word[] = [];
  for (const word of answers) (isDropped(word) ? dropped : words).push(word);

  const missingCodes = dropped.map(({ text }) => text);
  const message =
    `In ${quote(cells.name)}, ${list(missingCodes.map(quote))} ${dropped.length > 1 ? 'count' : 'counts'} as missing ` +
    `(${counted(rowsOf(dropped), 'cell')}).`;
  const notes: Note[] =
    dropped.length > 0 && !chosen ? [{ code: 'missing-codes', message, columns: [cells.name] }] : [];
  if (!chosen && !declared && !codes.includes(-1) && answersWithCode(table, cells)) notes.push(answerNote(cells));
  return {
    table,
    cells,
    numberCounts,
    distinctNumbers,
    numberRows: sum(numberCounts),
    words,
    missingCodes,
    unmatchedCodes: named?.filter(({ matches }) => !matches).map(({ code }) => code) ?? [],
    notes: [...boxNotes, ...notes],
  };
}

function answerNote({ name }: Cells): Note {
  const message =
    `In ${quote(name)}, "-1" is read as an answer: it is far commoner than in the columns where it counts as missing. ` +
    'If it stands for no answer here too, make it a missing code.';
  return { code: 'code-as-answer', message, columns: [name] };
}

/** The customary codes among a column's numbers, those with a unit included: "999 kg". */
function detectCodes(table: Table, cells: Cells, words: readonly Word[], valueOf: (word: Word) => number): number[] {
  const amounts = words.filter((word) => !Number.isNaN(valueOf(word)));
  if (amounts.length > 0) {
    const rows = new Map(Array.from(cells.numbers, (value, k) => [value, cells.counts[k]]));
    for (const word of amounts) rows.set(valueOf(word), (rows.get(valueOf(word)) ?? 0) + word.count);
    const values = Float64Array.from(rows.keys()).sort();
    return findMissingCodes(
      values,
      Int32Array.from(values, (value) => rows.get(value) ?? 0),
    );
  }
  const amongWords = words.length > 1 && cells.numbers.length < words.length ? findCodesAmongWords(cells.numbers) : [];
  if (amongWords.length > 0) return amongWords;
  const own = findMissingCodes(cells.numbers, cells.counts);
  return [...new Set([...own, ...findCodesOfTable(table, cells)])].sort((a, b) => a - b);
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
