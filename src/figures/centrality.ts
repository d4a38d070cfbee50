import {
  axisBottom,
  extent,
  pairs,
  range,
  type ScaleLinear,
  scaleLinear,
  sum,
  symbol,
  symbolCircle,
  symbolsFill,
  symbolSquare,
  symbolTriangle,
} from 'd3';
import { type Analysis, currentResamplings, showsBest } from '../core/analysis';
import { BRIDGES, CENTRALITIES, type Ranking, standardised } from '../core/network/centrality';
import { hasBridges } from '../core/network/communities';
import { applicable } from '../core/resampling/rankings';
import type { Stability } from '../core/resampling/types';
import { FEWEST_SUBSAMPLES, verdictOf } from '../core/resampling/verdict';
import { groupLabel } from '../table/wording';
import { whole } from '../wording';
import { layOutKey } from './key';
import { MEASURE_TEXT } from '../core/view-choices';
import { type NodeFacts } from './node-facts';
import { seriesColour } from './palette';
import {
  append,
  appendGrid,
  appendText,
  createSvg,
  type Figure,
  type FigureContext,
  FONT_SIZE,
  type Parent,
  rounded,
  svgNode,
  translate,
  withTitle,
} from './svg';
import { FONT_SLACK, formatNumber, formatShort, shorten, textWidth, widestText, wrapped } from './text';

export interface CentralityData {
  readonly facts: NodeFacts;
  readonly groupNames: readonly string[];
  /** One column each. The first orders the nodes. */
  readonly measures: readonly Ranking[];
  /** Shows z-scores. They make small differences look large, so raw values on axes that include zero are the default. */
  readonly standardise?: boolean;
  readonly stability?: Stability;
  readonly selected?: string | null;
}

/** The shapes that stay clear when hollow come first. */
const SHAPES = [...new Set([symbolCircle, symbolTriangle, symbolSquare, ...symbolsFill])];

const MAX_ROWS = 150;
const ROW = 16;
const GAP = 18;
const LINE = 12;
/** Room for the word "Betweenness" in bold. */
const NARROWEST_COLUMN = 86;

export function centralityFigures(analysis: Analysis, context: FigureContext, facts: NodeFacts): Figure[] {
  if (facts.networks.every((network) => !network.pairs.length)) return [];
  const data = {
    facts,
    groupNames: analysis.estimate.groups.map(({ name }) => groupLabel(analysis.settings.group, name)),
    standardise: analysis.view.standardise,
    stability: judgingStability(analysis),
  };
  return plotsFor(facts, context.width).map(({ name, title, measures }) => ({
    name,
    title,
    svg: centralityFigure({ ...data, measures }, context),
  }));
}

/** All the measures in one plot where there is room, and otherwise in two or three, each in an order of its own. */
export function plotsFor(
  facts: NodeFacts,
  width: number,
): { name: string; title: string; measures: readonly Ranking[] }[] {
  const bridges = hasBridges(facts.communities) ? BRIDGES : [];
  const room = (width - labelWidth(facts.names, width)) / NARROWEST_COLUMN;
  const main = { name: 'centrality', title: 'Centrality' };
  if (room >= CENTRALITIES.length + bridges.length) return [{ ...main, measures: [...CENTRALITIES, ...bridges] }];
  const split = room >= CENTRALITIES.length ? CENTRALITIES.length : 2;
  return [
    { ...main, measures: CENTRALITIES.slice(0, split) },
    { name: 'route-centrality', title: 'Closeness and betweenness', measures: CENTRALITIES.slice(split) },
    { name: 'bridge-centrality', title: 'Bridge centrality', measures: bridges },
  ].filter(({ measures }) => measures.length);
}

function labelWidth(names: readonly string[], width: number): number {
  return Math.min(FONT_SLACK * widestText(names, FONT_SIZE), 0.26 * width) + 4;
}

/** The stability check, if it is of the network on show and has subsamples enough to judge by. */
export function judgingStability(analysis: Analysis): Stability | undefined {
  const { stability } = currentResamplings(analysis);
  return stability && stability.done >= FEWEST_SUBSAMPLES && showsBest(analysis) ? stability : undefined;
}

/** A row a node and a column a measure. A measure that is too unstable to rank by has hollow marks. */
export function centralityFigure(data: CentralityData, context: FigureContext): SVGSVGElement {
  const { facts, groupNames, measures, standardise, selected } = data;
  const { palette, width } = context;
  const { names } = facts;
  const columns = measures.map((measure) => columnOf(data, measure));
  const totals = names.map((_, node) => sum(groupNames, (_, group) => columns[0].values[group][node]));
  const order = range(names.length)
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, MAX_ROWS);
  const left = labelWidth(names, width);
  const columnWidth = (width - left - 8) / measures.length - GAP;
  const titles = measures.map((measure) =>
    wrapped(MEASURE_TEXT[measure].label, Math.max(0.75 * (columnWidth + GAP), 68), FONT_SIZE),
  );
  const readings = columns.map(({ reading }) => wrapped(reading, (columnWidth + GAP) / FONT_SLACK, FONT_SIZE));
  const [titleLines, readingLines] = [titles, readings].map((all) => Math.max(...all.map(({ length }) => length)));
  const top = LINE * (titleLines + readingLines) + 26;
  const bottom = top + ROW * order.length;

  const mark = (parent: Parent, group: number, hollow = false, x = 0, y = 0): Parent =>
    append(parent, 'path', {
      d: symbol(SHAPES[group % SHAPES.length], hollow ? 24 : 34).digits(2)(),
      transform: translate(x, y),
      ...(hollow
        ? { class: 'unstable', fill: palette.background, stroke: seriesColour(palette, group) }
        : { fill: seriesColour(palette, group) }),
    });
  const items = groupNames.map((text, group) => ({ text, width: 8, draw: (parent: Parent) => mark(parent, group) }));
  const hollow = {
    text: 'Too unstable to rank by (CS under 0.25)',
    width: 8,
    draw: (parent: Parent) => mark(parent, 0, true),
  };
  const hasUnsigned =
    measures.some((measure) => /influence/i.test(measure)) && facts.variables.some(({ kind }) => kind === 'nominal');
  const notes = [
    order.length < names.length && `The highest ${MAX_ROWS} of ${whole(names.length)} variables.`,
    standardise && `Standardised (z-scores)${items.length > 1 ? ' within each group' : ''}.`,
    hasUnsigned && 'Expected influence leaves out edges with no sign.',
  ];
  const key = layOutKey(
    [
      { items: items.length > 1 ? items : [] },
      { items: columns.some(({ unstable }) => unstable.includes(true)) ? [hollow] : [] },
      ...wrapped(notes.filter(Boolean).join(' '), width / FONT_SLACK, FONT_SIZE).map((title) => ({
        title,
        items: [],
        ownLine: true,
      })),
    ].filter((group) => group.items.length || 'title' in group),
    width / FONT_SLACK,
  );
  const svg = createSvg(
    context,
    bottom + key.height + 12,
    `${measures.map((one) => MEASURE_TEXT[one].label).join(', ')} of each variable`,
  );
  key.draw(append(svg, 'g', { transform: translate(2, bottom + 6) }), palette);

  const scales = columns.map(({ values }, column) => {
    const [least = 0, most = 0] = extent(values.flatMap((all) => [...all]));
    const start = left + GAP + column * (columnWidth + GAP);
    const x = scaleLinear(
      [Math.min(0, least), most > 0 || least < 0 ? Math.max(0, most) : 1],
      [start, start + columnWidth],
    );
    const axis = axisBottom(x)
      .tickValues(ticksOf(x, Math.max(standardise ? 3 : 2, columnWidth / 45)))
      .tickFormat((value) => formatShort(Number(value)));
    appendGrid(svg, axis, palette, { x: 0, y: top - 18 }, { y1: 18, y2: bottom - top + 18 });
    for (const y of [top, bottom])
      append(svg, 'path', { d: `M${rounded(start - 4)},${y}h${rounded(columnWidth + 8)}`, stroke: palette.muted });
    const lineAt = (line: number): number => LINE * line + 7;
    titles[column].forEach((text, line, { length }) =>
      appendText(svg, text, start - 3, lineAt(titleLines - length + line), { 'font-weight': 'bold' }),
    );
    readings[column].forEach((text, line) =>
      appendText(svg, text, start - 3, lineAt(titleLines + line) + 1, { fill: palette.muted }),
    );
    return x;
  });

  // Groups with equal values would hide each other.
  const offsetOf = (group: number): number => (items.length > 1 ? 5 * (group / (items.length - 1) - 0.5) : 0);
  order.forEach((node, at) => {
    const row = append(svg, 'g', { 'data-variable': names[node], transform: translate(0, top + ROW * (at + 0.5)) });
    const chosen = names[node] === selected;
    const band = { fill: chosen ? palette.accent : palette.muted, 'fill-opacity': chosen ? 0.2 : at % 2 ? 0 : 0.06 };
    withTitle(append(row, 'rect', { y: -ROW / 2, width, height: ROW, ...band }), names[node]);
    appendText(row, shorten(names[node], (left - 3) / FONT_SLACK, FONT_SIZE), left, 0, { 'text-anchor': 'end' });
    columns.forEach(({ values, unstable }, column) =>
      values.forEach((all, group) => {
        if (Number.isNaN(all[node])) return;
        const x = scales[column];
        const stem = { x1: x(0), x2: x(all[node]), stroke: seriesColour(palette, 0), 'stroke-width': 1.5 };
        if (groupNames.length === 1) append(row, 'line', { ...stem, opacity: unstable[group] ? 0.18 : 0.45 });
        withTitle(
          mark(row, group, unstable[group], x(all[node]), offsetOf(group)),
          `${names[node]}: ${formatShort(all[node])}`,
        );
      }),
    );
  });
  return svgNode(svg);
}

/** About `count` round values that include zero: more if zero would stand alone, and fewer if their labels would touch. */
function ticksOf(x: ScaleLinear<number, number>, count: number): number[] {
  const halfOf = (tick: number): number => (FONT_SLACK * textWidth(formatShort(tick), FONT_SIZE - 1)) / 2;
  // A label that reaches into the next column would be read as part of that one's first.
  const fits = (tick: number): boolean => x(tick) + halfOf(tick) <= x.range()[1] + GAP / 2;
  const areApart = (ticks: number[]): boolean =>
    pairs(ticks).every(([a, b]) => x(b) - x(a) > halfOf(a) + halfOf(b) + 2);
  const choices = [count, 2 * count, 4 * count].flatMap((asked) => {
    const ticks = x.ticks(asked).filter(fits);
    return range(1, ticks.length).map((step) => ticks.filter((_, at) => (at - ticks.indexOf(0)) % step === 0));
  });
  return choices.find((ticks) => ticks.length > 1 && areApart(ticks)) ?? [0];
}

/** One measure in each group, and what the stability check says of it. */
function columnOf(
  { facts, groupNames, standardise, stability }: CentralityData,
  measure: Ranking,
): { values: Float64Array[]; unstable: boolean[]; reading: string } {
  const coefficients = (stability?.groups ?? []).map(
    ({ curves }) => applicable(curves, stability as Stability, facts.communities)[measure]?.coefficient ?? null,
  );
  const isJudged = coefficients.some((coefficient) => coefficient !== null);
  return {
    values: groupNames
      .map((_, group) => facts.measure(measure, group))
      .map((all) => (standardise ? standardised(all) : all)),
    unstable: coefficients.map((coefficient) => verdictOf(coefficient, stability?.done ?? 0) === 'too unstable'),
    reading: isJudged ? `CS ${coefficients.map((coefficient) => formatNumber(coefficient)).join(', ')}` : '',
  };
}
