import { inspect } from 'node:util';
import { toCorrelation } from '../core/correlation/repair';
import { matrixRows, precisionMatrix, weightMatrix } from '../core/network/edges';
import { type OptionInput, resolveOptions } from '../core/options';
import { modelOf } from '../core/path/model';
import { fitterFor, scorable, tracePath } from '../core/path/trace';
import { checkVariableCount } from '../core/row-sets';
import { groupOf, sampleOfMatrix } from '../core/sample';
import { bestPoint, ebic, type Scorable } from '../core/selection';
import { solve } from '../core/solvers/glasso';
import type { Guard } from '../core/types';
import { eigenvaluesExceed, inverseOf } from '../numerics/dense';
import { InputError } from '../table/input-error';
import { useTeam } from '../workers/team';
import { threadCount } from '../workers/threads';
import { defined } from '../workflow/choices';
import { type MatrixLike, namesFor, symmetricOf } from './data';

export interface LassoOptions {
  /** Multiplies λ pair by pair: 0 leaves an edge free, Infinity forbids it. */
  readonly weights?: MatrixLike;
  readonly penalizeDiagonal?: boolean;
  readonly threads?: number;
}

export interface LassoFit {
  readonly precision: number[][];
  readonly covariance: number[][];
  /** Newton steps. */
  readonly iterations: number;
  readonly converged: boolean;
}

/** A point that failed has no network and no score. */
export type LassoPoint =
  | { readonly lambda: number; readonly converged: false }
  | {
      readonly lambda: number;
      readonly converged: true;
      readonly edges: number;
      /** eBIC = deviance + (an edge's mean cost) · size. */
      readonly deviance: number;
      readonly size: number;
      /** The Θ that is scored, built on demand since a whole path of them is large. */
      precision(): number[][];
    };

export interface LassoPath {
  readonly rows: number;
  readonly variables: number;
  /** Present under the calibrated score, where an edge's cost grows with the number of pairs. */
  readonly guard?: Guard;
  /** The largest change that repair made; 0 when none was needed. */
  readonly repair: number;
  /** Largest λ first. */
  readonly points: readonly LassoPoint[];
}

/** Minimises −log det Θ + tr(SΘ) + λ Σ w_ij |Θ_ij| for a covariance matrix S, on its own scale and without repair. */
export function graphicalLasso(
  covariance: MatrixLike,
  lambda: number,
  { weights, penalizeDiagonal, threads }: LassoOptions = {},
): LassoFit {
  if (!Number.isFinite(lambda) || lambda < 0)
    throw new InputError(`lambda must be a number from 0, not ${inspect(lambda)}.`);
  const given = symmetricOf(covariance, 'The covariance');
  const size = Math.sqrt(given.length);
  checkVariableCount(size, 1);
  const factors = weights ? symmetricOf(weights, 'The weights', false) : given.map(() => 1);
  if (factors.length !== given.length || factors.some((factor) => factor < 0))
    throw new InputError(`The weights must be a ${size} × ${size} matrix of numbers from 0.`);
  const scales = Float64Array.from({ length: size }, (_, i) =>
    Math.sqrt((given[i * size + i] += penalizeDiagonal ? lambda : 0)),
  );
  if (!scales.every((scale) => scale > 0)) throw new InputError('The covariance must have a positive diagonal.');
  useTeam(threadCount(threads));

  // The solver's tolerance is meant for correlations, so the scales move into the weights.
  const rescale = (matrix: Float64Array, power: number): Float64Array =>
    matrix.map((value, code) => value * (scales[Math.floor(code / size)] * scales[code % size]) ** power);
  const correlation = toCorrelation(given);
  if (lambda === 0 && !weights && !eigenvaluesExceed(correlation, 1e-10))
    throw new InputError('At λ = 0 the covariance must be positive definite.');
  const fit = solve({
    size,
    groups: [{ covariance: correlation, share: 1 }],
    lambda,
    weights: rescale(factors, -1),
    sparsity: 0,
    ridge: 0,
  });
  const precision = weightMatrix({ pairs: fit.codes, weights: fit.values[0] }, size, 0);
  return {
    precision: matrixRows(rescale(precision, -1)),
    covariance: matrixRows(rescale(inverseOf(precision) ?? precision.map(() => NaN), 1)),
    iterations: fit.iterations,
    converged: fit.converged,
  };
}

/** The whole path of a correlation matrix from `rows` rows. A covariance matrix is first scaled to a unit diagonal. */
export function graphicalLassoPath(
  correlation: MatrixLike,
  rows: number,
  { threads, ...given }: OptionInput & { threads?: number } = {},
): LassoPath {
  const options = resolveOptions({ fullPath: true, penalty: 'l1', ...defined(given) });
  const matrix = symmetricOf(correlation, 'The correlation');
  const variables = Math.sqrt(matrix.length);
  checkVariableCount(variables, 1);
  useTeam(threadCount(threads));
  const sample = sampleOfMatrix({ name: '', names: namesFor(variables), values: matrix, rows }, options.repair);
  const model = modelOf([sample], new Map(), options);
  const fitter = fitterFor(model, options);
  const points = tracePath(fitter, options).path.map((point, index): LassoPoint =>
    point.converged ? { ...point, precision: () => matrixRows(precisionMatrix(fitter.networks(index)[0])) } : point,
  );
  return { rows, variables, guard: scorable(model, options).guard, repair: groupOf(sample).repair, points };
}

/** Each point's eBIC, null where it failed, and the index of the smallest. */
export function selectByEbic(
  { rows, variables, guard, points }: LassoPath,
  gamma?: number,
): { selected: number; ebic: (number | null)[] } {
  const options = resolveOptions({ gamma });

  const scored: Scorable = { sampleSize: rows, variables: { length: variables }, guard, path: points };
  const selected = bestPoint(scored, options.gamma);
  if (selected < 0) throw new InputError('No point of the path converged.');
  return { selected, ebic: points.map((point) => (point.converged ? ebic(scored, point, options.gamma) : null)) };
}
