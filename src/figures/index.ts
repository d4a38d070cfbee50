import type { Analysis } from '../core/analysis';
import { centralityFigures } from './centrality';
import { heatMapFigures } from './heat-map';
import { networkFigures } from './network/figure';
import { factsOf, type NodeFacts } from './node-facts';
import { PRINT } from './palette';
import { pathFigures } from './path';
import type { Figure, FigureContext } from './svg';
import { trustFigures } from './trust/figures';

const PAGE_WIDTH = 720;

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
  return EXPORTED.flatMap((draw) => draw(analysis, context, facts)).map((figure) => standalone(figure, document));
}

/** Adds what a page would otherwise supply: the namespace, a title and paper. */
function standalone(figure: Figure, document: Document): Figure {
  const { svg } = figure;
  const title = document.createElementNS(svg.namespaceURI, 'title');
  title.textContent = figure.title;
  const paper = document.createElementNS(svg.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: PRINT.background })) {
    paper.setAttribute(name, value);
  }
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.prepend(title, paper);
  return figure;
}
