import { cross, range, sort } from 'd3';
import { clamp, distance, type Point } from '../layout/geometry';

/** The two control points of a cubic curve. */
export type Controls = readonly [Point, Point];

export interface Line {
  readonly from: Point;
  readonly to: Point;
  /** Absent from a straight line. */
  readonly via?: Controls;
}

/** A node, as the disc that covers it. */
export interface Obstacle extends Point {
  readonly reach: number;
}

export interface Terrain {
  readonly nodes: readonly Obstacle[];
  /** Of the pane. */
  readonly width: number;
  readonly height: number;
  /** The least length of an edge that must show between its nodes. */
  readonly leastShown: number;
  /** How far a control point may go from its line. A wider detour would be harder to follow than a crossing. */
  readonly widestBend: number;
  /** The centre of a round layout. */
  readonly hub?: Point;
}

/** As `route`, on one terrain. */
export type Router = (i: number, j: number, strokeWidth: number) => Controls | undefined;

/** How far the controls, at a third and two thirds of the way, lie off the straight line, as shares of its length. */
interface Bend {
  readonly first: number;
  readonly second: number;
}

/** A node as seen from an edge, in the edge's lengths: how far along, how far to the side, and the gap that it needs. */
interface Passed {
  readonly t: number;
  readonly off: number;
  readonly needed: number;
}

const OFFSETS = [0.025, 0.05, 0.08, 0.12, 0.16, 0.21, 0.27, 0.34, 0.43, 0.55, 0.7].flatMap((one) => [one, -one]);
const LARGEST_OFFSET = Math.max(...OFFSETS);
/** The gentlest first, and an even arc before a lopsided one or an S. */
const BENDS: readonly Bend[] = sort(
  cross([0, ...OFFSETS], [0, ...OFFSETS], (first, second) => ({ first, second })),
  ({ first, second }) => first * first + second * second + 2 * (first - second) ** 2,
);
/** The paper that is left between an edge and a node that it passes, in pixels. */
const ROOM = 2.5;
/** Leaving less than that costs this much, against 1 for passing behind the node. */
const GRAZE_COST = 0.1;
/** Where a curve is tested against a node, in the node's reaches along the line; the likeliest to hit first. */
const PROBES = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => step / 4.5);

/** Remembers each pair's course for as long as the terrain stays as it is, as it does while the edges change. */
export function createRouter(): (terrain: Terrain) => Router {
  let last: Terrain | undefined;
  let known = new Map<number, { strokeWidth: number; via?: Controls }>();
  return (terrain) => {
    if (!last || !isSameTerrain(terrain, last)) [last, known] = [terrain, new Map()];
    const courses = known;
    return (i, j, strokeWidth) => {
      const key = i * terrain.nodes.length + j;
      let course = courses.get(key);
      if (course?.strokeWidth !== strokeWidth) {
        course = { strokeWidth, via: route(i, j, strokeWidth, terrain) };
        courses.set(key, course);
      }
      return course.via;
    };
  };
}

/**
 * The course of the edge between two nodes; undefined when it is straight. A line that passes behind another node reads
 * as two edges of that node, so it takes the gentlest curve that passes behind the fewest.
 */
export function route(i: number, j: number, strokeWidth: number, terrain: Terrain): Controls | undefined {
  const { nodes, width, height } = terrain;
  const [from, to] = [nodes[i], nodes[j]];
  const length = distance(from, to);
  if (!length) return undefined;
  const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const pointAt = (t: number, off: number): Point => ({
    x: from.x + length * (t * alongX - off * alongY),
    y: from.y + length * (t * alongY + off * alongX),
  });
  const along = ({ x, y }: Point): number => ((x - from.x) * alongX + (y - from.y) * alongY) / length;
  const aside = ({ x, y }: Point): number => ((y - from.y) * alongX - (x - from.x) * alongY) / length;

  const short = length - from.reach - to.reach < terrain.leastShown;
  // A straight chord between near nodes of a circle would hide behind those in between, so it bows towards the hub.
  const bow = terrain.hub && !short ? clamp(0.4 * aside(terrain.hub), -1 / 3, 1 / 3) : 0;
  const widestBend = short ? Infinity : terrain.widestBend;
  const furthest = short ? Infinity : 0.75 * (Math.abs(bow) + Math.min(LARGEST_OFFSET, widestBend / length));
  const near: Passed[] = [];
  for (let at = 0; at < nodes.length; at++) {
    const off = aside(nodes[at]);
    const needed = (nodes[at].reach + strokeWidth / 2 + ROOM) / length;
    if (Math.abs(off) >= furthest + needed || at === i || at === j) continue;
    const t = along(nodes[at]);
    if (t > -needed && t < 1 + needed) near.push({ t, off, needed });
  }
  // The likeliest to be hit first, so that a bad curve is given up soon.
  near.sort((a, b) => Math.abs(a.off) - Math.abs(b.off));
  const inPane = ({ x, y }: Point): boolean => x >= 0 && x <= width && y >= 0 && y <= height;
  const mustStay = inPane(from) && inPane(to);

  let best: Bend = { first: 0, second: 0 };
  let lowest = Infinity;
  for (const bend of short ? arches(from, to, strokeWidth, terrain.leastShown) : BENDS) {
    if (length * Math.max(Math.abs(bend.first), Math.abs(bend.second)) > widestBend) continue;
    const first = bend.first + bow;
    const second = bend.second + bow;
    let cost = costOf(first, second, near, ROOM / length, lowest);
    if (cost < lowest && mustStay && !inPane(pointAt(0.5, offsetAt(first, second, 0.5)))) cost++;
    if (cost >= lowest) continue;
    best = { first, second };
    lowest = cost;
    if (!lowest) break;
  }
  const isBent = Math.abs(best.first) + Math.abs(best.second) > 1e-3;
  return isBent ? [pointAt(1 / 3, best.first), pointAt(2 / 3, best.second)] : undefined;
}

/** Points along a line, near enough for measuring it as a chain. */
export function pointsAlong({ from, to, via }: Line, links: number = 16): Point[] {
  if (!via) return [from, to];
  return range(links + 1).map((link) => {
    const t = link / links;
    const [a, b, c, d] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    return {
      x: a * from.x + b * via[0].x + c * via[1].x + d * to.x,
      y: a * from.y + b * via[0].y + c * via[1].y + d * to.y,
    };
  });
}

/** An edge between nodes that nearly touch would vanish under them, so it arches out until its top stands clear of both. */
function arches(from: Obstacle, to: Obstacle, strokeWidth: number, leastShown: number): Bend[] {
  const length = distance(from, to);
  const clear = Math.max(from.reach, to.reach) + (leastShown + strokeWidth) / 2;
  const lift = Math.sqrt(Math.max(0, clear ** 2 - (length / 2) ** 2)) / (0.75 * length);
  return [1, -1, 1.25, -1.25].map((side) => ({ first: side * lift, second: side * lift }));
}

function offsetAt(a: number, b: number, t: number): number {
  return 3 * t * (1 - t) * ((1 - t) * a + t * b);
}

/** What a curve pays for the nodes that it passes. The sum stops once it reaches `limit`. */
function costOf(a: number, b: number, near: readonly Passed[], room: number, limit: number): number {
  // No slope of the curve is over three times its larger offset.
  const slack = 1 + 3 * Math.max(Math.abs(a), Math.abs(b));
  let cost = 0;
  for (let at = 0; at < near.length && cost < limit; at++) {
    const { t, off, needed } = near[at];
    // The gap straight across from the node settles most cases, with no probing.
    const gap = Math.abs(off - offsetAt(a, b, clamp(t, 0, 1)));
    if (gap > needed * slack) continue;
    if (gap < needed - room && t >= 0 && t <= 1) cost++;
    else if (comesWithin(a, b, t, off, needed)) cost += comesWithin(a, b, t, off, needed - room) ? 1 : GRAZE_COST;
  }
  return cost;
}

function comesWithin(a: number, b: number, t: number, off: number, needed: number): boolean {
  for (let probe = 0; probe < PROBES.length; probe++) {
    const at = clamp(t + PROBES[probe] * needed, 0, 1);
    if ((at - t) ** 2 + (off - offsetAt(a, b, at)) ** 2 < needed ** 2) return true;
  }
  return false;
}

function isSameTerrain(a: Terrain, b: Terrain): boolean {
  const isSamePoint = (one?: Point, other?: Point): boolean => one?.x === other?.x && one?.y === other?.y;
  return (
    (['width', 'height', 'leastShown', 'widestBend'] as const).every((field) => a[field] === b[field]) &&
    isSamePoint(a.hub, b.hub) &&
    a.nodes.length === b.nodes.length &&
    a.nodes.every((node, at) => isSamePoint(node, b.nodes[at]) && node.reach === b.nodes[at].reach)
  );
}
