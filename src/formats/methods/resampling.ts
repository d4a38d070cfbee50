import { type Analysis, currentComparisons, currentResamplings, showsBest } from '../../core/analysis';
import { entriesOf } from '../../core/network/centrality';
import { applicable } from '../../core/resampling/rankings';
import type { Comparison, Stability } from '../../core/resampling/types';
import { FEWEST_SUBSAMPLES, holmWarning, SIGNIFICANCE } from '../../core/resampling/verdict';
import { MEASURE_TEXT } from '../../core/view-choices';
import { groupLabel } from '../../table/wording';
import { counted, listed, whole } from '../../wording';
import { hasGroups } from '../result';
import { tallyText } from '../sections/resampling';
import { decimal, percent, rounded } from '../text';
import { cite } from './references';

type Label = (group: string) => string;

/** Sentences on the bootstrap, the stability check and the comparison of groups, with what the last two found. */
export function resamplingSentences(analysis: Analysis, communities: readonly string[]): string[] {
  const { bootstrap, stability } = currentResamplings(analysis);
  const { clusters } = analysis.estimate;
  const units = (clusters ? 'whole clusters' : 'rows') + (hasGroups(analysis) && !clusters ? ' within groups' : '');
  const label: Label = (name) => groupLabel(analysis.settings.group, name);
  const sentences: string[] = [];
  if (bootstrap) {
    sentences.push(
      `The accuracy of the edges was assessed by a nonparametric bootstrap of ${units} (${cite('accuracy')}), which repeated the whole estimation in each resample and gave inclusion shares and 95% percentile intervals; these are not tests against zero.`,
      tallyText(bootstrap, 'resample'),
      'Two edges, or two nodes’ centralities, were taken to differ when the 95% interval of their difference left out zero, with no adjustment for the number of tests.',
    );
  }
  if (stability) {
    const [least, most] = [Math.min(...stability.dropShares), Math.max(...stability.dropShares)];
    sentences.push(
      `The stability of the centralities was assessed by dropping ${percent(least)} to ${percent(most)} of the ${units.replace('whole ', '')} (${cite('accuracy')}); the CS coefficient is the largest share at which over 95% of subsamples correlated above 0.7 with the full sample.`,
      tallyText(stability, 'subsample'),
      ...coefficientSentences(stability, communities, label),
    );
  }
  for (const comparison of currentComparisons(analysis)) sentences.push(...comparisonSentences(comparison, label));
  if (sentences.length && !showsBest(analysis)) {
    sentences.unshift(
      'Resampling chose λ by eBIC each time, so the following describes the network at the eBIC minimum, not the one that we chose by hand, whose edges have no intervals.',
    );
  }
  return sentences;
}

function coefficientSentences(stability: Stability, communities: readonly string[], label: Label): string[] {
  if (stability.done < FEWEST_SUBSAMPLES) return ['These are too few to give CS coefficients.'];
  const each = stability.groups.flatMap(({ name, curves }) => {
    const values = entriesOf(applicable(curves, stability, communities)).flatMap(([measure, { coefficient }]) =>
      coefficient === null ? [] : `${decimal(coefficient, 2)} for ${MEASURE_TEXT[measure].label.toLowerCase()}`,
    );
    return values.length ? `${name ? `For ${label(name)} the` : 'The'} CS coefficient was ${listed(values)}.` : [];
  });
  return each.length
    ? [...each, 'A centrality with a coefficient under 0.25 is too unstable to rank the nodes by.']
    : [];
}

function comparisonSentences(comparison: Comparison, label: Label): string[] {
  const { groups, permuted, structure, globalStrength, strengths, edges } = comparison;
  const shuffled = {
    rows: 'their labels',
    clusters: 'the labels of whole clusters',
    'within-clusters': 'their labels within each cluster, as a paired test',
  }[permuted ?? 'rows'];
  const passing = (adjusted: 'holm' | 'fdr'): string =>
    whole(edges.filter((edge) => edge[adjusted] <= SIGNIFICANCE).length);
  return [
    `The groups ${groups.map(label).join(' and ')} were compared by permuting ${shuffled} (${cite('comparison')}).`,
    tallyText(comparison, 'permutation'),
    `The largest difference in an edge was ${decimal(structure.statistic)} (p = ${rounded(structure.p)}), and global strength was ${decimal(strengths[0])} against ${decimal(strengths[1])} (p = ${rounded(globalStrength.p)}).`,
    ...(edges.length
      ? [
          `Of ${counted(edges.length, 'edge')} tested singly, ${passing('holm')} differed at the ${SIGNIFICANCE} level with Holm’s adjustment and ${passing('fdr')} with the false-discovery one.`,
        ]
      : []),
    holmWarning(comparison),
  ].filter((sentence) => sentence !== undefined);
}
