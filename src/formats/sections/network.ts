import { CENTRALITIES } from '../../core/network/centrality';
import { pairKey } from '../edge-weights';
import { networksOf, type Result, type ResultEdge } from '../result';
import { counted, decimal, percent, whole } from '../text';
import { tallyText } from './resampling';
import { bySize, MEASURES, range, type Section, titled } from './section';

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
