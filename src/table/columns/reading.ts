import type { Cells } from '../table';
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
  /** How levels were ordered, or why categories and text are no variable. */
  readonly reason?: string;
  /** Why the column is left out unless the user asks for it. */
  readonly doubt?: string;
  readonly notes: readonly Note[];
}

export function countCodes(codes: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
  return counts;
}

export type Coded = Pick<Reading, 'counts' | 'distinct' | 'missing'> & { readonly encoded: Encoded };

export function tally(encoded: Encoded, counts: Int32Array = countCodes(encoded.codes, encoded.values.length)): Coded {
  let missing = encoded.codes.length;
  for (let code = 0; code < counts.length; code++) missing -= counts[code];
  return { encoded, counts, distinct: counts.length, missing };
}

/** Recodes the rows, given the new code (or -1) of each of the column's numbers and then of each of its texts. */
export function recode(cells: Cells, { values, codes: entries }: Encoded): Coded {
  const firstText = cells.numbers.length - 2;
  const codes = new Int32Array(cells.codes.length);
  for (let row = 0; row < codes.length; row++) {
    const code = cells.codes[row];
    codes[row] = code === -1 ? -1 : entries[code >= 0 ? code : firstText - code];
  }
  return tally({ values, codes });
}
