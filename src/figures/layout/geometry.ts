import { extent, mean } from 'd3';
import type { IndexedEdge } from '../../core/network/edges';

/** In a layout, nodes lie at least one unit apart. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(points: readonly Point[]): Box {
  const [left = 0, right = 0] = extent(points, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(points, ({ y }) => y);
  return { left, top, right, bottom };
}

/** `boundsOf` two points, for loops that cannot afford an array. */
export function boxBetween(a: Point, b: Point): Box {
  return { left: Math.min(a.x, b.x), right: Math.max(a.x, b.x), top: Math.min(a.y, b.y), bottom: Math.max(a.y, b.y) };
}

export function around({ x, y }: Point, halfWidth: number, halfHeight: number): Box {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function centroid(points: readonly Point[]): Point {
  return { x: mean(points, ({ x }) => x) ?? 0, y: mean(points, ({ y }) => y) ?? 0 };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The point of the segment from `from` to `to` that is nearest to `at`. */
export function nearestOnSegment(at: Point, from: Point, to: Point): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = clamp(((at.x - from.x) * dx + (at.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: from.x + along * dx, y: from.y + along * dy };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Whether a segment passes through a box: their extents overlap, and the box reaches across the segment's line. */
export function crosses(box: Box, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  const x = box.left + box.right - from.x - to.x;
  const y = box.top + box.bottom - from.y - to.y;
  return (
    Math.abs(x) < width + Math.abs(dx) &&
    Math.abs(y) < height + Math.abs(dy) &&
    Math.abs(x * dy - y * dx) < width * Math.abs(dy) + height * Math.abs(dx)
  );
}

/** At most `count` edges, the strongest first. */
export function strongestEdges(edges: readonly IndexedEdge[], count: number): IndexedEdge[] {
  return edges.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, Math.floor(count));
}
