import { isMissingSpelling, isNonAnswer } from '../columns/missing-words';
import { isNumber } from '../numbers';
import type { Row } from './records';

/** How many of a row's cells are like the rest of their column, and how many are not. */
export interface Likeness {
  readonly like: number;
  readonly wordsAmongNumbers: number;
  readonly newWords: number;
}

export type Compare = (row: Row) => Likeness;

/** Numbers; texts that all hold a digit, as codes and dates do; a few recurring words; or anything else. */
type Content = 'numbers' | 'codes' | ReadonlySet<string> | 'other';

/** Learns what each column holds from the lower rows of the sample, and compares any row with that. */
export function comparer(sample: readonly Row[]): Compare {
  const body = sample.slice(Math.ceil(sample.length / 4));
  const contents: Content[] = [];
  return ({ cells }) => {
    const likeness = { like: 0, wordsAmongNumbers: 0, newWords: 0 };
    cells.forEach((field, position) => {
      const cell = field.trim();
      const content = (contents[position] ??= contentOf(body.map((row) => row.cells[position]?.trim() ?? '')));
      if (content === 'numbers' && isNumber(cell)) likeness.like++;
      else if (content === 'other' || (content === 'codes' && /\d/.test(cell)) || !isTelling(cell)) return;
      else if (typeof content === 'string') likeness.wordsAmongNumbers++;
      else likeness[content.has(cell.toLowerCase()) ? 'like' : 'newWords']++;
    });
    return likeness;
  };
}

function contentOf(cells: readonly string[]): Content {
  const others = cells.filter((cell) => !isNumber(cell));
  const words = others.filter(isTelling);
  if (cells.length - others.length > 2 * words.length) return 'numbers';
  const distinct = new Set(cells.map((cell) => cell.toLowerCase()));
  if (distinct.size <= words.length / 2) return distinct;
  return words.length > cells.length / 2 && words.every((word) => /\d/.test(word)) ? 'codes' : 'other';
}

function isTelling(cell: string): boolean {
  return !isMissingSpelling(cell) && !isNonAnswer(cell);
}

export function filled({ cells }: Row): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}
