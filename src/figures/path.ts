import { area, axisBottom, axisLeft, curveStep, extent, line, max, type ScaleLinear, scaleLinear, scaleSqrt } from 'd3';
import { type Analysis, shownIndex } from '../core/analysis';
import { bestPoint, ebic } from '../core/selection';
import type { Estimate, FittedPoint } from '../core/types';
import { counted } from '../wording';
import { clamp } from './layout/geometry';
import {
  append,
  appendAxis,
  appendGrid,
  appendText,
  createSvg,
  type Figure,
  type FigureContext,
  type Parent,
  svgNode,
  withTitle,
} from './svg';
import { formatShort, widestText } from './text';

export interface PathData {
  readonly estimate: Estimate;
  readonly gamma: number;
  /** The index of the point on show, or -1. */
  readonly shown: number;
}

export interface PathFigure {
  readonly svg: SVGSVGElement;
  /** The converged point nearest to a horizontal position; -1 when there is none. */
  pointAt(x: number): number;
}

/** While points arrive, the axis leaves room for at least this many. */
const LEAST_SPAN = 12;

export function pathFigures(analysis: Analysis, context: FigureContext): Figure[] {
  const { estimate, settings } = analysis;
  if (estimate.path.length < 2) return [];
  const { svg } = pathFigure({ estimate, gamma: settings.options.gamma, shown: shownIndex(analysis) }, context);
  return [{ name: 'path', title: 'eBIC along the path', svg }];
}

/** eBIC above and the number of edges below, against λ, which falls from left to right on a log scale. */
export function pathFigure({ estimate, gamma, shown }: PathData, context: FigureContext): PathFigure {
  const { palette, width } = context;
  const { path, grid } = estimate;
  const fitted = path.flatMap((point, index) =>
    point.converged ? { index, edges: point.edges, score: ebic(estimate, point, gamma) } : [],
  );
  const best = bestPoint(estimate, gamma);
  const [top, split] = [22, 22 + Math.round(clamp(0.31 * width, 84, 220))];
  const floor = split + 38 + Math.round(clamp(0.11 * width, 32, 80));

  const [least = 0, most = 0] = extent(fitted, ({ score }) => score);
  // The curve falls by thousands and then turns within tens; only a root scale shows both.
  const excessY = scaleSqrt([0, most - least || 1], [split, top]);
  const scoreY = (score: number): number => excessY(score - least);
  const edgesY = scaleLinear([0, Math.max(1, max(fitted, ({ edges }) => edges) ?? 0)], [floor, split + 38]);
  const excessTicks = [0, ...[1 / 8, 1].map((share) => roundedDown(share * excessY.domain()[1]))];
  const left = 8 + widestText([formatShort(excessTicks[2]), formatShort(edgesY.domain()[1]), '000'], 10);
  const span = Math.max(path.length, Math.min(grid.length, LEAST_SPAN), 1);
  const x = scaleLinear([0, span - 1], [left + 6, width - 12]);

  const lowest = best < 0 ? '' : `; it is lowest with ${counted((path[best] as FittedPoint).edges, 'edge')}`;
  const svg = createSvg(context, floor + 34, `eBIC and number of edges against the penalty λ${lowest}`);
  const axes = [
    { title: 'eBIC', detail: ' above its lowest, square-root scale', y: excessY, ticks: excessTicks },
    { title: 'Edges', detail: '', y: edgesY, ticks: edgesY.domain() },
  ];
  for (const { title, detail, y, ticks } of fitted.length ? axes : []) {
    const axis = axisLeft(y)
      .tickValues(ticks)
      .tickFormat((value) => formatShort(Number(value)));
    appendGrid(svg, axis, palette, { x: left, y: 0 }, { x2: width - left - 6 }, null);
    const heading = appendText(svg, title, 0, y.range()[1] - 14, { 'font-weight': 'bold' });
    append(heading, 'tspan', { 'font-weight': 'normal', fill: palette.muted }).text(detail);
  }
  drawLambdaAxis(svg, grid.slice(0, span), x, floor, context);

  type Fitted = (typeof fitted)[number];
  const steps = area<Fitted>(
    ({ index }) => x(index),
    floor,
    ({ edges }) => edgesY(edges),
  ).curve(curveStep);
  append(svg, 'path', { d: steps.digits(2)(fitted), fill: palette.muted, opacity: 0.35 });
  const curve = line<Fitted>(
    ({ index }) => x(index),
    ({ score }) => scoreY(score),
  );
  append(svg, 'path', { d: curve.digits(2)(fitted), fill: 'none', stroke: palette.text, 'stroke-width': 1.3 });
  const dot = clamp(width / span / 4.5, 0.8, 2.4);
  for (const { index, score } of fitted)
    append(svg, 'circle', { class: 'point', cx: x(index), cy: scoreY(score), r: dot });
  path.forEach(({ converged, lambda }, index) => {
    if (converged) return;
    const cross = { class: 'failed', d: `M${x(index) - 3},${split - 3}l6,6m0,-6l-6,6`, stroke: palette.negative };
    withTitle(
      append(svg, 'path', { ...cross, 'stroke-width': 1.6 }),
      `The fit at λ = ${formatShort(lambda)} failed, and has no score`,
    );
  });

  for (const { index, score, edges } of fitted) {
    const [cx, cy] = [x(index), scoreY(score)];
    if (index === shown) {
      append(svg, 'path', { d: `M${cx},${top - 4}V${floor}`, stroke: palette.accent, 'stroke-width': 1.5 });
      append(svg, 'circle', { cx, cy: edgesY(edges), r: 3, fill: palette.accent });
      append(svg, 'circle', { class: 'shown', cx, cy, r: 4.5, fill: palette.accent, stroke: palette.background });
    }
    if (index === best) {
      const ring = { class: 'best', cx, cy, r: 7, fill: 'none', stroke: palette.accent, 'stroke-width': 1.5 };
      append(svg, 'circle', ring);
      const side = cx > width - 60 ? -1 : 1;
      appendText(svg, 'lowest', cx + 8 * side, cy + 14, {
        fill: palette.accent,
        'text-anchor': side > 0 ? 'start' : 'end',
      });
    }
  }

  const pointAt = (at: number): number =>
    fitted.reduce(
      (near, { index }) => (near < 0 || Math.abs(x(index) - at) < Math.abs(x(near) - at) ? index : near),
      -1,
    );
  return { svg: svgNode(svg), pointAt };
}

/** `x` places the grid's indices. The grid is even in log λ, so a round λ has a fractional index. */
function drawLambdaAxis(
  svg: Parent,
  grid: readonly number[],
  x: ScaleLinear<number, number>,
  y: number,
  { palette, width }: FigureContext,
): void {
  const [first = 0, last = first] = [grid[0], grid.at(-1)];
  const indexOf = (lambda: number): number =>
    first > last ? ((grid.length - 1) * Math.log(first / lambda)) / Math.log(first / last) : 0;
  const within = (digits: number[]): number[] =>
    [1, 0.1, 0.01, 1e-3, 1e-4, 1e-5]
      .flatMap((power) => digits.map((digit) => digit * power))
      .filter((lambda) => lambda <= first && lambda >= last);
  const choices = [within([8, 6, 4, 3, 2, 1.5, 1]), within([5, 2, 1]), within([1])];
  const lambdas = choices.find(({ length }) => length >= 2 && length <= width / 42) ?? [...new Set([first, last])];
  const axis = axisBottom(x)
    .tickValues(lambdas.map(indexOf))
    .tickFormat((_, at) => formatShort(lambdas[at]));
  appendAxis(svg, axis, palette, 0, y);

  const [left, right] = x.range();
  appendText(svg, 'penalty λ', (left + right) / 2, y + 26, { 'text-anchor': 'middle' });
  appendText(svg, '← sparser', left, y + 26, { fill: palette.muted });
  appendText(svg, 'denser →', right, y + 26, { fill: palette.muted, 'text-anchor': 'end' });
}

/** The nearest of 1, 2, 5, 10, 20, … that is no larger. */
function roundedDown(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([5, 2].find((digit) => digit * power <= value) ?? 1);
}
