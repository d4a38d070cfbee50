// A result as tables of text, for the terminal and the report alike.
import { CENTRALITIES } from '../core/network/centrality';
import { pairKey } from './edge-weights';
import { type DifferenceResult, networksOf, type Result, type ResultEdge, type ResultTally } from './result';
import { counted, decimal, percent, rounded, whole } from './text';

export interface Section {
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
  readonly header: readonly string[];
  /** How many columns, from the left, hold words; the rest hold numbers. */
  readonly textColumns: number;
  /** The most telling first, so that a long table can be cut. */
  readonly rows: readonly (readonly string[])[];
}

const MEASURES: Readonly<Record<DifferenceResult['measure'], string>> = {
  strength: 'Strength',
  expectedInfluence: 'Expected influence',
  closeness: 'Closeness',
  betweenness: 'Betweenness',
  weight: 'Weight',
};

export function edgeSection({ edges, groups = [], bootstrap, selected, best }: Result): Section {
  const weights = groups.map((group) => new Map(group.edges.map((edge) => [pairKey(edge), edge.weight])));
  const hasIntervals = bootstrap !== undefined && selected === best;
  const intervalOf = ({ lower, upper, inclusion }: ResultEdge): string[] => [
    range(lower, upper),
    inclusion === undefined ? '–' : percent(inclusion),
  ];
  return {
    title: 'Edges',
    caption: [
      'Partial correlations, strongest first.',
      ...(groups.length ? ['The average weights the groups by their rows.'] : []),
      ...(hasIntervals ? [tallyText(bootstrap, 'resample'), 'The intervals are not tests against zero.'] : []),
    ].join(' '),
    header: [
      'Source',
      'Target',
      ...groups.map(({ name }) => name),
      groups.length ? 'Average' : 'Weight',
      ...(hasIntervals ? ['95% interval', 'Included'] : []),
    ],
    textColumns: 2,
    rows: bySize(edges, ({ weight }) => weight).map((edge) => [
      edge.source,
      edge.target,
      ...weights.map((group) => decimal(group.get(pairKey(edge)))),
      decimal(edge.weight),
      ...(hasIntervals ? intervalOf(edge) : []),
    ]),
  };
}

export function nodeSections(result: Result): Section[] {
  return networksOf(result).map(({ name, variables }) => ({
    title: titled('Centrality', name),
    caption: 'Variables by strength. Predictability is the share of latent variance that the others explain.',
    header: ['Variable', 'Community', ...CENTRALITIES.map((measure) => MEASURES[measure]), 'Bridge', 'Predictability'],
    textColumns: 2,
    rows: bySize(variables, ({ strength }) => strength).map((variable) => [
      variable.name,
      variable.community ?? '–',
      decimal(variable.strength),
      decimal(variable.expectedInfluence),
      variable.closeness?.toPrecision(3) ?? '–',
      String(Number(variable.betweenness.toFixed(1))),
      decimal(variable.bridgeStrength),
      decimal(variable.predictability, 2),
    ]),
  }));
}

export function correlationSections(result: Result): Section[] {
  return networksOf(result).flatMap(({ name, correlationEdges: edges }) => {
    if (!edges) return [];
    const removed = edges.filter(({ direct }) => !direct).length;
    return {
      title: titled('Plain correlations', name),
      caption: `${counted(edges.length, 'pair')} at the threshold or above. Conditioning on the others removes ${whole(removed)}.`,
      header: ['Source', 'Target', 'Link', 'Correlation'],
      textColumns: 3,
      rows: bySize(edges, ({ correlation }) => correlation).map(({ source, target, direct, correlation }) => [
        source,
        target,
        direct ? 'direct' : 'indirect',
        decimal(correlation),
      ]),
    };
  });
}

export function stabilitySections({ stability }: Result): Section[] {
  return (stability?.groups ?? []).map(({ name, curves }) => ({
    title: titled('Stability', name),
    caption: `The CS coefficient is the largest share of rows that can be dropped while a centrality keeps its order. ${tallyText(stability as ResultTally, 'subsample')}`,
    header: ['Centrality', 'Reading', 'CS'],
    textColumns: 2,
    rows: CENTRALITIES.map((measure) => {
      const { coefficient } = curves[measure];
      return [MEASURES[measure], readingOf(coefficient), decimal(coefficient, 2)];
    }),
  }));
}

export function comparisonSections({ comparison }: Result): Section[] {
  if (!comparison) return [];
  const { groups, structure, globalStrength, strengths, edges } = comparison;
  const title = `${groups[0]} against ${groups[1]}`;
  return [
    {
      title,
      caption: `Global strength is ${decimal(strengths[0])} against ${decimal(strengths[1])}. ${tallyText(comparison, 'permutation')}`,
      header: ['Test', 'Statistic', 'p'],
      textColumns: 1,
      rows: [
        ['Structure (largest difference)', decimal(structure.statistic), rounded(structure.p)],
        ['Global strength', decimal(globalStrength.statistic), rounded(globalStrength.p)],
      ],
    },
    {
      title: `${title}, edge by edge`,
      caption: 'First minus second, smallest p first, with Holm’s and the false-discovery adjustment.',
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

export function differenceSections({ differences }: Result): Section[] {
  if (!differences) return [];
  const rows = differences.map(({ group, measure, first, second, lower, upper, differs }) => [
    first.join(' – '),
    second.join(' – '),
    titled(MEASURES[measure], group),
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

function readingOf(coefficient: number | null): string {
  if (coefficient === null) return 'does not vary';
  return coefficient >= 0.5 ? 'good' : coefficient >= 0.25 ? 'usable' : 'too unstable to interpret';
}

function titled(title: string, group: string): string {
  return group ? `${title} in ${group}` : title;
}

function range(lower: number | null | undefined, upper: number | null | undefined, digits?: number): string {
  return typeof lower === 'number' ? `${decimal(lower, digits)} to ${decimal(upper, digits)}` : '–';
}

function bySize<T>(items: readonly T[], sizeOf: (item: T) => number): T[] {
  return items.toSorted((a, b) => Math.abs(sizeOf(b)) - Math.abs(sizeOf(a)));
}
