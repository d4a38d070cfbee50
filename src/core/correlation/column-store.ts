import { mapped } from '../../aggregates';
import { allocate, runJob } from '../../numerics/kernels';
import { ColumnField, Job, SERIES_TERMS } from '../../numerics/layout';
import { normalDensity } from '../../numerics/normal';
import type { Dimension } from './dimensions';
import { type Cuts, cutsOf, type Margin, marginOf, moments } from './margin';

const TASK_ROWS = 32_768;
const ROOTS = Float64Array.from({ length: SERIES_TERMS }, (_, m) => Math.sqrt(m));
const INVERSE_ROOTS = ROOTS.map((root) => 1 / root);

/** Columns in the kernels' memory, with the work that is done once a column. It lasts as long as its `scoped`. */
export class ColumnStore {
  readonly rows: number;
  readonly margins: readonly Margin[];
  /** Undefined unless the dimension is ordinal. */
  readonly cuts: readonly (Cuts | undefined)[];
  private readonly fields: Uint32Array;
  /** NaN for a missing code, and then a score for each value of the column being loaded. */
  private readonly table: Float64Array;
  /** The codes of the column being loaded. */
  private readonly codes: Int32Array;
  private readonly scores: Float64Array[] = [];

  constructor(readonly dimensions: readonly Dimension[]) {
    this.rows = dimensions[0].codes.length;
    this.margins = mapped(dimensions, marginOf);
    this.cuts = mapped(dimensions, ({ scale }, index) =>
      scale === 'ordinal' ? cutsOf(this.margins[index]) : undefined,
    );
    this.table = allocate(Float64Array, 1 + Math.max(...dimensions.map(({ values }) => values.length))).fill(NaN, 0, 1);
    this.codes = allocate(Int32Array, this.rows);
    this.fields = allocate(Uint32Array, dimensions.length * ColumnField.Count);
  }

  address(index: number): number {
    return this.fields.byteOffset + 4 * ColumnField.Count * index;
  }

  /** Room for one number a value of this column, until the next call. Fresh pages cost more than filling them. */
  room(index: number): Float64Array {
    return this.table.subarray(1, 1 + this.dimensions[index].values.length);
  }

  /** Gives each row its value's score, standardised. A column's later scores replace its earlier ones. */
  loadScores(index: number, valueScores: Float64Array): void {
    const { rows } = this;
    const { codes } = this.dimensions[index];
    const margin = this.margins[index];
    const { mean, spread } = moments(margin, valueScores);
    // Rounding can leave a constant column a tiny spread, so its counts decide.
    const varies = spread > 0 && margin.counts[codes.find((code) => code >= 0) ?? 0] < margin.observed;
    const scores = (this.scores[index] ??= allocate(Float64Array, rows + 1, { zeroed: false }));
    standardize(valueScores, mean, varies ? 1 / spread : NaN, this.room(index));
    const work = { tasks: Math.ceil(rows / TASK_ROWS), flops: 20 * rows };
    this.codes.set(codes);
    runJob(Job.Gather, work, [scores.byteOffset, this.table.byteOffset, this.codes.byteOffset, rows, TASK_ROWS]);
    scores[rows] = NaN;
    this.set(index, ColumnField.Scores, scores.byteOffset);
    this.set(index, ColumnField.Complete, Number(varies && margin.observed === rows));
  }

  /** Loads an ordinal column's levels, thresholds and series terms. */
  loadLevels(index: number): void {
    if (this.fields[ColumnField.Count * index + ColumnField.Codes]) return;
    const { codes } = this.dimensions[index];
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

function standardize(scores: Float64Array, mean: number, scale: number, out: Float64Array): void {
  for (let value = 0; value < scores.length; value++) out[value] = (scores[value] - mean) * scale;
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
      const term = current * INVERSE_ROOTS[m];
      terms[level * SERIES_TERMS + m] += term;
      terms[(level - 1) * SERIES_TERMS + m] -= term;
      const next = threshold * term - ROOTS[m - 1] * INVERSE_ROOTS[m] * previous;
      previous = current;
      current = next;
    }
  }
  return terms;
}
