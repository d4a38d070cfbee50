import { color, interpolateLab, max, range, sort, sum } from 'd3';
import { edgesOf, type IndexedEdge, pairCode } from '../../core/network/edges';
import { centroid, clamp, type Point, strongestEdges } from '../layout/geometry';
import type { NodeFacts } from '../node-facts';
import type { Palette } from '../palette';
import { rounded } from '../svg';
import { type Camera, type Lettering, type Metrics, metricsOf, toPixels } from './camera';
import { type Controls, type Line, route, type Router, type Terrain } from './curves';
import { type EdgeMarks, edgeStroke, type Stroke } from './edge-marks';
import { type Label, type Labelled, placeLabels, radialLabels } from './labels';
import { CORNER_REACH, type NodeMark } from './node-marks';

// A scene says in pixels what to draw. SVG and canvas both paint it, and the pointer is tested against it.

export interface SceneNode extends NodeMark, Labelled {
  readonly radius: number;
  readonly outline: string;
  readonly ringWidth: number;
  readonly selected: boolean;
}

export interface NodeLayer {
  readonly nodes: readonly SceneNode[];
  readonly labels: readonly Label[];
  readonly metrics: Metrics;
  /** The centre of a round layout. */
  readonly hub?: Point;
  /** The spacing that edges are scaled to. Round a circle, nodes are close but edges have the whole disc. */
  readonly edgeRoom: number;
}

export interface SceneEdge extends IndexedEdge, Line {
  readonly stroke: Stroke;
  readonly opacity: number;
  /** Pushed into the background by a selection. */
  readonly dimmed: boolean;
}

export interface LabelGuide {
  /** The edges that labels keep off. */
  readonly edges: readonly IndexedEdge[];
  /** The best connected nodes first. */
  readonly order: readonly number[];
}

export interface Framing {
  readonly points: readonly Point[];
  readonly camera: Camera;
  readonly lettering: Lettering;
  /** The nodes lie on one circle. */
  readonly round: boolean;
  readonly guide: LabelGuide;
  /** The node whose neighbourhood this is. */
  readonly centre?: number;
}

/** One node with its neighbours, or the two ends of a pair. */
export interface Highlight {
  readonly selected: readonly number[];
  readonly lit: ReadonlySet<number>;
}

/** Round a circle of more nodes than this, labels that are not in their nodes are set as spokes. */
const SPOKES_FROM = 24;
/** Edges curve round nodes, the strongest first, while nodes × edges stays within this many tests. */
const ROUTE_TESTS = 150_000;
/** Labels keep off the strongest edges, likewise. */
const LABEL_TESTS = 60_000;
/** In a neighbourhood, the opacity of the edges among the neighbours. */
const AMONG_NEIGHBOURS = 0.35;

export function labelGuide(facts: NodeFacts, members: readonly number[]): LabelGuide {
  const slots = new Map(members.map((node, slot) => [node, slot]));
  const strengths = facts.networks.map((_, group) => facts.measure('strength', group));
  const edges = facts.networks
    .flatMap((network) => edgesOf(network, facts.names.length))
    .map(({ i, j, weight }) => ({ i: slots.get(i) ?? -1, j: slots.get(j) ?? -1, weight }))
    .filter(({ i, j }) => i >= 0 && j >= 0);
  return {
    edges: strongestEdges(edges, LABEL_TESTS / members.length),
    order: sort(range(members.length), (slot) => -sum(strengths, (values) => values[members[slot]])),
  };
}

export function highlightOf(selected: readonly number[], edges: readonly IndexedEdge[]): Highlight | undefined {
  if (!selected.length) return undefined;
  const touching = edges.filter((edge) => isLit(edge, selected));
  return { selected, lit: new Set([...selected, ...touching.reverse().flatMap(({ i, j }) => [i, j])]) };
}

export function nodeLayer(
  marks: readonly NodeMark[],
  framing: Framing,
  palette: Palette,
  highlight?: Highlight,
): NodeLayer {
  const { points, camera, lettering, round, guide, centre } = framing;
  const metrics = metricsOf(
    camera,
    lettering,
    marks.every(({ scale }) => scale === 1),
  );
  const outlines = new Map([...new Set(marks.map(({ fill }) => fill))].map((fill) => [fill, outlineOf(fill, palette)]));
  const nodes = marks.map((mark, node): SceneNode => {
    const radius = metrics.radius * mark.scale;
    const ringWidth = mark.ring === null ? 0 : clamp(0.3 * metrics.radius, 1.2, 3.6);
    const { x, y } = toPixels(camera, points[node]);
    return {
      ...mark,
      text: lettering.texts[node],
      x,
      y,
      radius,
      ringWidth,
      reach: (mark.kind === 'nominal' ? CORNER_REACH.nominal : 1) * outerRadius({ radius, ringWidth }),
      outline: outlines.get(mark.fill) ?? palette.muted,
      opacity: !highlight || highlight.lit.has(node) ? 1 : 0.3,
      selected: highlight?.selected.includes(node) ?? false,
    };
  });
  const order = highlight ? [...new Set([...highlight.lit, ...guide.order])] : guide.order;
  const hub = round ? (nodes[centre ?? -1] ?? centroid(nodes)) : undefined;
  const labels =
    hub && !metrics.inside && nodes.length > SPOKES_FROM
      ? radialLabels(nodes, hub, metrics, order)
      : placeLabels(nodes, guide.edges, metrics, camera, order);
  return { nodes, metrics, labels, hub, edgeRoom: (round ? 2 : 1) * metrics.spacing };
}

/** The edges of every pane. A pair takes one course in all of them, clear of each node at its largest. */
export function edgeLayers(
  marks: EdgeMarks,
  layers: readonly NodeLayer[],
  { camera: { width, height }, centre }: Framing,
  palette: Palette,
  highlights: readonly (Highlight | undefined)[],
  routerOn: (terrain: Terrain) => Router,
): SceneEdge[][] {
  const [{ nodes, hub, edgeRoom, metrics }] = layers;
  const strokeOf = edgeStroke(palette, marks, edgeRoom);
  const obstacles = nodes.map(({ x, y, kind }, node) => {
    const largest = max(layers, (layer) => outerRadius(layer.nodes[node])) ?? 0;
    return { x, y, reach: CORNER_REACH[kind] * largest };
  });
  const terrain = {
    nodes: obstacles,
    width,
    height,
    hub,
    widestBend: 3 * edgeRoom,
    leastShown: Math.min(6, 0.12 * metrics.spacing),
  };
  const router = routerOn(terrain);
  const routes = new Map<number, Controls | undefined>();
  const selected = highlights[0]?.selected;
  for (const edge of sort(marks.panes.flat(), ({ weight }) => -Math.abs(weight))) {
    const { i, j, weight } = edge;
    const code = pairCode(i, j, nodes.length);
    if (routes.has(code)) continue;
    if (routes.size * nodes.length < ROUTE_TESTS || (selected && isLit(edge, selected))) {
      routes.set(code, router(i, j, strokeOf(weight).width));
    } else if (hub) {
      // Past the budget, a chord still bows towards the hub, but heeds no other node.
      routes.set(code, route(0, 1, 0, { ...terrain, nodes: [obstacles[i], obstacles[j]] }));
    }
  }

  return marks.panes.map((own, pane) => {
    const highlight = highlights[pane];
    const edges = own.map((mark): SceneEdge => {
      const { i, j, weight, unsigned, faded } = mark;
      const stroke = strokeOf(weight, unsigned);
      const dimmed = highlight !== undefined && !isLit(mark, highlight.selected);
      const aside = centre !== undefined && i !== centre && j !== centre;
      const backdrop = aside ? AMONG_NEIGHBOURS : dimmed ? 0.15 : 1;
      const opacity =
        (highlight && !dimmed ? Math.max(0.8, stroke.opacity) : backdrop * stroke.opacity) * (faded ? 0.25 : 1);
      const via = routes.get(pairCode(i, j, nodes.length));
      return { i, j, weight, from: nodes[i], to: nodes[j], via, stroke, opacity, dimmed };
    });
    return highlight ? edges.sort((a, b) => Number(b.dimmed) - Number(a.dimmed)) : edges;
  });
}

/** An edge's line in SVG's path syntax. */
export function edgePath({ from, to, via }: Line): string {
  const pair = ({ x, y }: Point): string => `${rounded(x)},${rounded(y)}`;
  return `M${pair(from)}${via ? `C${via.map(pair).join(' ')} ` : 'L'}${pair(to)}`;
}

export function outlineOf(fill: string, palette: Palette): string {
  return color(interpolateLab(fill, palette.text)(palette.outlineContrast))?.formatHex() ?? palette.muted;
}

/** With the outline and any ring. */
function outerRadius({ radius, ringWidth }: Pick<SceneNode, 'radius' | 'ringWidth'>): number {
  return radius + 0.5 + 1.2 * ringWidth;
}

function isLit({ i, j }: IndexedEdge, selected: readonly number[]): boolean {
  return selected.every((node) => node === i || node === j);
}
