import { type Axis, type AxisDomain, type NumberValue, select, type Selection } from 'd3';
import type { Point } from './layout/geometry';
import type { Palette } from './palette';
import { FONT } from './text';

/** What a figure needs besides its data. A figure never measures the DOM, so any document will do. */
export interface FigureContext {
  readonly document: Document;
  readonly palette: Palette;
  /** In pixels. The figure chooses its own height. */
  readonly width: number;
}

export interface Figure {
  /** The file is STEM.NAME.svg. */
  readonly name: string;
  readonly title: string;
  readonly svg: SVGSVGElement;
}

export type Parent = Selection<SVGGElement, unknown, null, undefined>;

/** Presentation attributes; the view's content security policy forbids `style`. Null and undefined are left out. */
export type Attributes = Readonly<Record<string, string | number | null | undefined>>;

export const FONT_SIZE = 11;

export const SVG = 'http://www.w3.org/2000/svg';

/** An empty figure. `description` is what a screen reader says in its place. */
export function createSvg({ document, palette, width }: FigureContext, height: number, description: string): Parent {
  return setAttributes(select(document.createElementNS(SVG, 'svg') as SVGGElement), {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'aria-label': description,
    'font-family': FONT,
    'font-size': FONT_SIZE,
    fill: palette.text,
  });
}

export function svgNode(root: Parent): SVGSVGElement {
  return root.node() as SVGSVGElement;
}

export function append(parent: Parent, tag: string, attributes: Attributes = {}): Parent {
  return setAttributes(parent.append<SVGGElement>(tag), attributes);
}

/** Text that is centred on `y`. */
export function appendText(parent: Parent, text: string, x: number, y: number, attributes: Attributes = {}): Parent {
  return append(parent, 'text', { x, y, dy: '0.35em', ...attributes }).text(text);
}

/** Gives an element text that shows on hover. */
export function withTitle(element: Parent, title: string): Parent {
  append(element, 'title').text(title);
  return element;
}

export function translate(x: number, y: number): string {
  return `translate(${rounded(x)},${rounded(y)})`;
}

/** Draws a d3 axis, moved to (x, y), in the palette's colours. */
export function appendAxis<Domain extends AxisDomain>(
  parent: Parent,
  axis: Axis<Domain>,
  palette: Palette,
  x: number,
  y: number,
): Parent {
  const group = append(parent, 'g', { transform: translate(x, y) });
  axis.tickSizeOuter(0).tickSizeInner(3).offset(0)(group);
  setAttributes(group, { 'font-family': null, 'font-size': FONT_SIZE - 1 });
  group.selectAll('path, line').attr('stroke', palette.muted);
  group.selectAll('text').attr('fill', palette.muted);
  return group;
}

/** An axis with no line of its own, whose ticks are drawn out to `ends` as a grid. The one at `baseline` is darker. */
export function appendGrid(
  parent: Parent,
  axis: Axis<NumberValue>,
  palette: Palette,
  { x, y }: Point,
  ends: Readonly<Partial<Record<'x2' | 'y1' | 'y2', number>>>,
  baseline: number | null = 0,
): Parent {
  const group = appendAxis(parent, axis, palette, x, y);
  group.select('path').remove();
  const lines = group.selectAll('line').attr('stroke', (value) => (value === baseline ? palette.muted : palette.faint));
  for (const [name, end] of Object.entries(ends)) lines.attr(name, end);
  return group;
}

/** Two decimals are finer than any print, and keep files small. */
export function rounded(value: number): number {
  return Math.round(100 * value) / 100;
}

export function setAttributes(element: Parent, attributes: Attributes): Parent {
  for (const [name, value] of Object.entries(attributes)) {
    element.attr(name, typeof value === 'number' ? rounded(value) : (value ?? null));
  }
  return element;
}
