import { axisBottom, range, scaleLinear, sum, symbol, symbolsFill } from 'd3';
import type { Analysis } from '../core/analysis';
import { CENTRALITIES } from '../core/network/centrality';
import type { Measure } from '../core/view-choices';
import { layOutKey } from './key';
import { measureRange } from './network/node-marks';
import { MEASURE_TEXT, type NodeFacts } from './node-facts';
import { seriesColour } from './palette';
import {
  append,
  appendAxis,
  appendText,
  createSvg,
  type Figure,
  type FigureContext,
  FONT_SIZE,
  type Parent,
  svgNode,
  translate,
  withTitle,
} from './svg';
import { formatCount, formatShort, shorten, textWidth, widestText } from './text';

export interface CentralityData {
  readonly facts: NodeFacts;
  readonly groupNames: readonly string[];
  /** One column each. The first orders the nodes. */
  readonly measures: readonly Measure[];
  readonly selected?: string | null;
}

const MAX_ROWS = 150;
const ROW = 16;
const GAP = 18;
const TOP = 50;

export function centralityFigures({ estimate }: Analysis, context: FigureContext, facts: NodeFacts): Figure[] {
  if (facts.networks.every(({ pairs }) => !pairs.length)) return [];
  const data = { facts, groupNames: estimate.groups.map(({ name }) => name), measures: CENTRALITIES };
  return [{ name: 'centrality', title: 'Centrality', svg: centralityFigure(data, context) }];
}

/** Raw values on axes that include zero: standardising would make small differences look large. */
export function centralityFigure(
  { facts, groupNames, measures, selected }: CentralityData,
  context: FigureContext,
): SVGSVGElement {
  const { palette, width } = context;
  const { names } = facts;
  const values = measures.map((measure) => groupNames.map((_, group) => facts.measure(measure, group)));
  const totals = names.map((_, node) => sum(values[0], (group) => group[node]));
  const order = range(names.length)
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, MAX_ROWS);
  const left =
    Math.min(
      widestText(
        order.map((node) => names[node]),
        FONT_SIZE,
      ),
      0.26 * width,
    ) + 6;
  const columnWidth = (width - left - 8) / measures.length - GAP;
  const bottom = TOP + ROW * order.length;

  const mark = (parent: Parent, group: number, x = 0, y = 0): Parent =>
    append(parent, 'path', {
      d: symbol(symbolsFill[group % symbolsFill.length], 38).digits(2)(),
      transform: translate(x, y),
      fill: seriesColour(palette, group),
    });
  const items = groupNames.map((text, group) => ({ text, width: 8, draw: (parent: Parent) => mark(parent, group) }));
  const cut = `The highest ${MAX_ROWS} of ${formatCount(names.length)} variables`;
  const key = layOutKey(
    [{ items: items.length > 1 ? items : [] }, { title: order.length < names.length ? cut : '', items: [] }],
    width - left - GAP,
  );
  const svg = createSvg(
    context,
    bottom + key.height + 12,
    `${measures.map((one) => MEASURE_TEXT[one].label).join(', ')} of each variable`,
  );
  key.draw(append(svg, 'g', { transform: translate(left + GAP, bottom + 6) }), palette);

  const scales = measures.map((measure, column) => {
    const [least, most] = measureRange(facts, measure);
    const start = left + GAP + column * (columnWidth + GAP);
    const x = scaleLinear([Math.min(0, least), Math.max(0, most) || 1], [start, start + columnWidth]);
    const axis = axisBottom(x)
      .ticks(Math.max(1.5, columnWidth / 60))
      .tickFormat((value) => formatShort(Number(value)));
    const drawn = appendAxis(svg, axis, palette, 0, TOP - 18);
    drawn.select('path').remove();
    drawn
      .selectAll('line')
      .attr('y1', 18)
      .attr('y2', bottom - TOP + 18)
      .attr('stroke', palette.faint);
    const { label } = MEASURE_TEXT[measure];
    const lines = textWidth(label, 12) < columnWidth + GAP - 8 ? [label] : label.split(' ');
    lines
      .toReversed()
      .forEach((text, up) => appendText(svg, text, start - 3, TOP - 29 - 12 * up, { 'font-weight': 'bold' }));
    return x;
  });

  order.forEach((node, at) => {
    const row = append(svg, 'g', { 'data-variable': names[node], transform: translate(0, TOP + ROW * (at + 0.5)) });
    const chosen = names[node] === selected;
    const band = { fill: chosen ? palette.accent : palette.muted, 'fill-opacity': chosen ? 0.2 : at % 2 ? 0 : 0.06 };
    withTitle(append(row, 'rect', { y: -ROW / 2, width, height: ROW, ...band }), names[node]);
    appendText(row, shorten(names[node], left - 5, FONT_SIZE), left, 0, { 'text-anchor': 'end' });
    scales.forEach((x, column) =>
      values[column].forEach((all, group) => {
        if (Number.isNaN(all[node])) return;
        const stem = {
          x1: x(0),
          x2: x(all[node]),
          stroke: seriesColour(palette, 0),
          'stroke-width': 1.5,
          opacity: 0.45,
        };
        if (groupNames.length === 1) append(row, 'line', stem);
        withTitle(mark(row, group, x(all[node])), `${names[node]}: ${formatShort(all[node])}`);
      }),
    );
  });
  return svgNode(svg);
}
