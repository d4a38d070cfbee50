import type { IndexedEdge } from '../../core/network/edges';
import { around, type Box, boxBetween, crosses, grown, overlap, type Point } from '../layout/geometry';
import { shorten, textWidth } from '../text';
import { type Camera, type Metrics, roomInside } from './camera';
import { LONGEST_NAME } from './naming';

/** Text that is centred on its point. */
export interface Label extends Point {
  readonly node: number;
  readonly text: string;
  readonly width: number;
  /** In degrees. */
  readonly angle: number;
  /** In its node, where it needs no halo. */
  readonly inside?: boolean;
}

export interface Labelled extends Point {
  /** What is written at the node. */
  readonly text: string;
  /** To the outside of any ring. */
  readonly reach: number;
  /** Under 1 outside a selection's neighbourhood. */
  readonly opacity: number;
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
/** Each step down the list of sides is as bad as hiding an edge of 0.03. */
const SIDE_COST = 0.001;
/** A label next to another node may be read as its name, which is as bad as hiding an edge of 0.5. */
const MISREAD_COST = 0.25;

/** Spokes round a circle. Where they would touch, those that come first in `order` are kept. */
export function radialLabels(
  nodes: readonly Labelled[],
  hub: Point,
  metrics: Metrics,
  order: readonly number[],
): Label[] {
  const { fontSize, labelWidth, spacing } = metrics;
  const taken = new Occupancy();
  const half = 0.36 * fontSize;
  return order.flatMap((node) => {
    const { x, y, reach } = nodes[node];
    const foot = around(nodes[node], half, half);
    if (1.2 * spacing < fontSize && !taken.isFree(foot)) return [];
    taken.add(foot);
    const text = shorten(nodes[node].text, labelWidth, fontSize);
    const width = textWidth(text, fontSize);
    const turn = Math.atan2(y - hub.y, x - hub.x);
    const out = 1.15 * reach + 2 * GAP + width / 2;
    const angle = (turn * 180) / Math.PI + (x < hub.x ? 180 : 0);
    return { node, text, width, angle, x: x + out * Math.cos(turn), y: y + out * Math.sin(turn) };
  });
}

/**
 * A name that does not fit in its node gets the side where it hides the least edge, among those where it touches no
 * node and no other label. `order` says who chooses first. A label that fits nowhere, even cut short, waits for a zoom.
 */
export function placeLabels(
  nodes: readonly Labelled[],
  edges: readonly IndexedEdge[],
  { fontSize, labelWidth, inside, radius }: Metrics,
  { width: paneWidth, height: paneHeight }: Camera,
  order: readonly number[],
): Label[] {
  const inSight = order.filter((node) =>
    overlap(around(nodes[node], radius, radius), { left: 0, top: 0, right: paneWidth, bottom: paneHeight }),
  );
  const taken = new Occupancy();
  const bodies = new Occupancy();
  const own = nodes.map((node) => around(node, node.reach, node.reach));
  for (const node of inSight) bodies.add(own[node]);

  const extents = edges.map(({ i, j }) => boxBetween(nodes[i], nodes[j]));
  const edgesThrough = (box: Box): IndexedEdge[] =>
    edges.filter(({ i, j }, at) => overlap(box, extents[at]) && crosses(box, nodes[i], nodes[j]));

  function beside(node: number, text: string): Label | undefined {
    const { x, y, reach } = nodes[node];
    const width = textWidth(text, fontSize);
    const [halfWidth, halfHeight] = [width / 2 + GAP, 0.58 * fontSize];
    let passing: IndexedEdge[] | undefined;
    let best: { centre: Point; box: Box } | undefined;
    let lowest = Infinity;
    for (let side = 0; side < SIDES.length && SIDE_COST * side < lowest; side++) {
      const [dx, dy] = SIDES[side];
      const centre = {
        x: x + dx * reach + Math.sign(dx) * (halfWidth + 1),
        y: y + Math.sign(dy) * (reach + halfHeight + 1.5),
      };
      const box = around(centre, halfWidth, halfHeight);
      const within = box.left >= 0 && box.right <= paneWidth && box.top >= 0 && box.bottom <= paneHeight;
      if (!within || !taken.isFree(box)) continue;
      passing ??= edgesThrough(around(nodes[node], reach + 2 * halfWidth + 2, reach + 2 * halfHeight + 2));
      let cost = SIDE_COST * side + (bodies.isFree(grown(box, 0.5 * fontSize), own[node]) ? 0 : MISREAD_COST);
      // The strongest edges come first, so a bad side is given up soon.
      for (let at = 0; at < passing.length && cost < lowest; at++) {
        const { i, j, weight } = passing[at];
        if (crosses(box, nodes[i], nodes[j])) cost += weight ** 2;
      }
      if (cost >= lowest) continue;
      best = { centre, box };
      lowest = cost;
    }
    if (best) taken.add(best.box);
    return best && { node, text, width, angle: 0, ...best.centre };
  }

  function labelOf(node: number): Label | [] {
    const { text: name, x, y } = nodes[node];
    const width = textWidth(name, fontSize);
    if (inside && width <= roomInside(radius) + 2) return { node, text: name, x, y, width, angle: 0, inside };
    const rooms = [Math.max(labelWidth, LONGEST_NAME * fontSize), labelWidth, Math.max(54, 0.6 * labelWidth)];
    let tried: string | undefined;
    for (const room of rooms) {
      const text = width <= room ? name : shorten(name, room, fontSize);
      const label = text !== tried && beside(node, text);
      if (label) return label;
      tried = text;
    }
    return [];
  }

  // The names of a lit neighbourhood may cover the dimmed nodes.
  return [true, false].flatMap((lit) => {
    const members = inSight.filter((node) => (nodes[node].opacity === 1) === lit);
    for (const node of members) taken.add(own[node]);
    return members.flatMap(labelOf);
  });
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

  isFree(box: Box, except?: Box): boolean {
    return !cellsOf(box).some((key) => this.cells.get(key)?.some((other) => other !== except && overlap(box, other)));
  }
}

function cellsOf({ left, top, right, bottom }: Box): number[] {
  const keys = [];
  for (let column = Math.floor(left / CELL); column * CELL <= right; column++) {
    for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++) keys.push(column * 4096 + row);
  }
  return keys;
}
