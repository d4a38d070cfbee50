import { axisLeft, scaleLinear } from 'd3';
import { counted } from '../../wording';
import { clamp } from '../layout/geometry';
import { append, appendGrid, appendText, createSvg, type FigureContext, rounded, svgNode } from '../svg';
import { formatShort } from '../text';
import { spanOf } from './forest';
import { edgeColour, type EdgeInterval } from './readings';

export interface IntervalsData {
  readonly edges: readonly EdgeInterval[];
  readonly height: number;
  /** The code of the pair that stands out. */
  readonly selected?: number;
}

export interface IntervalsFigure {
  readonly svg: SVGSVGElement;
  /** The edge nearest to a horizontal position. */
  edgeAt(x: number): EdgeInterval;
}

const LEFT = 46;

/** Every edge's interval, side by side from the most positive to the most negative. It holds any number of them. */
export function intervalsFigure({ edges, height, selected }: IntervalsData, context: FigureContext): IntervalsFigure {
  const { palette, width } = context;
  const sorted = edges.toSorted((a, b) => b.weight - a.weight || b.upper + b.lower - a.upper - a.lower);
  const step = (width - LEFT - 8) / sorted.length;
  const x = (at: number): number => rounded(LEFT + 4 + step * (at + 0.5));
  const y = scaleLinear(spanOf(sorted), [height - 22, 8]);
  const count = counted(sorted.length, sorted.some(({ weight }) => !weight) ? 'pair' : 'edge');
  const svg = createSvg(context, height, `The weights of ${count} with their 95% bootstrap intervals`);

  const axis = axisLeft(y)
    .ticks(5)
    .tickFormat((value) => formatShort(Number(value)));
  appendGrid(svg, axis, palette, { x: LEFT, y: 0 }, { x2: width - LEFT - 4 });
  const centred = { 'text-anchor': 'middle', fill: palette.muted };
  appendText(svg, 'Weight', (14 - height) / 2, 7, { ...centred, transform: 'rotate(-90)' });
  appendText(svg, `${count} by weight, each with its 95% interval`, (LEFT + width) / 2, height - 8, centred);

  // Two paths a colour, however many edges there are.
  const draw = (keeps: (edge: EdgeInterval) => boolean, stroke: string, least: number): void => {
    const kept = sorted.flatMap((edge, at) => (keeps(edge) ? { ...edge, at } : []));
    if (!kept.length) return;
    const lines = kept.map(({ at, lower, upper }) => `M${x(at)},${rounded(y(lower))}V${rounded(y(upper))}`);
    const dots = kept.map(({ at, weight }) => `M${x(at)},${rounded(y(weight))}h0`);
    const lineWidth = Math.max(least, step < 3 ? step + 0.3 : Math.min(0.55 * step, 5));
    append(svg, 'path', {
      class: 'intervals',
      d: lines.join(''),
      stroke,
      'stroke-width': lineWidth,
      opacity: palette.faintestEdge + 0.2,
    });
    const dot = { 'stroke-width': clamp(0.75 * step, 2 + least, 7), 'stroke-linecap': 'round' };
    append(svg, 'path', { class: 'weights', d: dots.join(''), stroke, ...dot });
  };
  for (const colour of new Set(sorted.map((edge) => edgeColour(palette, edge))))
    draw((edge) => edgeColour(palette, edge) === colour && edge.code !== selected, colour, 0);
  draw(({ code }) => code === selected, palette.text, 4);

  const edgeAt = (at: number): EdgeInterval => sorted[clamp(Math.floor((at - LEFT - 4) / step), 0, sorted.length - 1)];
  return { svg: svgNode(svg), edgeAt };
}
