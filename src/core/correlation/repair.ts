import { eigenvaluesExceed } from '../../numerics/dense';
import { raiseEigenvalues } from '../../numerics/eigen';

const EIGENVALUE_FLOOR = 1e-4;
/** A singular matrix can pass a Cholesky test by rounding, so "positive" means above this. */
const POSITIVE = 1e-8;

export interface Repaired {
  readonly correlation: Float64Array;
  /** The largest change to any entry; 0 when the matrix was positive definite. */
  readonly repair: number;
}

/** Unless the matrix is positive definite, raises its eigenvalues to the floor and rescales to a unit diagonal. */
export function repairCorrelation(correlation: Float64Array, progress?: (fraction: number) => void): Repaired {
  if (eigenvaluesExceed(correlation, POSITIVE)) return { correlation, repair: 0 };
  const repaired = toCorrelation(raiseEigenvalues(correlation, EIGENVALUE_FLOOR, progress));
  let repair = 0;
  for (let entry = 0; entry < repaired.length; entry++)
    repair = Math.max(repair, Math.abs(repaired[entry] - correlation[entry]));
  return { correlation: repaired, repair };
}

/** Rescales a covariance matrix to a unit diagonal. The upper triangle decides both halves. */
export function toCorrelation(covariance: Float64Array): Float64Array {
  const size = Math.sqrt(covariance.length);
  const scales = Float64Array.from({ length: size }, (_, i) => 1 / Math.sqrt(covariance[i * size + i]));
  const correlation = new Float64Array(covariance.length);
  for (let i = 0; i < size; i++) {
    correlation[i * size + i] = 1;
    for (let j = i + 1; j < size; j++)
      correlation[i * size + j] = correlation[j * size + i] = covariance[i * size + j] * scales[i] * scales[j];
  }
  return correlation;
}
