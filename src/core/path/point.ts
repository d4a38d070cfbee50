import { unionOfPairs } from '../network/edges';
import type { Options } from '../options';
import type { Fit } from '../solvers/problem';
import type { FittedPoint, Network } from '../types';
import type { Model } from './model';

/** One group's Θ. */
export interface GroupFit {
  readonly codes: Int32Array;
  readonly values: Float64Array;
  readonly logDeterminant: number;
}

/**
 * After a refit, an edge's weight in each further group costs this share of the first. Under independence the gain
 * from q weights is χ² on q degrees of freedom, and this keeps its chance of passing no higher than with one group.
 */
const FURTHER_GROUP_COST = 0.5;

export function groupFits({ codes, values, logDeterminants }: Fit): GroupFit[] {
  return values.map((group, k) => ({ codes, values: group, logDeterminant: logDeterminants[k] }));
}

/** The pairs that are an edge. */
export function supportOf({ codes, values }: GroupFit, size: number): Int32Array {
  const support = new Int32Array(codes.length);
  let count = 0;
  // Diagonal codes are the multiples of d + 1.
  for (let entry = 0; entry < codes.length; entry++)
    if (values[entry] !== 0 && codes[entry] % (size + 1)) support[count++] = codes[entry];
  return support.slice(0, count);
}

/** tr(SΘ). */
export function traceWith(matrix: Float64Array, { codes, values }: GroupFit): number {
  const diagonalStep = Math.sqrt(matrix.length) + 1;
  let trace = 0;
  for (let entry = 0; entry < codes.length; entry++)
    trace += (codes[entry] % diagonalStep ? 2 : 1) * matrix[codes[entry]] * values[entry];
  return trace;
}

/** Scores these Θs. `variance` is the diagonal of their inverses. */
export function pointOf(
  model: Model,
  lambda: number,
  fits: readonly GroupFit[],
  score: Options['score'],
  variance: number,
): FittedPoint {
  const networks = fits.map((fit) => networkOf(fit, model.size, variance));
  const union = unionOfPairs(networks.map(({ pairs }) => pairs));
  const deviance = fits.reduce(
    (sum, fit, k) => sum + model.sampleSizes[k] * (traceWith(model.samples[k].correlation, fit) - fit.logDeterminant),
    0,
  );
  const size = score === 'penalized' ? union.length : refitSize(model, networks, union, score === 'calibrated');
  return { converged: true, lambda, edges: union.length, deviance, size, networks };
}

function networkOf(fit: GroupFit, size: number, variance: number): Network {
  const { codes, values } = fit;
  const pairs = supportOf(fit, size);
  const diagonal = new Float64Array(size);
  const weights = new Float64Array(pairs.length);
  for (let entry = 0, edge = 0; entry < codes.length; entry++) {
    if (codes[entry] === pairs[edge]) weights[edge++] = values[entry];
    else if (codes[entry] % (size + 1) === 0) diagonal[codes[entry] % size] = values[entry];
  }
  for (let edge = 0; edge < pairs.length; edge++) {
    weights[edge] /= -Math.sqrt(diagonal[Math.floor(pairs[edge] / size)] * diagonal[pairs[edge] % size]);
  }
  return {
    pairs,
    weights,
    diagonal,
    predictability: diagonal.map((precision) => Math.max(0, 1 - 1 / (precision * variance))),
  };
}

/** Calibrated, an edge counts v_ij = (n / n_ij) / (I_i I_j), averaged over the groups that have it; otherwise 1. */
function refitSize(
  { size, samples }: Model,
  networks: readonly Network[],
  union: Int32Array,
  calibrated: boolean,
): number {
  const cursors = networks.map(() => 0);
  let total = 0;
  for (const code of union) {
    let groups = 0;
    let noise = 0;
    for (let k = 0; k < networks.length; k++) {
      if (networks[k].pairs[cursors[k]] !== code) continue;
      const { rows, shared, information } = samples[k];
      cursors[k]++;
      groups++;
      noise += calibrated ? rows / shared[code] / (information[Math.floor(code / size)] * information[code % size]) : 1;
    }
    total += (noise / groups) * (1 + FURTHER_GROUP_COST * (groups - 1));
  }
  return total;
}
