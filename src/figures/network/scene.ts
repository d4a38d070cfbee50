import { color, interpolateLab, range, sort, sum } from 'd3';
import { edgesOf, type IndexedEdge } from '../../core/network/edges';
import { centroid, clamp, type Point, strongestEdges } from '../layout/geometry';
import type { NodeFacts } from '../node-facts';
import type { Palette } from '../palette';
import { rounded } from '../svg';
import { type Camera, type Metrics, metricsOf, type NameWidths, toPixels } from './camera';
import { bow, swerve } from './curves';
import { type EdgeMarks, edgeStroke, type Stroke } from './edge-marks';
import { type Label, type Labelled, placeLabels, radialLabels } from './labels';
import type { NodeMark } from './node-marks';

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

export interface SceneEdge extends IndexedEdge {
  readonly from: Point;
  readonly to: Point;
  /** The control point of a curved edge. */
  readonly via?: Point;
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
  readonly widths: NameWidths;
  /** The nodes lie on one circle. */
  readonly round: boolean;
  readonly guide: LabelGuide;
}

/** One node with its neighbours, or the two ends of a pair. */
export interface Highlight {
  readonly selected: readonly number[];
  readonly lit: ReadonlySet<number>;
}

const SPOKES_FROM = 24;
/** Edges from this share of the strongest curve round nodes, while nodes × edges stays within this many tests. */
const SWERVES_FROM = 0.25;
const SWERVE_TESTS = 15_000;

export function labelGuide(facts: NodeFacts): LabelGuide {
  const size = facts.names.length;
  const strengths = facts.networks.map((_, group) => facts.measure('strength', group));
  return {
    edges: strongestEdges(
      facts.networks.flatMap((network) => edgesOf(network, size)),
      size,
      60_000,
    ),
    order: sort(range(size), (node) => -sum(strengths, (values) => values[node])),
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
  const { points, camera, widths, round, guide } = framing;
  const metrics = metricsOf(
    camera,
    widths,
    marks.every(({ scale }) => scale === 1),
  );
  const outlines = new Map([...new Set(marks.map(({ fill }) => fill))].map((fill) => [fill, outlineOf(fill, palette)]));
  const nodes = marks.map((mark, node): SceneNode => {
    const radius = metrics.radius * mark.scale;
    const ringWidth = mark.ring === null ? 0 : clamp(0.3 * metrics.radius, 1.2, 3.6);
    const { x, y } = toPixels(camera, points[node]);
    return {
      ...mark,
      x,
      y,
      radius,
      ringWidth,
      reach: radius + 0.5 + 1.2 * ringWidth,
      outline: outlines.get(mark.fill) ?? palette.muted,
      opacity: !highlight || highlight.lit.has(node) ? 1 : 0.3,
      selected: highlight?.selected.includes(node) ?? false,
    };
  });
  const order = highlight ? [...new Set([...highlight.lit, ...guide.order])] : guide.order;
  const hub = round ? centroid(nodes) : undefined;
  const labels =
    hub && !metrics.inside && nodes.length > SPOKES_FROM
      ? radialLabels(nodes, hub, metrics, order)
      : placeLabels(nodes, guide.edges, metrics, camera, order);
  return { nodes, metrics, labels, hub, edgeRoom: (round ? 2 : 1) * metrics.spacing };
}

export function edgeLayer(
  marks: EdgeMarks,
  pane: number,
  { nodes, hub, edgeRoom }: NodeLayer,
  palette: Palette,
  highlight?: Highlight,
): SceneEdge[] {
  const strokeOf = edgeStroke(palette, marks, edgeRoom);
  const sparse = nodes.length * marks.panes[pane].length <= SWERVE_TESTS;
  const edges = marks.panes[pane].map((mark): SceneEdge => {
    const { i, j, weight, faded } = mark;
    const stroke = strokeOf(weight);
    const dimmed = highlight !== undefined && !isLit(mark, highlight.selected);
    const telling = Math.abs(weight) >= SWERVES_FROM * marks.strongest || (highlight !== undefined && !dimmed);
    const around = telling && sparse ? swerve(nodes[i], nodes[j], stroke.width, nodes) : undefined;
    const via = hub ? bow(nodes[i], nodes[j], hub) : around;
    const full = highlight && !dimmed ? Math.max(0.8, stroke.opacity) : stroke.opacity;
    const opacity = full * (dimmed ? 0.15 : 1) * (faded ? 0.25 : 1);
    return {
      i,
      j,
      weight,
      from: nodes[i],
      to: nodes[j],
      via,
      stroke,
      opacity,
      dimmed,
    };
  });
  return highlight ? edges.sort((a, b) => Number(b.dimmed) - Number(a.dimmed)) : edges;
}

/** An edge's line in SVG's path syntax. */
export function edgePath({ from, to, via }: SceneEdge): string {
  const pair = ({ x, y }: Point): string => `${rounded(x)},${rounded(y)}`;
  return `M${pair(from)}${via ? `Q${pair(via)} ` : 'L'}${pair(to)}`;
}

export function outlineOf(fill: string, palette: Palette): string {
  return color(interpolateLab(fill, palette.text)(palette.outlineContrast))?.formatHex() ?? palette.muted;
}

function isLit({ i, j }: IndexedEdge, selected: readonly number[]): boolean {
  return selected.every((node) => node === i || node === j);
}
