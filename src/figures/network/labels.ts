import { mean, range } from 'd3';
import type { IndexedEdge } from '../../core/network/edges';
import type { Box, Point } from '../layout/geometry';
import { shorten, textWidth } from '../text';
import type { Camera, Metrics } from './camera';

/** Text that is centred on its point. */
export interface Label extends Point {
  readonly node: number;
  readonly text: string;
  readonly width: number;
  /** In degrees. */
  readonly angle: number;
}

export interface Labelled extends Point {
  readonly name: string;
  /** To the outside of any ring. */
  readonly reach: number;
}

/** Below, above, right, left, and then the corners. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.7, 0.7],
  [-0.7, 0.7],
  [0.7, -0.7],
  [-0.7, -0.7],
] as const;
const CELL = 40;
const GAP = 2;

export function insideLabels(nodes: readonly Labelled[], { fontSize }: Metrics): Label[] {
  return nodes.map(({ name, x, y }, node) => ({ node, text: name, x, y, width: textWidth(name, fontSize), angle: 0 }));
}

/** Spokes round a circle. Where they would touch, only every so many are kept, and those that are `first`. */
export function radialLabels(nodes: readonly Labelled[], metrics: Metrics, first: readonly number[]): Label[] {
  const { fontSize, labelWidth, spacing } = metrics;
  const [centreX = 0, centreY = 0] = [mean(nodes, ({ x }) => x), mean(nodes, ({ y }) => y)];
  const taken = new Occupancy();
  const half = 0.36 * fontSize;
  return [...new Set([...first, ...range(nodes.length)])].flatMap((node) => {
    const { name, x, y, reach } = nodes[node];
    const foot = { left: x - half, right: x + half, top: y - half, bottom: y + half };
    if (1.2 * spacing < fontSize && !taken.claim(foot)) return [];
    const text = shorten(name, labelWidth, fontSize);
    const width = textWidth(text, fontSize);
    const turn = Math.atan2(y - centreY, x - centreX);
    const out = reach + 2 * GAP + width / 2;
    const angle = (turn * 180) / Math.PI + (x < centreX ? 180 : 0);
    return { node, text, width, angle, x: x + out * Math.cos(turn), y: y + out * Math.sin(turn) };
  });
}

/**
 * Gives each label the side of its node that the fewest edges leave by, among those where it touches no node and no
 * other label. `first` go first, then the best connected. One that fits nowhere, even cut short, waits for a zoom.
 */
export function sideLabels(
  nodes: readonly Labelled[],
  edges: readonly IndexedEdge[],
  { fontSize, labelWidth }: Metrics,
  { width: paneWidth, height: paneHeight }: Camera,
  first: readonly number[],
): Label[] {
  const { crossings, strength } = edgeLoad(nodes, edges);
  const inSight = (node: number): boolean => {
    const { x, y } = nodes[node];
    return x >= 0 && x <= paneWidth && y >= 0 && y <= paneHeight;
  };
  const order = [...new Set([...first, ...range(nodes.length).sort((a, b) => strength[b] - strength[a])])].filter(
    inSight,
  );
  const taken = new Occupancy();
  for (const node of order) {
    const { x, y, reach } = nodes[node];
    taken.add({ left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
  }

  return order.flatMap((node) => {
    const { name, x, y, reach } = nodes[node];
    const cost = (side: number): number => crossings[node * SIDES.length + side] + 0.025 * side * strength[node];
    const sides = range(SIDES.length).sort((a, b) => cost(a) - cost(b));
    for (const text of new Set(
      [labelWidth, Math.max(54, 0.6 * labelWidth)].map((room) => shorten(name, room, fontSize)),
    )) {
      const width = textWidth(text, fontSize);
      const [halfWidth, halfHeight] = [width / 2 + GAP, 0.58 * fontSize];
      for (const [dx, dy] of sides.map((side) => SIDES[side])) {
        const atX = x + dx * reach + Math.sign(dx) * (halfWidth + 1);
        const atY = y + Math.sign(dy) * (reach + halfHeight + 0.5);
        const box = { left: atX - halfWidth, right: atX + halfWidth, top: atY - halfHeight, bottom: atY + halfHeight };
        const within = box.left >= 0 && box.right <= paneWidth && box.top >= 0 && box.bottom <= paneHeight;
        if (within && taken.claim(box)) return { node, text, width, angle: 0, x: atX, y: atY };
      }
    }
    return [];
  });
}

/** For each node, how much edge leaves towards each side, and in all. */
function edgeLoad(
  nodes: readonly Point[],
  edges: readonly IndexedEdge[],
): Record<'crossings' | 'strength', Float64Array> {
  const crossings = new Float64Array(nodes.length * SIDES.length);
  const strength = new Float64Array(nodes.length);
  for (const { i, j, weight } of edges) {
    const [dx, dy] = [nodes[j].x - nodes[i].x, nodes[j].y - nodes[i].y];
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    const size = Math.abs(weight);
    strength[i] += size;
    strength[j] += size;
    for (let side = 0; side < SIDES.length; side++) {
      const along = (dx * SIDES[side][0] + dy * SIDES[side][1]) / length;
      crossings[(along > 0 ? i : j) * SIDES.length + side] += size * along * along;
    }
  }
  return { crossings, strength };
}

/** Boxes on a grid, so that a test for overlap looks at a few neighbours only. */
class Occupancy {
  private readonly cells = new Map<number, Box[]>();

  add(box: Box): void {
    for (const key of cellsOf(box)) {
      const boxes = this.cells.get(key);
      if (boxes) boxes.push(box);
      else this.cells.set(key, [box]);
    }
  }

  /** Adds the box if its place is free. */
  claim(box: Box): boolean {
    const free = !cellsOf(box).some((key) => this.cells.get(key)?.some((other) => overlap(box, other)));
    if (free) this.add(box);
    return free;
  }
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function cellsOf({ left, top, right, bottom }: Box): number[] {
  const keys = [];
  for (let column = Math.floor(left / CELL); column * CELL <= right; column++) {
    for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++) keys.push(column * 4096 + row);
  }
  return keys;
}
