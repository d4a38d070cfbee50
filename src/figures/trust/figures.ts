import { type Analysis, currentResamplings, showsBest } from '../../core/analysis';
import { applicable } from '../../core/resampling/rankings';
import type { Bootstrap, Comparison, GroupBootstrap, Stability } from '../../core/resampling/types';
import { FEWEST_SUBSAMPLES, holmWarning, SIGNIFICANCE } from '../../core/resampling/verdict';
import { groupLabel } from '../../table/wording';
import { counted, pairName, whole } from '../../wording';
import type { NodeFacts } from '../node-facts';
import { append, appendText, createSvg, type Figure, type FigureContext, FONT_SIZE, svgNode, translate } from '../svg';
import { FONT_SLACK, formatNumber, formatPercent, wrapped } from '../text';
import { contendersOf } from './contenders';
import { BY_SIZE, DIFFERENCE_RULE, differencesFigure } from './differences';
import { forestFigure } from './forest';
import { intervalsFigure } from './intervals';
import { edgeIntervals, formatP, NOT_A_TEST, OTHER_POINT, rankedDifferences, UNSIGNED } from './readings';
import { STABILITY_KEY, type StabilityData, stabilityFigure } from './stability';

interface Captioned extends Figure {
  readonly caption: readonly string[];
}

const MOST_ROWS = 150;
const LINE = 15;

const DIFFERENCES = [
  { compared: 'weight', name: 'edge-differences', title: 'Difference tests of edge weights' },
  { compared: 'strength', name: 'strength-differences', title: 'Difference tests of node strength' },
  { compared: 'expectedInfluence', name: 'influence-differences', title: 'Difference tests of expected influence' },
  { compared: 'bridgeStrength', name: 'bridge-strength-differences', title: 'Difference tests of bridge strength' },
  {
    compared: 'bridgeExpectedInfluence',
    name: 'bridge-influence-differences',
    title: 'Difference tests of bridge expected influence',
  },
] as const;

/** The figures of every resampling that describes this model. */
export function trustFigures(analysis: Analysis, context: FigureContext, facts: NodeFacts): Figure[] {
  const { bootstrap, stability, comparison } = currentResamplings(analysis);
  const caveats = showsBest(analysis) ? [] : [OTHER_POINT];
  const label = (name: string): string => groupLabel(analysis.settings.group, name);
  return [
    ...(bootstrap
      ? byGroup(bootstrap.groups, label, (group) => bootstrapFigures(bootstrap, group, facts.communities, context))
      : []),
    ...(stability
      ? byGroup(stability.groups, label, ({ curves }) => [
          stabilityOf(stability, applicable(curves, stability, facts.communities), context),
        ])
      : []),
    ...(comparison?.edges.length ? [comparisonFigure(comparison, label, context)] : []),
  ].map((figure) => framed({ ...figure, caption: [...figure.caption, ...caveats] }, context));
}

/** Sets a drawing between its title and its caption, so that the file explains itself. */
function framed({ name, title, svg: drawing, caption }: Captioned, context: FigureContext): Figure {
  const lines = caption.flatMap((text) => wrapped(text, context.width / FONT_SLACK, FONT_SIZE));
  const heading = wrapped(title, context.width / FONT_SLACK, 12);
  const top = LINE * heading.length + 7;
  const bottom = top + Number(drawing.getAttribute('height')) + 10;
  const svg = createSvg(context, bottom + LINE * lines.length, title);
  heading.forEach((line, at) => appendText(svg, line, 0, 8 + LINE * at, { 'font-weight': 'bold' }));
  const body = append(svg, 'g', { transform: translate(0, top) });
  body.node()?.append(...drawing.childNodes);
  lines.forEach((line, at) => appendText(svg, line, 0, bottom + LINE * at, { fill: context.palette.muted }));
  return { name, title, svg: svgNode(svg) };
}

/** Names each figure after its group, when there are several. */
function byGroup<Group extends { name: string }>(
  groups: readonly Group[],
  label: (group: string) => string,
  draw: (group: Group) => Captioned[],
): Captioned[] {
  if (groups.length === 1) return draw(groups[0]);
  return groups.flatMap((group, at) =>
    draw(group).map((figure) => ({
      ...figure,
      name: `${figure.name}-${at + 1}`,
      title: `${figure.title} in ${label(group.name)}`,
    })),
  );
}

function bootstrapFigures(
  bootstrap: Bootstrap,
  group: GroupBootstrap,
  communities: readonly string[],
  context: FigureContext,
): Captioned[] {
  const { done, failed } = bootstrap;
  const source = `From ${counted(done - failed, 'resample')}.`;
  const edges = edgeIntervals(group, bootstrap, false);
  if (!edges.length) return [];
  const hasUnsigned = edges.some(({ signed }) => !signed);
  const notes = [NOT_A_TEST, ...(hasUnsigned ? [UNSIGNED] : [])];
  const rows = edges
    .slice(0, MOST_ROWS)
    .sort((a, b) => Number(b.signed) - Number(a.signed) || b.weight - a.weight)
    .map((edge) => ({ ...edge, label: pairName(edge.pair), marked: true, note: formatPercent(edge.inclusion) }));
  const cut = edges.length > MOST_ROWS ? ` The strongest ${MOST_ROWS} of ${whole(edges.length)} edges.` : '';
  const figures: Captioned[] = [
    {
      name: 'intervals',
      title: 'Edge weights with 95% bootstrap intervals',
      svg: forestFigure(rows, { axis: 'Edge weight', note: 'Kept' }, context),
      caption: [`${source}${cut} Kept is the share of them that had the edge.`, ...notes],
    },
  ];
  if (cut) {
    const { svg } = intervalsFigure({ edges, height: 320 }, context);
    figures.push({ name: 'all-intervals', title: 'The intervals of all edges', svg, caption: [source, ...notes] });
  }
  for (const { compared, name, title } of group.edgeSamples.length ? DIFFERENCES : []) {
    if (compared !== 'weight' && !applicable(group.nodeSamples, bootstrap, communities)[compared]) continue;
    const contenders = contendersOf(group, bootstrap, compared);
    if (contenders.all.length < 2 || !contenders.all[0].value) continue;
    figures.push({
      name,
      title,
      svg: differencesFigure(contenders, context).svg,
      caption: [source, DIFFERENCE_RULE, ...(compared === 'weight' && hasUnsigned ? [BY_SIZE] : [])],
    });
  }
  return figures;
}

function stabilityOf(
  { dropShares, done }: Stability,
  curves: StabilityData['curves'],
  context: FigureContext,
): Captioned {
  const few = done < FEWEST_SUBSAMPLES ? ` A CS coefficient needs ${FEWEST_SUBSAMPLES} or more.` : '';
  return {
    name: 'stability',
    title: 'Stability of centrality',
    svg: stabilityFigure({ subsamples: done, dropShares, curves }, context),
    caption: [`From ${counted(done, 'subsample')}.${few}`, STABILITY_KEY],
  };
}

function comparisonFigure(comparison: Comparison, label: (group: string) => string, context: FigureContext): Captioned {
  const { groups, structure, globalStrength, edges, done, failed } = comparison;
  const title = `Edge weights in ${label(groups[0])} minus those in ${label(groups[1])}`;
  const rows = rankedDifferences(comparison)
    .slice(0, MOST_ROWS)
    .sort((a, b) => b.difference - a.difference)
    .map(({ source, target, difference, holm }) => ({
      label: pairName([source, target]),
      weight: difference,
      signed: true,
      lower: 0,
      upper: difference,
      marked: holm <= SIGNIFICANCE,
      note: formatP(holm),
    }));
  const cut = edges.length > MOST_ROWS ? ` The ${MOST_ROWS} smallest p of ${whole(edges.length)} edges.` : '';
  const caption = [
    `From ${counted(done - failed, 'permutation')}. A dot is filled where Holm’s p is at most ${SIGNIFICANCE}.${cut}`,
    `Structure: M = ${formatNumber(structure.statistic, 3)}, p = ${formatP(structure.p)}. ` +
      `Global strength: S = ${formatNumber(globalStrength.statistic, 3)}, p = ${formatP(globalStrength.p)}.`,
    holmWarning(comparison),
  ].filter((line) => line !== undefined);
  return {
    name: 'comparison',
    title,
    svg: forestFigure(rows, { axis: 'Difference in weight', note: 'Holm p' }, context),
    caption,
  };
}
