import { type Analysis, isStale } from '../../core/analysis';
import type { Bootstrap, Comparison, Stability, Tally } from '../../core/resampling/types';
import type { Figure, FigureContext } from '../svg';
import { counted, formatCount, formatNumber, formatPercent } from '../text';
import { contendersOf } from './contenders';
import { differencesFigure } from './differences';
import { forestFigure } from './forest';
import { intervalsFigure } from './intervals';
import { edgeIntervals, formatP, NOT_A_TEST, pairName, rankedDifferences, SIGNIFICANCE } from './readings';
import { stabilityFigure } from './stability';

const MOST_ROWS = 150;

/** The figures of every resampling that describes this model. */
export function trustFigures(analysis: Analysis, context: FigureContext): Figure[] {
  const { bootstrap, stability, comparison } = analysis.resampling;
  const holds = <Result extends Tally>(result?: Result): result is Result =>
    result !== undefined && result.done > result.failed && !isStale(result, analysis);
  return [
    ...(holds(bootstrap) ? bootstrapFigures(bootstrap, context) : []),
    ...(holds(stability) ? stabilityFigures(stability, context) : []),
    ...(holds(comparison) && comparison.edges.length ? [comparisonFigure(comparison, context)] : []),
  ];
}

/** Names a figure after its group, when there are several. */
function ofGroup(groups: readonly { name: string }[], at: number, name: string, title: string): Omit<Figure, 'svg'> {
  return groups.length > 1 ? { name: `${name}-${at + 1}`, title: `${title} in ${groups[at].name}` } : { name, title };
}

function bootstrapFigures({ groups, names, done, failed }: Bootstrap, context: FigureContext): Figure[] {
  return groups.flatMap((group, at) => {
    const edges = edgeIntervals(group, names, false);
    if (!edges.length) return [];
    const rows = edges
      .slice(0, MOST_ROWS)
      .sort((a, b) => b.weight - a.weight)
      .map(({ pair, weight, lower, upper, inclusion }) => {
        return { label: pairName(pair), value: weight, lower, upper, marked: true, note: formatPercent(inclusion) };
      });
    const cut = edges.length > MOST_ROWS ? ` The strongest ${MOST_ROWS} of ${formatCount(edges.length)} edges.` : '';
    const caption = [`From ${counted(done - failed, 'resample')}.${cut}`, NOT_A_TEST];
    const labelled = ofGroup(groups, at, 'intervals', 'Edge weights with 95% bootstrap intervals');
    const figures = [{ ...labelled, svg: forestFigure({ ...labelled, noteTitle: 'Kept', rows, caption }, context) }];
    if (cut) {
      const { svg } = intervalsFigure({ edges, height: 320 }, context);
      figures.push({ ...ofGroup(groups, at, 'all-intervals', 'The intervals of all edges'), svg });
    }
    for (const [compared, name, title] of [
      ['weight', 'edge-differences', 'Difference tests of edge weights'],
      ['strength', 'strength-differences', 'Difference tests of node strength'],
    ] as const) {
      const contenders = contendersOf(group, names, compared);
      if (contenders.all.length < 2 || !group.edgeSamples.length) continue;
      figures.push({ ...ofGroup(groups, at, name, title), svg: differencesFigure(contenders, context).svg });
    }
    return figures;
  });
}

function stabilityFigures({ groups, dropShares }: Stability, context: FigureContext): Figure[] {
  return groups.map(({ curves }, at) => ({
    ...ofGroup(groups, at, 'stability', 'Stability of centrality as rows are dropped'),
    svg: stabilityFigure({ dropShares, curves }, context),
  }));
}

function comparisonFigure(comparison: Comparison, context: FigureContext): Figure {
  const { groups, structure, globalStrength, edges, done, failed } = comparison;
  const title = `Edge weights in ${groups[0]} minus those in ${groups[1]}`;
  const rows = rankedDifferences(comparison)
    .slice(0, MOST_ROWS)
    .sort((a, b) => b.difference - a.difference)
    .map(({ source, target, difference, holm }) => ({
      label: pairName([source, target]),
      value: difference,
      lower: 0,
      upper: difference,
      marked: holm <= SIGNIFICANCE,
      note: formatP(holm),
    }));
  const cut = edges.length > MOST_ROWS ? ` The ${MOST_ROWS} smallest p of ${formatCount(edges.length)} edges.` : '';
  const caption = [
    `From ${counted(done - failed, 'permutation')}. A dot is filled where Holm’s p is at most ${SIGNIFICANCE}.${cut}`,
    `Structure: M = ${formatNumber(structure.statistic, 3)}, p = ${formatP(structure.p)}. ` +
      `Global strength: S = ${formatNumber(globalStrength.statistic, 3)}, p = ${formatP(globalStrength.p)}.`,
  ];
  return { name: 'comparison', title, svg: forestFigure({ title, noteTitle: 'Holm p', rows, caption }, context) };
}
