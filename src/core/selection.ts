import type { Options } from './options';
import type { Estimate, FittedPoint } from './types';

const POINTS_PAST_BEST = 6;
const COSTS_ABOVE_BEST = 10;

/** The part of an estimate that selection reads. */
export type Scorable = Pick<Estimate, 'sampleSize' | 'path'> & { readonly variables: { readonly length: number } };

/** What one edge adds to eBIC: ln n + 4γ ln d. */
export function edgeCost({ sampleSize, variables }: Omit<Scorable, 'path'>, gamma: number): number {
  return Math.log(sampleSize) + 4 * gamma * Math.log(variables.length);
}

export function ebic(estimate: Omit<Scorable, 'path'>, point: FittedPoint, gamma: number): number {
  return point.deviance + edgeCost(estimate, gamma) * point.size;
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

/** Whether the rest of the grid can be skipped. The penalised score has humps, so it never can. */
export function canStop(
  estimate: Scorable,
  { gamma, score, fullPath }: Pick<Options, 'gamma' | 'score' | 'fullPath'>,
): boolean {
  if (fullPath || score === 'penalized') return false;
  const index = bestPoint(estimate, gamma);
  if (index < 0 || estimate.path.length - 1 - index < POINTS_PAST_BEST) return false;
  const [best, last] = [estimate.path[index], estimate.path.findLast((point) => point.converged)] as FittedPoint[];
  return ebic(estimate, last, gamma) - ebic(estimate, best, gamma) > COSTS_ABOVE_BEST * edgeCost(estimate, gamma);
}
