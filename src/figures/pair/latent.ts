import { axisBottom, axisLeft, pairs, type ScaleLinear, scaleLinear } from 'd3';
import type { FullPolychoric, PairDetail } from '../../core/types';
import { clamp } from '../layout/geometry';
import { signColour } from '../palette';
import {
  append,
  appendAxis,
  appendText,
  createSvg,
  type FigureContext,
  FONT_SIZE,
  type Parent,
  rounded,
  svgNode,
  translate,
  withTitle,
} from '../svg';
import { formatNumber, formatShort, shorten, textWidth, widestText } from '../text';
import { axisTitles } from './axis-titles';

export interface LatentData {
  /** The first runs up, and the second across. */
  readonly names: readonly [string, string];
  readonly table: NonNullable<PairDetail['table']>;
  readonly fit: FullPolychoric;
}

/** The shares of the distribution inside each contour. */
const CONTOURS = [0.95, 0.75, 0.5, 0.25];
const LARGEST_SIDE = 340;

/** The half-axes, along and across the rising diagonal, of the ellipse that holds a share of a bivariate normal. */
export function contourAxes(rho: number, share: number): [along: number, across: number] {
  const squaredRadius = -2 * Math.log(1 - share);
  return [Math.sqrt(squaredRadius * (1 + rho)), Math.sqrt(squaredRadius * (1 - rho))];
}

/** The fitted bivariate normal, cut into the table's cells by its thresholds. */
export function latentFigure({ names, table, fit }: LatentData, context: FigureContext): SVGSVGElement {
  const { palette } = context;
  const reach = Math.max(2.9, ...[...fit.rowThresholds, ...fit.columnThresholds].map((cut) => Math.abs(cut) + 0.4));
  const labelRoom = Math.min(widestText(table.rowLevels, FONT_SIZE), 0.3 * context.width);
  const slantRoom = Math.min(widestText(table.columnLevels, FONT_SIZE), 130);
  const left = 40;
  const side = Math.floor(Math.min(LARGEST_SIDE, context.width - left - Math.max(labelRoom + 10, 0.4 * slantRoom)));
  const columnEdges = scaled(fit.columnThresholds, scaleLinear([-reach, reach], [0, side]));
  const upright = table.columnLevels.every((level, at) => textWidth(level, FONT_SIZE) + 2 < widthOf(columnEdges[at]));
  const top = upright ? 20 : Math.ceil(14 + 0.72 * slantRoom);
  const x = scaleLinear([-reach, reach], [left, left + side]);
  const y = scaleLinear([-reach, reach], [top + side, top]);

  const svg = createSvg(
    context,
    top + side + 36,
    `A bivariate normal with correlation ${formatNumber(fit.rho)}, cut by the thresholds of ${names.join(' and ')}`,
  );
  const colour = signColour(palette, fit.rho);
  const unit = x(1) - x(0);
  for (const share of CONTOURS) {
    const [rx, ry] = contourAxes(fit.rho, share).map((length) => length * unit);
    const look = { fill: colour, 'fill-opacity': 0.15, stroke: colour, 'stroke-opacity': 0.55 };
    append(svg, 'ellipse', { rx, ry, transform: `${translate(x(0), y(0))} rotate(-45)`, ...look });
  }
  append(svg, 'rect', { x: left, y: top, width: side, height: side, fill: 'none', stroke: palette.faint });

  const cut = (d: string, title: string): Parent =>
    withTitle(append(svg, 'path', { class: 'cut', d, stroke: palette.text, opacity: 0.6 }), title);
  for (const at of fit.columnThresholds) cut(`M${rounded(x(at))},${top}v${side}`, `${names[1]}: ${formatNumber(at)}`);
  for (const at of fit.rowThresholds) cut(`M${left},${rounded(y(at))}h${side}`, `${names[0]}: ${formatNumber(at)}`);

  for (const { text, at } of spacedLabels(table.rowLevels, scaled(fit.rowThresholds, y), 11)) {
    appendText(svg, shorten(text, labelRoom + 1, FONT_SIZE), left + side + 6, at);
  }
  for (const { text, at } of spacedLabels(table.columnLevels, columnEdges, upright ? 0 : 14)) {
    const turned = { transform: `${translate(left + at, top - 7)} rotate(-45)` };
    if (upright) appendText(svg, text, left + at, top - 10, { 'text-anchor': 'middle' });
    else appendText(svg, shorten(text, slantRoom + 1, FONT_SIZE), 0, 0, turned);
  }

  const tick = (value: unknown): string => formatShort(Number(value));
  appendAxis(svg, axisBottom(x).ticks(5).tickFormat(tick), palette, 0, top + side);
  appendAxis(svg, axisLeft(y).ticks(5).tickFormat(tick), palette, left, 0);
  axisTitles(svg, `${names[1]}, latent`, `${names[0]}, latent`, { left, top, right: left + side, bottom: top + side });
  return svgNode(svg);
}

/** Where each level begins and ends. */
function scaled(thresholds: readonly number[], scale: ScaleLinear<number, number>): [number, number][] {
  const [least, most] = scale.domain();
  return pairs([least, ...thresholds, most].map((value) => scale(clamp(value, least, most))));
}

function widthOf([start, end]: readonly [number, number]): number {
  return Math.abs(end - start);
}

/** The labels at the middles of their bands, without those that would touch the one before. */
function spacedLabels(
  levels: readonly string[],
  bands: readonly (readonly [number, number])[],
  gap: number,
): { text: string; at: number }[] {
  const labels: { text: string; at: number }[] = [];
  bands.forEach(([start, end], level) => {
    const at = (start + end) / 2;
    if (Math.abs(at - (labels.at(-1)?.at ?? Infinity)) >= gap) labels.push({ text: levels[level], at });
  });
  return labels;
}
