import { allocate } from '../../numerics/kernels';
import { ColumnField, SERIES_TERMS } from '../../numerics/layout';
import { normalDensity } from '../../numerics/normal';
import type { Column } from '../../table/types';
import { type Cuts, cutsOf, type Margin, marginOf, moments } from './margin';

const ROOTS = Float64Array.from({ length: SERIES_TERMS }, (_, m) => Math.sqrt(m));

/** Columns in the kernels' memory, with the work that is done once a column. It lasts as long as its `scoped`. */
export class ColumnStore {
  readonly rows: number;
  readonly margins: readonly Margin[];
  /** Undefined for a continuous column. */
  readonly cuts: readonly (Cuts | undefined)[];
  private readonly fields: Uint32Array;
  private readonly scores: Float64Array[] = [];

  constructor(readonly columns: readonly Column[]) {
    this.rows = columns[0].codes.length;
    this.margins = columns.map(marginOf);
    this.cuts = columns.map(({ kind }, index) => (kind === 'ordinal' ? cutsOf(this.margins[index]) : undefined));
    this.fields = allocate(Uint32Array, columns.length * ColumnField.Count);
  }

  address(index: number): number {
    return this.fields.byteOffset + 4 * ColumnField.Count * index;
  }

  /** Gives each row its value's score, standardised. A column's later scores replace its earlier ones. */
  loadScores(index: number, valueScores: Float64Array): void {
    const { rows } = this;
    const { codes } = this.columns[index];
    const margin = this.margins[index];
    const { mean, spread } = moments(margin, valueScores);
    const varies = !margin.counts.includes(margin.observed) && spread > 0;
    const scores = (this.scores[index] ??= allocate(Float64Array, rows + 1));
    for (let row = 0; row < rows; row++)
      scores[row] = varies && codes[row] >= 0 ? (valueScores[codes[row]] - mean) / spread : NaN;
    scores[rows] = NaN;
    this.set(index, ColumnField.Scores, scores.byteOffset);
    this.set(index, ColumnField.Complete, Number(varies && margin.observed === rows));
  }

  /** Loads an ordinal column's levels, thresholds and series terms. */
  loadLevels(index: number): void {
    if (this.fields[ColumnField.Count * index + ColumnField.Codes]) return;
    const { codes } = this.columns[index];
    const cuts = this.cuts[index] as Cuts;
    const { levelOf, shares } = cuts;
    const levels = allocate(Uint8Array, codes.length);
    for (let row = 0; row < codes.length; row++) levels[row] = codes[row] < 0 ? shares.length : levelOf[codes[row]];
    const thresholds = allocate(Float64Array, cuts.thresholds.length);
    thresholds.set(cuts.thresholds);
    this.set(index, ColumnField.Codes, levels.byteOffset);
    this.set(index, ColumnField.Levels, shares.length);
    this.set(index, ColumnField.Thresholds, thresholds.byteOffset);
    this.set(index, ColumnField.Series, seriesTerms(cuts).byteOffset);
  }

  private set(index: number, field: ColumnField, value: number): void {
    this.fields[ColumnField.Count * index + field] = value;
  }
}

/**
 * A column's half of the tetrachoric series π_ab = Σ ρ^m A_am B_bm. A_a0 is the level's share, and A_am is the drop
 * across the level of φ(τ) He_{m−1}(τ) / √m!, by the recurrence of the normalised Hermite polynomials.
 */
function seriesTerms({ shares, thresholds }: Cuts): Float64Array {
  const terms = allocate(Float64Array, shares.length * SERIES_TERMS);
  shares.forEach((share, level) => (terms[level * SERIES_TERMS] = share));
  for (let level = 1; level < shares.length; level++) {
    const threshold = thresholds[level];
    for (let m = 1, previous = 0, current = normalDensity(threshold); m < SERIES_TERMS; m++) {
      const term = current / ROOTS[m];
      terms[level * SERIES_TERMS + m] += term;
      terms[(level - 1) * SERIES_TERMS + m] -= term;
      const next = (threshold * current - ROOTS[m - 1] * previous) / ROOTS[m];
      previous = current;
      current = next;
    }
  }
  return terms;
}
