import { axisTop, extent, scaleLinear } from 'd3';
import { append, appendGrid, appendText, createSvg, type FigureContext, FONT_SIZE, svgNode, translate } from '../svg';
import { FONT_SLACK, formatShort, shorten, widestText } from '../text';
import { edgeColour } from './readings';

export interface ForestRow {
  readonly label: string;
  readonly weight: number;
  readonly signed: boolean;
  /** The ends of its line. */
  readonly lower: number;
  readonly upper: number;
  /** Whether its dot is filled. */
  readonly marked: boolean;
  readonly note: string;
}

const ROW = 15;
const TOP = 18;

/** The least and the most that some intervals, their estimates and zero reach. */
export function spanOf(rows: readonly { weight: number; lower: number; upper: number }[]): [number, number] {
  const [least = 0, most = 0] = extent([0, ...rows.flatMap(({ weight, lower, upper }) => [weight, lower, upper])]);
  return [least, most > least ? most : 1];
}

/** One labelled line a pair, on a shared axis that includes zero. */
export function forestFigure(
  rows: readonly ForestRow[],
  titles: { readonly axis: string; readonly note: string },
  context: FigureContext,
): SVGSVGElement {
  const { palette, width } = context;
  const labels = rows.map(({ label }) => label);
  const left = Math.min(FONT_SLACK * widestText(labels, FONT_SIZE), 0.48 * width) + 2;
  const bottom = TOP + ROW * rows.length;
  const x = scaleLinear(spanOf(rows), [left + 14, width - 56]);
  const svg = createSvg(context, bottom + 22, 'One line a pair');

  const axis = axisTop(x)
    .ticks(Math.max(3, (width - left - 70) / 60))
    .tickFormat((value) => formatShort(Number(value)));
  appendGrid(svg, axis, palette, { x: 0, y: TOP - 2 }, { y1: bottom - TOP + 2 });
  appendText(svg, titles.note, width - 2, TOP - 12, { 'text-anchor': 'end', fill: palette.muted });
  appendText(svg, titles.axis, (left + width - 42) / 2, bottom + 11, { 'text-anchor': 'middle' });

  rows.forEach(({ label, weight, signed, lower, upper, marked, note }, at) => {
    const row = append(svg, 'g', { class: 'pair', transform: translate(0, TOP + ROW * (at + 0.5)) });
    const colour = edgeColour(palette, { weight, signed });
    if (at % 2 === 0) append(row, 'rect', { y: -ROW / 2, width, height: ROW, fill: palette.muted, opacity: 0.06 });
    appendText(row, shorten(label, (left - 1) / FONT_SLACK, FONT_SIZE), left, 0, { 'text-anchor': 'end' });
    append(row, 'line', { x1: x(lower), x2: x(upper), stroke: colour, 'stroke-width': 2, opacity: 0.55 });
    const fill = marked ? colour : palette.background;
    append(row, 'circle', { cx: x(weight), r: 3, fill, stroke: colour, 'stroke-width': 1.2 });
    appendText(row, note, width - 2, 0, { 'text-anchor': 'end' });
  });
  return svgNode(svg);
}
