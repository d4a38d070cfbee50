import { least, sum } from 'd3';
import { centroid, distance, type Point } from '../layout/geometry';
import type { Labelled } from './labels';

// Each gives the control point of a quadratic curve between two nodes.

/** The control point's offsets from the straight line, as shares of its length, the gentlest first. */
const SWERVES = [0, 0.1, -0.1, 0.2, -0.2, 0.32, -0.32, 0.46, -0.46];
const ROOM = 3;

/** A straight chord between near nodes of a circle would hide behind those in between, so it bows towards the hub. */
export function bow(from: Point, to: Point, hub: Point): Point {
  const middle = centroid([from, to]);
  const share = Math.min(0.6, (0.5 * distance(from, to)) / (distance(middle, hub) || 1));
  return { x: middle.x + share * (hub.x - middle.x), y: middle.y + share * (hub.y - middle.y) };
}

/**
 * A line that passes behind a node reads as two edges of that node, so it takes the gentlest curve that passes behind
 * the fewest. Undefined when straight is best. With its control point h off the line, a curve is 2t(1 − t)h off it at t.
 */
export function swerve(from: Point, to: Point, width: number, nodes: readonly Labelled[]): Point | undefined {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = distance(from, to);
  const between = nodes.flatMap(({ x, y, reach }) => {
    const t = ((x - from.x) * dx + (y - from.y) * dy) / length ** 2;
    const off = ((y - from.y) * dx - (x - from.x) * dy) / length;
    return t > 0.01 && t < 0.99 ? { t, off, needed: reach + width / 2 + ROOM } : [];
  });
  const share = least(SWERVES, (one) =>
    sum(between, ({ t, off, needed }) => Number(Math.abs(off - 2 * t * (1 - t) * one * length) < needed)),
  );
  return share ? { x: from.x + dx / 2 - share * dy, y: from.y + dy / 2 + share * dx } : undefined;
}
