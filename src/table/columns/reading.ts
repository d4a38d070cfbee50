import { sum } from '../counts';
import type { Cells, Text } from '../table';
import type { Encoded, Note } from '../types';

/** What a column's cells mean under one choice of missing codes, order and indicator. */
export interface Reading {
  readonly type: 'numbers' | 'levels' | 'categories' | 'text';
  /** Absent for text. Categories are numbered as first seen. */
  readonly encoded?: Encoded;
  /** Rows a value. */
  readonly counts: Int32Array;
  /** One a value, for levels and categories. */
  readonly labels?: readonly string[];
  readonly distinct: number;
  readonly missing: number;
  readonly missingCodes: readonly string[];
  /** The cells that could not be read, and so are missing. */
  readonly strays?: readonly Text[];
  /** How levels were ordered, or why categories and text are no variable. */
  readonly reason?: string;
  /** Why the column is left out unless the user asks for it. */
  readonly doubt?: string;
  readonly notes: readonly Note[];
}

export type Coded = Pick<Reading, 'counts' | 'distinct' | 'missing'> & { readonly encoded: Encoded };

/** Recodes the rows, given the new code (or -1) of each of the column's numbers and then of each of its texts. */
export function recode(cells: Cells, { values, codes: entries }: Encoded): Coded {
  const firstText = cells.numbers.length;
  const codes = new Int32Array(cells.codes.length);
  for (let row = 0; row < codes.length; row++) {
    const code = cells.codes[row];
    codes[row] = code === -1 ? -1 : entries[code >= 0 ? code : firstText - 2 - code];
  }
  const counts = new Int32Array(values.length);
  entries.forEach((code, entry) => {
    if (code >= 0) counts[code] += entry < firstText ? cells.counts[entry] : cells.texts[entry - firstText].count;
  });
  return { encoded: { values, codes }, counts, distinct: values.length, missing: codes.length - sum(counts) };
}
