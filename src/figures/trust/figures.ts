import { type Analysis, isStale } from '../../core/analysis';
import type { Bootstrap, Comparison, Stability, Tally } from '../../core/resampling/types';
import { append, appendText, createSvg, type Figure, type FigureContext, svgNode, translate } from '../svg';
import { counted, formatCount, formatNumber, formatPercent, shorten } from '../text';
import { contendersOf } from './contenders';
import { DIFFERENCE_RULE, differencesFigure } from './differences';
import { forestFigure } from './forest';
import { intervalsFigure } from './intervals';
import { edgeIntervals, formatP, NOT_A_TEST, pairName, rankedDifferences, SIGNIFICANCE } from './readings';
import { STABILITY_KEY, stabilityFigure } from './stability';

const MOST_ROWS = 150;
const [MARGIN, HEADING, LINE] = [8, 28, 15];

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

/** Sets a drawing under its title, with a caption, so that the file explains itself. */
function framed(
  named: Omit<Figure, 'svg'>,
  drawing: SVGSVGElement,
  caption: readonly string[],
  context: FigureContext,
): Figure {
  const bottom = HEADING + Number(drawing.getAttribute('height'));
  const width = context.width + 2 * MARGIN;
  const svg = createSvg({ ...context, width }, bottom + LINE * caption.length + 10, named.title);
  appendText(svg, shorten(named.title, context.width, 12), MARGIN, 14, { 'font-weight': 'bold' });
  const body = append(svg, 'g', { transform: translate(MARGIN, HEADING) });
  body.node()?.append(...drawing.childNodes);
  caption.forEach((line, at) =>
    appendText(svg, line, MARGIN, bottom + 10 + LINE * at, { fill: context.palette.muted }),
  );
  return { ...named, svg: svgNode(svg) };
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
    const source = `From ${counted(done - failed, 'resample')}.`;
    const figure = (name: string, title: string, svg: SVGSVGElement, caption: readonly string[]): Figure =>
      framed(ofGroup(groups, at, name, title), svg, caption, context);

    const cut = edges.length > MOST_ROWS ? ` The strongest ${MOST_ROWS} of ${formatCount(edges.length)} edges.` : '';
    const figures = [
      figure('intervals', 'Edge weights with 95% bootstrap intervals', forestFigure(rows, 'Kept', context), [
        source + cut,
        NOT_A_TEST,
      ]),
    ];
    if (cut) {
      const { svg } = intervalsFigure({ edges, height: 320 }, context);
      figures.push(figure('all-intervals', 'All edge weights with 95% bootstrap intervals', svg, [source, NOT_A_TEST]));
    }
    for (const [compared, name, title] of [
      ['weight', 'edge-differences', 'Difference tests of edge weights'],
      ['strength', 'strength-differences', 'Difference tests of node strength'],
    ] as const) {
      const contenders = contendersOf(group, names, compared);
      if (contenders.all.length < 2 || !group.edgeSamples.length) continue;
      figures.push(figure(name, title, differencesFigure(contenders, context).svg, [source, DIFFERENCE_RULE]));
    }
    return figures;
  });
}

function stabilityFigures({ groups, dropShares, done }: Stability, context: FigureContext): Figure[] {
  return groups.map(({ curves }, at) => {
    const named = ofGroup(groups, at, 'stability', 'Stability of centrality');
    return framed(
      named,
      stabilityFigure({ dropShares, curves }, context),
      [`From ${counted(done, 'subsample')}.`, STABILITY_KEY],
      context,
    );
  });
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
  return framed({ name: 'comparison', title }, forestFigure(rows, 'Holm p', context), caption, context);
}
