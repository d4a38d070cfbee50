import { dot } from '../../aggregates';
import type { Candidate } from './candidate';

/** A column is worth checking as part of a total when the others leave under this share of its variance. */
const SUSPECT_RESIDUAL = 0.05;
const NO_RESIDUAL = 1e-9;

/** Σ weight · column is nearly constant. `spread` is the size of the term: |weight| times the column's deviation. */
export type Relation = readonly { readonly column: Candidate; readonly weight: number; readonly spread: number }[];

/**
 * Yields each near linear relation among the columns on the given rows, which must be complete. It grows the
 * Cholesky factor of their correlations a column at a time; a pivot near zero means that the earlier ones explain it.
 * Passing true back says that the relation's last column is dealt with and must not explain later ones.
 */
export function* relationsAmong(columns: readonly Candidate[], rows: Int32Array): Generator<Relation, void, boolean> {
  const basis: { column: Candidate; scores: Float64Array; scale: number; deviation: number; factor: Float64Array }[] =
    [];
  for (const column of columns) {
    const { scores, scale } = standardize(column, rows);
    if (!(scale > 0 && scale < Infinity)) continue;
    const deviation = deviationOf(column);
    const size = basis.length;
    const factor = new Float64Array(size + 1);
    for (let j = 0; j < size; j++) {
      factor[j] = (dot(scores, basis[j].scores, rows.length) - dot(factor, basis[j].factor, j)) / basis[j].factor[j];
    }
    const residual = 1 - dot(factor, factor, size);
    // An unrelated column keeps a share (m − 1 − k)/(m − 1) of its variance after k columns on m rows.
    if (residual < SUSPECT_RESIDUAL * (1 - size / rows.length)) {
      const slopes = factor.slice(0, size);
      for (let j = size - 1; j >= 0; j--) {
        slopes[j] /= basis[j].factor[j];
        for (let k = 0; k < j; k++) slopes[k] -= slopes[j] * basis[j].factor[k];
      }
      const terms = basis.map((term, j) => ({
        column: term.column,
        weight: slopes[j] / term.scale,
        spread: (Math.abs(slopes[j]) / term.scale) * term.deviation,
      }));
      if ((yield [...terms, { column, weight: -1 / scale, spread: deviation / scale }]) || residual < NO_RESIDUAL)
        continue;
    }
    factor[size] = Math.sqrt(residual);
    basis.push({ column, scores, scale, deviation, factor });
  }
}

const deviations = new WeakMap<Candidate, number>();

/** Over all rows: a few dozen could not tell which of two similar columns varies more. */
function deviationOf(column: Candidate): number {
  let deviation = deviations.get(column);
  if (deviation === undefined) {
    const { values, counts, codes, missing } = column;
    const observed = codes.length - missing;
    let mean = 0;
    for (let k = 0; k < values.length; k++) mean += (counts[k] * values[k]) / observed;
    let squares = 0;
    for (let k = 0; k < values.length; k++) squares += counts[k] * (values[k] - mean) ** 2;
    deviations.set(column, (deviation = Math.sqrt(squares / observed)));
  }
  return deviation;
}

/** Centred and of length 1; `scale` is the length before. */
function standardize({ values, codes }: Candidate, rows: Int32Array): { scores: Float64Array; scale: number } {
  const scores = new Float64Array(rows.length);
  const origin = values[codes[rows[0]]];
  let sum = 0;
  for (let k = 0; k < rows.length; k++) sum += scores[k] = values[codes[rows[k]]] - origin;
  for (let k = 0; k < rows.length; k++) scores[k] -= sum / rows.length;
  const scale = Math.sqrt(dot(scores, scores, rows.length));
  for (let k = 0; k < rows.length; k++) scores[k] /= scale;
  return { scores, scale };
}
