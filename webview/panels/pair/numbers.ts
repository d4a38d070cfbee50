import { type Analysis, shownIndex, shownPoint } from '../../../src/core/analysis';
import { pairCode, weightsAt } from '../../../src/core/network/edges';
import { bestPoint } from '../../../src/core/selection';
import type { Estimator, PairDetail } from '../../../src/core/types';
import { currentBootstrap } from '../../../src/figures/network/panes';
import { formatNumber } from '../../../src/figures/text';
import { priorOf } from './prior';

export const ESTIMATORS: Readonly<Record<Estimator, { readonly name: string; readonly text: string }>> = {
  polychoric: {
    name: 'Polychoric',
    text: 'Both variables are ordinal. Each is taken as a normal quantity cut into levels, and this is the correlation of the two quantities.',
  },
  'rank-polyserial': {
    name: 'Polyserial, on ranks',
    text: 'The ordinal variable is taken as a normal quantity cut into levels. This is its correlation with the other’s ranks, put on a normal scale, so skew and outliers do no harm.',
  },
  polyserial: {
    name: 'Polyserial',
    text: 'The ordinal variable is taken as a normal quantity cut into levels. This is its correlation with the other’s values, which are taken as normal.',
  },
  'spearman-sine': {
    name: 'Rank-based',
    text: 'Both variables are continuous. Spearman’s ρ of their ranks is put on the normal scale as 2 sin(πρ/6), so skew and outliers do no harm.',
  },
  spearman: { name: 'Spearman', text: 'The correlation of the two variables’ ranks.' },
  pearson: { name: 'Pearson', text: 'The correlation of the values themselves, with words as 1, 2, 3 and so on.' },
};

/** What one group's network says about a pair. */
export interface PairNumbers {
  readonly group: string;
  /** Undefined until the rows have been looked at, and for a matrix. */
  readonly detail?: PairDetail;
  /** Null when the pair cannot be estimated. */
  readonly marginal: number | null;
  /** What the network was fitted to, where repairing the matrix moved it. */
  readonly repaired?: number;
  /** Undefined while there is no network; 0 for no edge. */
  readonly partial?: number;
  readonly interval?: { readonly lower: number; readonly upper: number; readonly inclusion: number };
}

export function pairNumbers(
  analysis: Analysis,
  pair: readonly [string, string],
  details: readonly (PairDetail | undefined)[],
): PairNumbers[] {
  const { estimate, settings } = analysis;
  const [i, j] = pair.map((name) => estimate.variables.findIndex((variable) => variable.name === name));
  const code = pairCode(i, j, estimate.variables.length);
  const networks = shownPoint(analysis)?.networks;
  // Resamples are selected by eBIC, so their intervals say nothing of another point on the path.
  const atBest = shownIndex(analysis) === bestPoint(estimate, settings.options.gamma);
  const bootstrap = atBest ? currentBootstrap(analysis) : undefined;
  return estimate.groups.map(({ name, correlation }, group) => {
    const detail = details[group];
    const marginal = detail ? detail.correlation : correlation[code];
    const resampled = bootstrap?.groups[group];
    const at = resampled?.pairs.indexOf(code) ?? -1;
    return {
      group: name,
      detail,
      marginal,
      repaired: marginal !== null && Math.abs(marginal - correlation[code]) >= 5e-4 ? correlation[code] : undefined,
      partial: networks && weightsAt(networks[group], Int32Array.of(code))[0],
      interval:
        resampled && at >= 0
          ? { lower: resampled.lower[at], upper: resampled.upper[at], inclusion: resampled.inclusion[at] }
          : undefined,
    };
  });
}

/** The two correlations in a sentence or two. */
export function readingOf(
  { settings, estimate }: Analysis,
  pair: readonly [string, string],
  numbers: PairNumbers,
): string {
  const { marginal, partial } = numbers;
  const [first, second] = pair.map((name) => estimate.variables.find((variable) => variable.name === name));
  if (partial === undefined || !first || !second) return 'There is no network yet.';
  if (priorOf(settings.edgeWeights, pair) === 'forbid') return 'No edge, because you forbade it.';
  if (marginal === null) return 'No edge: this pair’s correlation cannot be estimated.';
  if (partial === 0) {
    return Math.abs(marginal) < 0.1
      ? 'No edge: the two are hardly correlated, alone or with the other variables held fixed.'
      : `No edge: the other variables account for their correlation of ${formatNumber(marginal)}, or leave too little of it to tell from chance.`;
  }
  const side = ({ name, levels }: typeof first, higher: boolean): string => {
    const level = levels?.at(higher ? -1 : 0);
    const plain = `${higher ? 'higher' : 'lower'} ${name}`;
    return level === undefined || !Number.isNaN(Number(level)) ? plain : `${plain} (towards “${level}”)`;
  };
  const turned = marginal * partial < 0 && Math.abs(marginal) >= 0.05 ? ' Alone, they go the other way.' : '';
  return `A direct link: with the other variables held fixed, ${side(first, true)} goes with ${side(second, partial > 0)}.${turned}`;
}
