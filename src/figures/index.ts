import { select } from 'd3';
import type { Analysis } from '../core/analysis';
import { centralityFigures } from './centrality';
import { heatMapFigures } from './heat-map';
import { networkFigures } from './network/figure';
import { factsOf, type NodeFacts } from './node-facts';
import { PRINT } from './palette';
import { pathFigures } from './path';
import { append, type Figure, type FigureContext, setAttributes, SVG } from './svg';
import { trustFigures } from './trust/figures';

const PAGE_WIDTH = 720;
const MARGIN = 10;

/** Each gives the figures of its kind that apply to an analysis, which may be none. */
const EXPORTED: readonly ((analysis: Analysis, context: FigureContext, facts: NodeFacts) => Figure[])[] = [
  networkFigures,
  pathFigures,
  heatMapFigures,
  centralityFigures,
  trustFigures,
];

/** Every figure that applies, standalone and in print colours. The first is the network. */
export function figuresOf(analysis: Analysis, document: Document): Figure[] {
  const facts = factsOf(analysis);
  if (!facts) return [];
  const context = { document, palette: PRINT, width: PAGE_WIDTH };
  return EXPORTED.flatMap((draw) => draw(analysis, context, facts)).map(standalone);
}

/** Adds what a page would otherwise supply: the namespace, a title, and paper with a margin. */
function standalone(figure: Figure): Figure {
  const root = select(figure.svg as SVGGElement);
  const [width, height] = ['width', 'height'].map((side) => Number(root.attr(side)) + 2 * MARGIN);
  setAttributes(root, { xmlns: SVG, width, height, viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}` });
  append(root, 'rect', { x: -MARGIN, y: -MARGIN, width, height, fill: PRINT.background }).lower();
  append(root, 'title').text(figure.title).lower();
  return figure;
}
