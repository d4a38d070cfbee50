import { encodeAndCount } from '../numerics/distinct';
import { type Decimal, parseNumber } from './numbers';
import type { Cells } from './table';

/** Distinct texts kept over a whole table. A column past its share is free text, and its cells are never needed. */
const KEPT_TEXTS = 500_000;
const FEWEST_KEPT_TEXTS = 300;
const LONGEST_KEPT_TEXT = 500;

/** Collects one column's cells, row by row. */
export class CellStore {
  /** NaN wherever the cell is not a number. */
  values: Float64Array = new Float64Array(0);
  private textCodes?: Int32Array;
  private readonly indexes: Map<string, number> = new Map();
  private readonly texts: { text: string; line: number; count: number }[] = [];
  private readonly mostTexts: number;

  constructor(
    columns: number,
    private readonly decimal: Decimal,
  ) {
    this.mostTexts = Math.max(FEWEST_KEPT_TEXTS, Math.floor(KEPT_TEXTS / columns));
  }

  reserve(rows: number): void {
    const { values, textCodes } = this;
    (this.values = new Float64Array(rows)).set(values);
    if (textCodes) (this.textCodes = new Int32Array(rows)).set(textCodes);
  }

  set(row: number, cell: string, line: number): void {
    this.values[row] = NaN;
    const text = cell.trim().slice(0, LONGEST_KEPT_TEXT);
    if (text === '') return;
    let index = this.indexes.get(text);
    if (index === undefined) {
      this.values[row] = parseNumber(text, this.decimal);
      if (!Number.isNaN(this.values[row])) return;
      index = Math.min(this.texts.length, this.mostTexts);
      if (index === this.texts.length) {
        // A slice would keep its whole chunk of the file alive; this makes a copy.
        const copy = ` ${text}`.slice(1);
        this.texts.push({ text: index < this.mostTexts ? copy : `${copy} and others`, line, count: 0 });
        this.indexes.set(copy, index);
      }
    }
    this.texts[index].count++;
    (this.textCodes ??= new Int32Array(this.values.length))[row] = -2 - index;
  }

  finish(rows: number): Pick<Cells, 'numbers' | 'counts' | 'texts' | 'overflows' | 'codes'> {
    const { values: numbers, codes, counts } = encodeAndCount(this.values.subarray(0, rows));
    const { textCodes, texts } = this;
    if (textCodes) for (let row = 0; row < rows; row++) if (textCodes[row]) codes[row] = textCodes[row];
    this.values = new Float64Array(0);
    this.textCodes = undefined;
    return { numbers, counts, texts, overflows: texts.length > this.mostTexts, codes };
  }
}
