import { temporary } from '../../numerics/slab';
import type { ConcavePenalty } from './penalties';

/**
 * Minimise Σ_k c_k [−log det Θ_k + tr((S_k + ridge · I) Θ_k)] + λ Σ_{i≠j} w_ij [(1 − μ) ‖Θ_·ij‖₂ + μ ‖Θ_·ij‖₁].
 * Matrices are d × d, row by row; only their upper triangles are read.
 */
export interface Problem {
  readonly size: number;
  readonly groups: readonly ProblemGroup[];
  readonly lambda: number;
  /** w. 0 leaves a pair free and Infinity forbids it, at any λ. */
  readonly weights: Float64Array;
  /** μ. */
  readonly sparsity: number;
  readonly ridge: number;
  /** Takes the place of the size of each edge, or of its norm across groups. */
  readonly concave?: ConcavePenalty;
  /** Holds every pair at zero but these ascending codes. */
  readonly support?: Int32Array;
  /** Called at every step. Throwing from it abandons the fit. */
  readonly onStep?: () => void;
}

export interface ProblemGroup {
  readonly covariance: Float64Array;
  /** c_k. */
  readonly share: number;
  /** Non-zero at the pairs that cannot be an edge in this group. */
  readonly blocked?: Uint8Array;
}

/** One sparse symmetric matrix a group, on one list of entries. */
export interface Precisions {
  /** i · d + j with i ≤ j, ascending; the whole diagonal is there. */
  readonly codes: Int32Array;
  /** One array a group. */
  readonly values: readonly Float64Array[];
}

export interface Fit extends Precisions {
  readonly logDeterminants: readonly number[];
  readonly iterations: number;
  readonly converged: boolean;
}

/** λ · w, where a forbidden pair stays forbidden at λ = 0. */
export function limitOf(lambda: number, weight: number): number {
  return weight === Infinity ? Infinity : lambda * weight;
}

export function softThreshold(value: number, threshold: number): number {
  return value > threshold ? value - threshold : value < -threshold ? value + threshold : 0;
}

/** Whether gradients pull a pair at zero harder than its penalty holds it: ‖soft(g, μl)‖₂ > (1 − μ) l. */
export function pullsFree(gradients: Float64Array, limit: number, sparsity: number): boolean {
  if (limit === Infinity) return false;
  let squares = 0;
  for (let k = 0; k < gradients.length; k++) squares += softThreshold(gradients[k], sparsity * limit) ** 2;
  return Math.sqrt(squares) > (1 - sparsity) * limit;
}

/** A pair cannot be pulled free unless some group's gradient passes this share of its limit, which is quick to see. */
export function leastPull({ groups, sparsity }: Problem): number {
  return (sparsity + (1 - sparsity) / Math.sqrt(groups.length)) * (1 - 1e-12);
}

/** Keeps rounding from freeing the pair that defines the largest λ. */
const MARGIN = 1 + 1e-10;

/** Whether a pair at zero is pulled free, given each group's W at a place. */
export function pullTest(
  { groups, lambda, weights, sparsity }: Problem,
  fitted: (group: number, at: number) => number,
): (code: number, at: number) => boolean {
  const gradients = temporary(Float64Array, groups.length);
  return (code, at) => {
    for (let k = 0; k < groups.length; k++) {
      const { covariance, share, blocked } = groups[k];
      gradients[k] = blocked?.[code] ? 0 : share * (covariance[code] - fitted(k, at));
    }
    return pullsFree(gradients, MARGIN * limitOf(lambda, weights[code]), sparsity);
  };
}
