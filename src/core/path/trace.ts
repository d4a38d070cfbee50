import { InputError } from '../../table/input-error';
import type { Options } from '../options';
import { bestPoint, isFinished, type Scorable } from '../selection';
import type { Network, PathScore } from '../types';
import { PathFitter } from './fitter';
import { type Model, totalSampleSize, withWeights } from './model';

/** The adaptive penalty's first model is generous, whatever the user's γ, so that a new γ needs no new fit. */
const PILOT = { gamma: 0, falseDiscoveryRate: 0.5 };
/** In standard errors of a correlation: the weight that a pair outside the first model is taken to have. */
const ADAPTIVE_OFFSET = 0.5;

/** The part of an estimate that selection reads, before any point. */
export function scorable(model: Model, { score, falseDiscoveryRate }: Options): Omit<Scorable, 'path'> {
  const { map, pairs, saturated } = model;
  const size = { sampleSize: totalSampleSize(model), variables: { length: map.nodes } };
  if (score !== 'calibrated') return size;
  return { ...size, guard: saturated ? { falseDiscoveryRate, pairs, saturated } : { falseDiscoveryRate, pairs } };
}

/** The path as far as selection needs it, and the index of its smallest eBIC. */
export function tracePath(
  fitter: PathFitter,
  options: Options,
  onPoint?: (point: PathScore, index: number) => void,
): { path: PathScore[]; best: number } {
  const path: PathScore[] = [];
  const { sampleSize, variables, guard } = scorable(fitter.model, options);
  const estimate = { sampleSize, variables, guard, grid: fitter.grid, path };
  while (!isFinished(estimate, options)) {
    const point = fitter.score(path.length);
    onPoint?.(point, path.length);
    path.push(point);
  }
  return { path, best: bestPoint(estimate, options.gamma) };
}

/** The fitter for these options. An adaptive penalty first selects an L1 model, and divides its weights by that model's. */
export function fitterFor(model: Model, options: Options, onStep?: () => void): PathFitter {
  const { penalty, lambdaMinRatio } = options;
  if (penalty === 'adaptive') {
    // Its weights spread over a wider range, so its grid does too.
    const { fitter, best } = pilotOf(model, { ...options, ...PILOT }, onStep);
    const weights = adaptiveWeights(model, fitter.networks(best));
    return new PathFitter(withWeights(model, weights), { ...options, lambdaMinRatio: lambdaMinRatio / 10 }, onStep);
  }
  const weights = penalty === 'adaptive-nested' ? nestedWeights(model, pilotOf(model, options, onStep)) : model.weights;
  return new PathFitter(withWeights(model, weights), options, onStep);
}

interface Pilot {
  readonly fitter: PathFitter;
  readonly best: number;
}

function pilotOf(model: Model, options: Options, onStep?: () => void): Pilot {
  const lasso: Options = { ...options, penalty: 'l1', lambda: null, fullPath: false };
  const fitter = new PathFitter(model, lasso, onStep);
  const { best } = tracePath(fitter, lasso);
  if (best < 0) throw new InputError('The adaptive penalty starts from an L1 fit, and none converged.');
  return { fitter, best };
}

/** w / (|ρ| + 0.5/√n). With groups, |ρ| is the root mean square of their weights. */
function adaptiveWeights(model: Model, networks: readonly Network[]): Float64Array {
  const total = totalSampleSize(model);
  const squares = new Map<number, number>();
  networks.forEach(({ pairs, weights }, k) =>
    pairs.forEach((pair, edge) =>
      squares.set(pair, (squares.get(pair) ?? 0) + (model.sampleSizes[k] / total) * weights[edge] ** 2),
    ),
  );
  const offset = ADAPTIVE_OFFSET / Math.sqrt(total);
  const weights = new Float64Array(model.weights.length);
  for (let code = 0; code < weights.length; code++) weights[code] = model.weights[code] / offset;
  for (const [pair, square] of squares) {
    for (const code of model.map.blockOf(pair)) weights[code] = model.weights[code] / (Math.sqrt(square) + offset);
  }
  return weights;
}

/** w / |Θ|, so that the first model's zeros stay zero. */
function nestedWeights(model: Model, { fitter, best }: Pilot): Float64Array {
  const squares = new Float64Array(model.weights.length);
  for (const { codes, values } of fitter.scoredFits(best) ?? [])
    codes.forEach((code, entry) => (squares[code] += values[entry] ** 2));
  return model.weights.map((weight, code) => (weight === 0 ? 0 : weight / Math.sqrt(squares[code])));
}
