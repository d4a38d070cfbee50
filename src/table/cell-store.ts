import { type Counted, encodeAndCount, encodingBatch } from '../numerics/distinct';
import { isMissingLabel } from './columns/missing-words';
import { mixHash } from './counts';
import { BRACKETED_POINT, type Decimal, parseNumber } from './numbers';
import type { Cells, Text } from './table';

/** Distinct texts kept over a whole table. A column past its share is free text or an identifier, and keeps a fingerprint a row. */
const KEPT_TEXTS = 500_000;
const FEWEST_KEPT_TEXTS = 300;
const LONGEST_KEPT_TEXT = 500;

export type Scalar = number | bigint | boolean | string | Date | null | undefined;

export function dateText(date: Date): string {
  return date.toJSON()?.replace(/T00:00:00.000Z$|\.\d+Z$/, '') ?? '';
}

type StoredCells = Pick<Cells, 'numbers' | 'counts' | 'texts' | 'overflows' | 'identities' | 'codes'>;

/** Sorts the columns, a few at a time, and frees each one's raw values as it goes. */
export function finishStores(
  stores: readonly CellStore[],
  rows: number,
  progress?: (fraction: number) => void,
): StoredCells[] {
  const finished: StoredCells[] = [];
  while (finished.length < stores.length) {
    const batch = stores.slice(finished.length, finished.length + encodingBatch(rows));
    const encoded = encodeAndCount(batch.map(({ values }) => values.subarray(0, rows)));
    batch.forEach((store, at) => finished.push(store.finish(encoded[at])));
    progress?.(finished.length / stores.length);
  }
  return finished;
}

/** The most distinct texts that one of so many columns keeps. */
export function shareOfTexts(columns: number): number {
  return Math.max(FEWEST_KEPT_TEXTS, Math.floor(KEPT_TEXTS / columns));
}

/** 53 bits of a text: among a million labels, two share them in one table of 18,000. NaN for a missing label. */
function fingerprintOf(text: string): number {
  if (isMissingLabel(text)) return NaN;
  const lower = text.toLowerCase();
  let [high, low] = [1, 2];
  for (let at = 0; at < lower.length; at++) {
    high = mixHash(high, lower.charCodeAt(at));
    low = mixHash(low, high);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

/** A slice would keep its whole chunk of the file alive. */
function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

/** Collects one column's cells, row by row. */
export class CellStore {
  /** NaN wherever the cell is not a number. */
  values: Float64Array = new Float64Array(0);
  private textCodes?: Int32Array;
  private fingerprints?: Float64Array;
  private readonly indexes: Map<string, number> = new Map();
  private readonly texts: { text: string; line: number; count: number }[] = [];
  /** By row, the numbers that were written another way than `String` writes them. */
  private readonly spellings?: Map<number, string>;
  /** It may turn into the names or labels of variables, so it keeps every text, and "007" apart from 7. */
  readonly holdsNames: boolean;

  constructor(
    private readonly mostTexts: number,
    private readonly decimal: Decimal,
  ) {
    this.holdsNames = mostTexts === Infinity;
    if (this.holdsNames) this.spellings = new Map();
  }

  reserve(rows: number): void {
    const { values, textCodes, fingerprints } = this;
    (this.values = new Float64Array(rows)).set(values);
    if (textCodes) (this.textCodes = new Int32Array(rows)).set(textCodes);
    if (fingerprints) (this.fingerprints = new Float64Array(rows).fill(NaN)).set(fingerprints);
  }

  /** A cell as it was typed: a number, a text or nothing. */
  set(row: number, cell: string, line: number): void {
    const text = cell.trim().slice(0, LONGEST_KEPT_TEXT);
    const index = this.indexes.get(text);
    const isText = text === '' || index !== undefined || BRACKETED_POINT.test(text);
    this.values[row] = isText ? NaN : parseNumber(text, this.decimal);
    if (text === '') return;
    if (Number.isNaN(this.values[row])) this.addText(row, text, line, index);
    else if (this.spellings && row < KEPT_TEXTS && text !== String(this.values[row]))
      this.spellings.set(row, copyOf(text));
  }

  /** A value from a program or a typed file. An infinite number is a text, so that it is reported as unreadable. */
  setValue(row: number, value: Scalar, line: number): void {
    if (typeof value === 'number' && Math.abs(value) !== Infinity) this.values[row] = value;
    else this.set(row, value instanceof Date ? dateText(value) : String(value ?? ''), line);
  }

  /** Stores a text as it is, even one that reads as a number. It may replace a number. */
  setLabel(row: number, label: string, line: number): void {
    this.values[row] = NaN;
    this.addText(row, label, line, this.indexes.get(label));
  }

  textAt(row: number): Text | undefined {
    return this.textCodes?.[row] ? this.texts[-2 - this.textCodes[row]] : undefined;
  }

  /** The cell as a name. Empty if it is, or if its text was not kept. */
  nameAt(row: number): string {
    const text = this.textAt(row);
    if (text) return text === this.texts[this.mostTexts] ? '' : text.text;
    return this.spellings?.get(row) ?? (Number.isNaN(this.values[row]) ? '' : String(this.values[row]));
  }

  private addText(row: number, text: string, line: number, known?: number): void {
    const index = known ?? Math.min(this.texts.length, this.mostTexts);
    if (index === this.texts.length) {
      const copy = copyOf(text);
      this.texts.push({ text: index < this.mostTexts ? copy : `${copy} and others`, line, count: 0 });
      this.indexes.set(copy, index);
    }
    this.texts[index].count++;
    (this.textCodes ??= new Int32Array(this.values.length))[row] = -2 - index;
    if (index === this.mostTexts && !this.fingerprints) {
      const earlier = this.texts.map((kept) => fingerprintOf(kept.text));
      this.fingerprints = Float64Array.from(this.textCodes, (code) => (code ? earlier[-2 - code] : NaN));
    }
    if (this.fingerprints) this.fingerprints[row] = fingerprintOf(text);
  }

  finish({ values: numbers, codes, counts }: Counted): StoredCells {
    const { textCodes, texts, fingerprints } = this;
    if (textCodes) for (let row = 0; row < codes.length; row++) if (textCodes[row]) codes[row] = textCodes[row];
    this.values = new Float64Array(0);
    this.textCodes = this.fingerprints = undefined;
    this.indexes.clear();
    this.spellings?.clear();
    const stored = { numbers, counts, texts, overflows: fingerprints !== undefined, codes };
    if (!fingerprints) return stored;
    const [same] = encodeAndCount([fingerprints.subarray(0, codes.length)]);
    return { ...stored, identities: { codes: same.codes, counts: same.counts } };
  }
}
