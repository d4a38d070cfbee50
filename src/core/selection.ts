import type { Options } from './options';
import type { Estimate, Guard, PathScore, ScoredPoint } from './types';

/** A path stops this many points after its best, once eBIC has risen by this many edge costs. A guard knows more, so needs less. */
const MARGINS = { plain: { points: 6, costs: 10 }, guarded: { points: 2, costs: 5 } };
/** A large real network always has unexplained deviance, spread thinly, so the search for it ends this many edges past the best. */
const SEARCHED_EDGES = 150;
/** Two refits of one graph score alike to within this many edge costs. */
const TIE = 0.01;

/** The part of an estimate that selection reads. */
export type Scorable = Pick<Estimate, 'sampleSize' | 'guard'> & {
  readonly path: readonly PathScore[];
  readonly variables: { readonly length: number };
};

/** The mean cost of a graph's edges: ln n + 4γ ln d, or for each edge its guard's cost where that is larger. */
export function edgeCost(
  { sampleSize, variables, guard }: Omit<Scorable, 'path'>,
  gamma: number,
  edges: number,
): number {
  const cost = Math.log(sampleSize) + 4 * gamma * Math.log(variables.length);
  if (!guard || !edges) return cost;
  let excess = 0;
  const known = guardCosts.get(guard) ?? [];
  guardCosts.set(guard, known);
  for (let edge = 0; edge < edges && (known[edge] ??= guardCost(guard, edge + 1)) > cost; edge++)
    excess += known[edge] - cost;
  return cost + excess / edges;
}

export function ebic(estimate: Omit<Scorable, 'path'>, point: ScoredPoint, gamma: number): number {
  return point.deviance + edgeCost(estimate, gamma, point.edges) * point.size;
}

/** The index of the smallest eBIC, the first of equals; -1 when no point has converged. */
export function bestPoint(estimate: Scorable, gamma: number): number {
  let best = -1;
  let smallest = Infinity;
  estimate.path.forEach((point, index) => {
    const score = point.converged ? ebic(estimate, point, gamma) : Infinity;
    if (score < smallest) [best, smallest] = [index, score];
  });
  return best;
}

/** Whether the path has every point that these options call for. */
export function isFinished(estimate: Scorable & Pick<Estimate, 'grid'>, options: Options): boolean {
  const { path, grid } = estimate;
  const index = bestPoint(estimate, options.gamma);
  if (index < 0) return path.length >= grid.length;
  const [best, last] = [path[index], path.findLast((point) => point.converged)] as ScoredPoint[];
  const cost = edgeCost(estimate, options.gamma, 0);
  const rise = (ebic(estimate, last, options.gamma) - ebic(estimate, best, options.gamma)) / cost;
  if (path.length >= grid.length) return rise > TIE || last !== path.at(-1) || !mayGoOn(estimate, last, options);
  // The penalised score has humps, so it takes the whole grid.
  if (options.fullPath || options.score === 'penalized') return false;
  const { guard } = estimate;
  const { points, costs } = MARGINS[guard ? 'guarded' : 'plain'];
  const hidden = last.edges - best.edges < SEARCHED_EDGES ? unexplained(last, guard) / cost : 0;
  return path.length - 1 - index >= points && rise > costs + hidden;
}

/**
 * The deviance that the absent edges could still remove, beyond what they would by chance. Among closely related
 * variables a pair with a tiny gradient can hold much of it, and enter long after eBIC seems to have turned.
 */
function unexplained({ deviance, size }: ScoredPoint, guard?: Guard): number {
  const { saturated } = guard ?? {};
  return saturated
    ? Math.max(0, deviance - saturated.deviance - saturated.chance * Math.max(0, saturated.size - size))
    : 0;
}

/** A path that ends on its minimum goes on for at most as many points again, while there are edges left to enter. */
function mayGoOn({ path, variables, guard }: Scorable, last: ScoredPoint, options: Options): boolean {
  const isOpenEnded = options.score === 'calibrated' || (options.score === 'refit' && options.penalty === 'adaptive');
  const pairs = guard?.pairs ?? (variables.length * (variables.length - 1)) / 2;
  return isOpenEnded && path.length > 1 && path.length < 2 * options.lambdas && last.edges < pairs;
}

const guardCosts = new WeakMap<Guard, number[]>();

/**
 * Φ⁻¹(1 − q i / 2P)², the Benjamini–Hochberg threshold of the i-th edge. The view selects too, and has no kernels, so
 * this is Acklam's formula for the tail. Wherever it exceeds ln 10, the least that an edge costs, it is good to 10⁻⁵.
 */
function guardCost({ falseDiscoveryRate, pairs }: Guard, rank: number): number {
  const t = Math.sqrt(-2 * Math.log(Math.min(0.5, (falseDiscoveryRate * rank) / (2 * pairs))));
  const polynomial = (coefficients: readonly number[]): number => coefficients.reduce((sum, next) => sum * t + next);
  return (polynomial(TAIL_NUMERATOR) / polynomial(TAIL_DENOMINATOR)) ** 2;
}

const TAIL_NUMERATOR = [
  -7.784894002430293e-3, -3.223964580411365e-1, -2.400758277161838, -2.549732539343734, 4.374664141464968,
  2.938163982698783,
];
const TAIL_DENOMINATOR = [7.784695709041462e-3, 3.224671290700398e-1, 2.445134137142996, 3.754408661907416, 1];
