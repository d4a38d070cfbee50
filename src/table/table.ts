import type { Note, TableFormat } from './types';

/** One distinct cell that is not a number. */
export interface Text {
  readonly text: string;
  /** Where it first appears: a line of the file, or a row of values given in code. */
  readonly line: number;
  readonly count: number;
}

/** A column as it was written, with each distinct cell stored once. */
export interface Cells {
  readonly name: string;
  readonly label?: string;
  /** False when the file gave the column no name. */
  readonly named: boolean;
  readonly position: number;
  /** Distinct and ascending. */
  readonly numbers: Float64Array;
  /** Rows a number. */
  readonly counts: Int32Array;
  readonly texts: readonly Text[];
  /** The column has more distinct texts than are kept; the last of `texts` stands for the rest. */
  readonly overflows: boolean;
  /** Each row's index into `numbers`; -1 for an empty cell; -2 - k for `texts[k]`. */
  readonly codes: Int32Array;
}

/** A table that has been read, before any decision about its columns. */
export interface Table {
  readonly format: TableFormat;
  readonly rows: number;
  readonly columns: readonly Cells[];
  /** What a `Text.line` counts. */
  readonly place: 'line' | 'row';
  readonly notes: readonly Note[];
}
