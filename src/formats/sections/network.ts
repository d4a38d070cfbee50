import { mean } from '../../aggregates';
import { BRIDGES, CENTRALITIES } from '../../core/network/centrality';
import { LEAST_CORRELATION, LEAST_OVERLAP } from '../../core/network/redundancy';
import { groupLabel } from '../../table/wording';
import { pairKey } from '../../core/settings';
import { counted, finePercent, whole } from '../../wording';
import { densityOf } from '../overview';
import { networksOf, type Result, type ResultEdge, type ResultPair, type ResultVariable } from '../result';
import { decimal } from '../text';
import { tallyText } from './resampling';
import { bySize, measureName, range, type Section, titled } from './section';

const UNSIGNED = 'A value between bars has no sign, since a variable of the pair has unordered categories.';
const INTERVAL_HEADER = ['95% interval', 'Kept'];

/** The edges with each group's weight, and after a bootstrap each group's own intervals. */
export function edgeSections(result: Result): Section[] {
  const { edges, groups = [], bootstrap, selected, best } = result;
  const weights = groups.map((group) => new Map(group.edges.map((edge) => [pairKey(edge), edge.weight])));
  const hasIntervals = bootstrap !== undefined && selected === best;
  const resampled = hasIntervals
    ? [
        tallyText(bootstrap, 'resample'),
        'Kept is the share of them with the edge. The intervals are not tests against zero.',
      ]
    : [];
  const all = {
    title: 'Edges',
    caption: [
      'Partial correlations, strongest first.',
      ...signNote(edges),
      ...(groups.length ? ['The average weights the groups by their rows.'] : []),
      ...resampled,
      ...(bootstrap && !hasIntervals
        ? ['The bootstrap is of the network with the lowest eBIC, so these have no intervals.']
        : []),
    ].join(' '),
    header: [
      'Source',
      'Target',
      ...groups.map(({ name }) => groupLabel(result.groupedBy, name)),
      groups.length ? 'Average' : 'Weight',
      ...(hasIntervals ? INTERVAL_HEADER : []),
    ],
    textColumns: 2,
    rows: bySize(edges, ({ weight }) => weight).map((edge) => [
      edge.source,
      edge.target,
      ...weights.map((group) => valueCell(edge, group.get(pairKey(edge)))),
      valueCell(edge, edge.weight),
      ...(hasIntervals ? intervalCells(edge) : []),
    ]),
  };
  const each = (hasIntervals ? groups : []).map(({ name, edges: own }) => ({
    title: titled('Edges', result, name),
    caption: ['This group’s own weights and intervals.', ...signNote(own)].join(' '),
    header: ['Source', 'Target', 'Weight', ...INTERVAL_HEADER],
    textColumns: 2,
    rows: bySize(own, ({ weight }) => weight).map((edge) => [
      edge.source,
      edge.target,
      valueCell(edge, edge.weight),
      ...intervalCells(edge),
    ]),
  }));
  return [all, ...each];
}

/** The figures that describe each network as a whole. */
export function densitySection(result: Result): Section {
  return {
    title: 'The network in figures',
    caption: 'Density is the share of all pairs that are an edge. Global strength is the sum of the edges’ sizes.',
    header: [
      result.groups ? (result.groupedBy ?? 'Group') : '',
      'Rows',
      'Edges',
      'Negative',
      'Density',
      'Mean size',
      'Global strength',
      'Mean predictability',
    ],
    textColumns: 1,
    rows: networksOf(result).map(({ name, rows, edges, variables }) => {
      const { density, meanWeight } = densityOf(
        edges.map(({ weight }) => weight),
        variables.length,
      );
      return [
        name || 'All rows',
        whole(rows),
        whole(edges.length),
        whole(edges.filter(({ weight }) => weight < 0).length),
        finePercent(density),
        decimal(edges.length ? meanWeight : null),
        decimal(edges.length ? meanWeight * edges.length : 0),
        decimal(mean(variables.map(({ predictability }) => predictability)), 2),
      ];
    }),
  };
}

export function nodeSections(result: Result): Section[] {
  return [...centralitySections(result), ...bridgeSections(result)];
}

function centralitySections(result: Result): Section[] {
  return networksOf(result).map(({ name, variables }) => ({
    title: titled('Centrality', result, name),
    caption: `Variables by strength. ${influenceNote(result)}Predictability is the share of latent variance that the others explain.`,
    header: ['Variable', 'Community', ...CENTRALITIES.map(measureName), 'Predictability'],
    textColumns: 2,
    rows: bySize(variables, ({ strength }) => strength).map((variable) => [
      variable.name,
      variable.community ?? '–',
      decimal(variable.strength),
      influenceCell(variable, variable.expectedInfluence),
      variable.closeness?.toPrecision(3) ?? '–',
      String(Number(variable.betweenness.toFixed(1))),
      decimal(variable.predictability, 2),
    ]),
  }));
}

function bridgeSections(result: Result): Section[] {
  return networksOf(result).flatMap(({ name, variables }) => {
    const bridging = variables.filter(({ bridgeStrength }) => bridgeStrength > 0);
    if (!bridging.length) return [];
    return {
      title: titled('Bridges', result, name),
      caption: `Sums over the edges to other communities. ${influenceNote(result)}A variable with no such edge is not listed.`,
      header: ['Variable', 'Community', ...BRIDGES.map(measureName)],
      textColumns: 2,
      rows: bySize(bridging, ({ bridgeStrength }) => bridgeStrength).map((variable) => [
        variable.name,
        variable.community ?? '–',
        decimal(variable.bridgeStrength),
        influenceCell(variable, variable.bridgeExpectedInfluence),
      ]),
    };
  });
}

export function redundancySections({ redundant }: Result): Section[] {
  if (!redundant.length) return [];
  const rows = redundant.map(({ source, target, overlap, correlation }) => [
    source,
    target,
    decimal(overlap),
    decimal(correlation),
  ]);
  const caption = `These pairs have a weighted topological overlap of ${LEAST_OVERLAP} or more and a correlation of ${LEAST_CORRELATION} or more in size. If two of them measure the same thing, leave one out: their edge raises the centrality of both.`;
  return [
    {
      title: 'Possibly redundant',
      caption,
      header: ['Variable', 'With', 'Overlap', 'Correlation'],
      textColumns: 2,
      rows,
    },
  ];
}

export function linkSections(result: Result): Section[] {
  const { links = [] } = result;
  return links.flatMap(({ name, group, direct, threshold, indirect }) => {
    const hasIntervals = direct.some(({ lower }) => lower !== undefined);
    return [
      {
        title: titled(`Direct links of ${name}`, result, group),
        caption: [`${counted(direct.length, 'edge')}, with all other variables held fixed.`, ...signNote(direct)].join(
          ' ',
        ),
        header: ['Variable', 'Correlation', 'Weight', ...(hasIntervals ? INTERVAL_HEADER : [])],
        textColumns: 1,
        rows: direct.map((link) => [
          link.target,
          valueCell(link, link.correlation),
          valueCell(link, link.weight),
          ...(hasIntervals ? intervalCells(link) : []),
        ]),
      },
      {
        title: titled(`Indirect links of ${name}`, result, group),
        caption: [
          `${counted(indirect.length, 'variable')} with no edge to it and a correlation of ${threshold} or more in size.`,
          ...signNote(indirect),
        ].join(' '),
        header: ['Variable', 'Through', 'Correlation'],
        textColumns: 2,
        rows: indirect.map((link) => [
          link.target,
          link.through.join(' – ') || '(no route)',
          valueCell(link, link.correlation),
        ]),
      },
    ];
  });
}

export function correlationSections(result: Result): Section[] {
  return networksOf(result).flatMap(({ name, correlationEdges: edges }) => {
    if (!edges) return [];
    const removed = edges.filter(({ direct }) => !direct).length;
    return {
      title: titled('Plain correlations', result, name),
      caption: [
        `${counted(edges.length, 'pair')} at the threshold or above. Conditioning on the others removes ${whole(removed)}.`,
        ...signNote(edges),
      ].join(' '),
      header: ['Source', 'Target', 'Link', 'Correlation'],
      textColumns: 3,
      rows: bySize(edges, ({ correlation }) => correlation).map((edge) => [
        edge.source,
        edge.target,
        edge.direct ? 'direct' : 'indirect',
        valueCell(edge, edge.correlation),
      ]),
    };
  });
}

/** A positive number would read as a direction, so one with no sign stands between bars. */
function valueCell({ signed }: ResultPair, value: number | null | undefined): string {
  return signed === false && typeof value === 'number' ? `|${decimal(value)}|` : decimal(value);
}

function signNote(pairs: readonly ResultPair[]): string[] {
  return pairs.some(({ signed }) => signed === false) ? [UNSIGNED] : [];
}

function intervalCells({ lower, upper, inclusion }: ResultEdge): string[] {
  return [range(lower, upper), inclusion === undefined ? '–' : finePercent(inclusion)];
}

function influenceCell({ kind }: ResultVariable, value: number): string {
  return decimal(kind === 'nominal' ? null : value);
}

function influenceNote({ variables }: Result): string {
  return variables.some(({ kind }) => kind === 'nominal')
    ? 'Expected influence leaves out the edges that have no sign. '
    : '';
}
