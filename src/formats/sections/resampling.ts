import { entriesOf } from '../../core/network/centrality';
import { FEWEST_SUBSAMPLES, holmWarning, PERMUTED, verdictOf } from '../../core/resampling/verdict';
import { groupLabel } from '../../table/wording';
import { counted, pairName, whole } from '../../wording';
import { comparisonsIn } from '../resampling-result';
import type { ComparisonResult, Result, ResultTally } from '../result';
import { decimal, rounded } from '../text';
import { bySize, measureName, range, type Section, titled } from './section';

export function stabilitySections(result: Result): Section[] {
  const { stability } = result;
  if (!stability) return [];
  const few = stability.done < FEWEST_SUBSAMPLES ? ` A reading needs ${FEWEST_SUBSAMPLES} or more.` : '';
  return stability.groups.map(({ name, curves }) => ({
    title: titled('Stability', result, name),
    caption: `The CS coefficient is the largest share of rows that can be dropped while a centrality keeps its order. ${tallyText(stability, 'subsample')}${few}`,
    header: ['Centrality', 'Reading', 'CS'],
    textColumns: 2,
    rows: entriesOf(curves).map(([measure, { coefficient }]) => [
      measureName(measure),
      verdictOf(coefficient, stability.done),
      decimal(few ? null : coefficient, 2),
    ]),
  }));
}

/** For each pair of groups, its overall tests and then its edges. */
export function comparisonSections(result: Result): Section[] {
  return comparisonsIn(result).flatMap((comparison) => pairSections(comparison, result));
}

function pairSections(comparison: ComparisonResult, result: Result): Section[] {
  const { groups, structure, globalStrength, strengths, edges } = comparison;
  const title = groups.map((name) => groupLabel(result.groupedBy, name)).join(' against ');
  return [
    {
      title,
      caption: `${comparison.permuted ? `${PERMUTED[comparison.permuted]} ` : ''}Global strength is ${decimal(strengths[0])} against ${decimal(strengths[1])}. ${tallyText(comparison, 'permutation')}`,
      header: ['Test', 'Statistic', 'p'],
      textColumns: 1,
      rows: [
        ['Structure (largest difference)', decimal(structure.statistic), rounded(structure.p)],
        ['Global strength', decimal(globalStrength.statistic), rounded(globalStrength.p)],
      ],
    },
    {
      title: `${title}, edge by edge`,
      caption:
        `First minus second, smallest p first, with Holm’s and the false-discovery adjustment. ${holmWarning(comparison) ?? ''}`.trimEnd(),
      header: ['Source', 'Target', 'Difference', 'p', 'Holm', 'FDR'],
      textColumns: 2,
      rows: bySize(edges, ({ difference }) => difference)
        .sort((a, b) => a.p - b.p)
        .map(({ source, target, difference, p, holm, fdr }) => [
          source,
          target,
          decimal(difference),
          ...[p, holm, fdr].map((value) => decimal(value, 4)),
        ]),
    },
  ];
}

export function differenceSections(result: Result): Section[] {
  const { differences } = result;
  if (!differences) return [];
  const rows = differences.map(({ group, measure, first, second, lower, upper, differs }) => [
    pairName(first),
    pairName(second),
    titled(measureName(measure), result, group),
    differs ? 'yes' : 'no',
    range(lower, upper, measure === 'closeness' ? 6 : 3),
  ]);
  const caption = 'Two values differ when the bootstrap interval of first minus second leaves out zero.';
  const header = ['First', 'Second', 'Measure', 'Differ', '95% interval'];
  return [{ title: 'Difference tests', caption, header, textColumns: 4, rows }];
}

/** "This rests on 1,000 resamples (seed 1); 3 needed a repaired matrix." */
export function tallyText({ seed, requested, done, repaired, degenerate, failed }: ResultTally, noun: string): string {
  const troubles = [
    [repaired, 'needed a repaired matrix'],
    [degenerate, 'had a pair that could not be estimated'],
    [failed, 'gave no network'],
  ] as const;
  const met = troubles.filter(([count]) => count > 0).map(([count, what]) => `; ${whole(count)} ${what}`);
  const stopped = done < requested ? `, stopped short of ${whole(requested)}` : '';
  return `This rests on ${counted(done, noun)} (seed ${seed}${stopped})${met.join('')}.`;
}
