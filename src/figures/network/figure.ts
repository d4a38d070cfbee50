import type { Analysis } from '../../core/analysis';
import { finish } from '../../core/steps';
import type { ViewChoices } from '../../core/view-choices';
import { counted, whole } from '../../wording';
import { designCaption } from '../caption';
import { boundsOf } from '../layout/geometry';
import { completedLayout, type Position, savedPositions } from '../layout/layout';
import type { NodeFacts } from '../node-facts';
import { pageContext, printSize, standalone } from '../page';
import type { Palette } from '../palette';
import { append, appendText, createSvg, type Figure, FONT_SIZE, type Parent, svgNode, translate } from '../svg';
import { NO_ZOOM, type Zoom } from './camera';
import { appendLayers, drawEdges, drawNodes } from './draw';
import { createDrawing, type Drawing } from './drawing';
import { filterSummary, networkLegend } from './legend';
import { keySections } from './name-key';
import { titleWithin } from './panes';
import { GUTTER, isZoomed, type Sheet, sheetOf } from './sheet';

export interface NetworkFigure extends Figure {
  /** The size of the nodes' labels on paper, in points. */
  readonly labelPoints: number;
  /** How many nodes in sight have a label that is cut, or none. */
  readonly unnamed: number;
}

const TITLE_HEIGHT = 20;
const LEGEND_GAP = 8;
/** The legend is set a little smaller than in the view, to match the key and the caption. */
const LEGEND_SCALE = 0.9;

/** The estimated network; with groups, their difference; and whichever other network is on show. */
export function networkFigures(analysis: Analysis, facts: NodeFacts, document: Document): Figure[] {
  const positions = layoutOf(analysis, facts);
  const shown = placed(analysis.view, facts, positions);
  // The frame's bounds are of what is on show.
  const entire = { ...shown, neighbourhood: null };
  if (shown.frame && shown.neighbourhood) entire.frame = { ...shown.frame, bounds: boundsOf(positions) };
  const views: ViewChoices[] = [
    { ...entire, network: 'partial', groupView: 'beside' },
    { ...entire, network: 'partial', groupView: 'difference' },
    { ...entire, groupView: 'beside' },
    shown,
  ];
  const drawingOf = createDrawing();
  const byName = new Map(
    views.map((view) => drawingOf({ ...analysis, view }, facts)).map((drawing) => [identify(drawing).name, drawing]),
  );
  return Array.from(byName.values(), (drawing) => networkFigure(drawing, document));
}

/** As `networkFigure`, for an analysis whose view is not at hand. */
export function shownFigure(analysis: Analysis, facts: NodeFacts, document: Document, zoom?: Zoom): Figure {
  const view = placed(analysis.view, facts, layoutOf(analysis, facts));
  return networkFigure(createDrawing()({ ...analysis, view }, facts), document, zoom);
}

/** The saved positions, completed where some are missing. */
export function layoutOf({ view }: Analysis, { names, networks: graphs, communities }: NodeFacts): Position[] {
  return finish(completedLayout({ kind: view.layout, names, graphs, communities }, view.positions));
}

/** The view on show and nothing else, standalone and in print colours. */
export function networkFigure(drawing: Drawing, document: Document, zoom: Zoom = NO_ZOOM): NetworkFigure {
  const { analysis, facts, members, edges } = drawing;
  const context = pageContext(document, analysis.view.figureWidth);
  const { palette } = context;
  const sections = keySections(drawing, palette);
  const points = drawing.wheel ?? layoutOf(analysis, facts);
  const sheet = sheetOf(drawing, points, sections, context.width, palette, zoom);
  const { scenes, columns, crop, scale, key } = sheet;

  const rowHeight = scale * (crop.bottom - crop.top) + (scenes[0].pane.title ? TITLE_HEIGHT : 0) + GUTTER;
  const panesHeight = Math.ceil(scenes.length / columns) * rowHeight - GUTTER;
  const width = sheet.width + (key?.beside ? GUTTER + key.width : 0);
  const upper = key?.beside ? Math.max(panesHeight, key.height) : panesHeight;
  const keyTop = key?.beside ? (upper - key.height) / 2 : upper + GUTTER;
  const legendTop = Math.max(upper, key ? keyTop + key.height : 0) + LEGEND_GAP;
  const keyed = scenes[0].nodes.nodes.every((node) => sections.some(({ fill }) => fill === node.fill));
  const sizes = { spacing: scenes[0].nodes.edgeRoom, scale: scale / LEGEND_SCALE, width: width / LEGEND_SCALE };
  const legend = networkLegend({ ...drawing, view: analysis.view }, palette, { ...sizes, communities: !keyed });

  const description = describeNetwork(members.length, edges.panes.flat().length);
  const svg = createSvg({ ...context, width }, legendTop + LEGEND_SCALE * legend.height, description);
  drawPanes(append(svg, 'g', { transform: translate(0, (upper - panesHeight) / 2) }), sheet, rowHeight, zoom, palette);
  key?.draw(append(svg, 'g', { transform: translate(key.beside ? sheet.width + GUTTER : 0, keyTop) }), palette);
  legend.draw(append(svg, 'g', { transform: `${translate(0, legendTop)}scale(${LEGEND_SCALE})` }), palette);

  const drawn = { ...identify(drawing), svg: svgNode(svg) };
  const figure = standalone(drawn, captionOf(drawing, zoom), context, analysis.view.figureWidth);
  const labelPoints = scenes[0].nodes.metrics.fontSize * scale * printSize(figure.svg).points;
  return { ...figure, labelPoints, unnamed: Math.max(...scenes.map(unnamedIn)) };
}

export function describeNetwork(nodes: number, edges: number): string {
  return `Network of ${counted(nodes, 'variable')} and ${counted(edges, 'edge')}`;
}

/** "age and its 7 neighbours, of 452 variables". */
export function describeNeighbourhood({ facts: { names }, members }: Drawing): string {
  return `${names[members[0]]} and its ${counted(members.length - 1, 'neighbour')}, of ${whole(names.length)} variables`;
}

/** A layout that is made here and now was never in the view's frame. */
function placed(view: ViewChoices, { names }: NodeFacts, positions: Position[]): ViewChoices {
  const wasSeen = view.neighbourhood
    ? names.includes(view.neighbourhood.name)
    : savedPositions(names, view.positions).every(Boolean);
  return {
    ...view,
    positions,
    frame: view.frame && (wasSeen ? view.frame : { ...view.frame, bounds: boundsOf(positions) }),
  };
}

function identify({ analysis: { view }, facts, panes, members, wheel }: Drawing): Pick<Figure, 'name' | 'title'> {
  const [plain, difference] = [view.network === 'correlation', panes[0].group === null];
  const correlations = `correlations of size ${view.correlationThreshold} or more`;
  const [name, title] = difference
    ? plain
      ? ['correlation-difference', `Difference between groups in ${correlations}`]
      : ['difference', 'Difference between groups']
    : plain
      ? ['correlation-network', `Plain ${correlations}`]
      : ['network', 'Partial correlation network'];
  if (!wheel) return { name, title };
  const centre = facts.names[members[0]];
  // The variable's number keeps apart names that differ only in what a file's name cannot hold.
  const slug = [members[0] + 1, ...(centre.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');
  return { name: `${name}-around-${Array.from(slug).slice(0, 32).join('')}`, title: `${title}, around ${centre}` };
}

function captionOf(drawing: Drawing, zoom: Zoom): string[] {
  const { analysis, wheel } = drawing;
  const summary = filterSummary(drawing);
  return [
    wheel ? `Only ${describeNeighbourhood(drawing)}; edges among the neighbours are paler.` : '',
    isZoomed(zoom) && zoom.k >= 1 ? 'A part of the network.' : '',
    analysis.view.network === 'correlation'
      ? `Correlations of size ${analysis.view.correlationThreshold} or more.`
      : '',
    summary && `${summary}.`,
    ...designCaption(analysis),
  ].filter(Boolean);
}

function drawPanes(parent: Parent, sheet: Sheet, rowHeight: number, zoom: Zoom, palette: Palette): void {
  const { scenes, columns, crop, scale } = sheet;
  const [across, down] = [crop.right - crop.left, crop.bottom - crop.top];
  const cellWidth = (sheet.width - (columns - 1) * GUTTER) / columns;
  if (isZoomed(zoom)) {
    append(append(parent, 'clipPath', { id: 'in-sight' }), 'rect', {
      x: crop.left,
      y: crop.top,
      width: across,
      height: down,
    });
  }
  scenes.forEach(({ pane: shown, nodes, edges }, at) => {
    const title = titleWithin(shown, cellWidth, FONT_SIZE);
    const [left, top] = [(at % columns) * (cellWidth + GUTTER), Math.floor(at / columns) * rowHeight];
    const heading = { 'text-anchor': 'middle', 'font-weight': 'bold' };
    if (title) appendText(parent, title, left + cellWidth / 2, top + 7, heading);
    const corner = translate(left + (cellWidth - scale * across) / 2, top + (title ? TITLE_HEIGHT : 0));
    const pane = append(parent, 'g', {
      class: 'scene',
      transform: `${corner}scale(${scale.toFixed(4)})${translate(-crop.left, -crop.top)}`,
      'clip-path': isZoomed(zoom) ? 'url(#in-sight)' : null,
    });
    const layers = appendLayers(pane);
    drawEdges(layers, edges);
    drawNodes(layers, nodes, palette);
  });
}

function unnamedIn({ camera, nodes: { nodes, labels } }: Sheet['scenes'][number]): number {
  const uncut = new Set(labels.filter(({ node, text }) => text === nodes[node].text).map(({ node }) => node));
  return nodes.filter(({ x, y }, node) => !uncut.has(node) && x > 0 && x < camera.width && y > 0 && y < camera.height)
    .length;
}
