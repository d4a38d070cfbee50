import { forceCollide, forceSimulation, forceX, forceY } from 'd3';
import type { IndexedEdge } from '../../core/network/edges';
import type { Steps } from '../../core/steps';
import { distance, nearestOnSegment, type Point, strongestEdges } from './geometry';
import { type Body, run } from './simulation';

const SEPARATING_TICKS = 90;
/** How far a node should be from an edge that is not its own. */
const CLEARANCE = 0.6;

/** Moves nodes as little as it takes to leave a unit between any two, and to clear strong edges. Fixed nodes stay. */
export function* separate(
  points: readonly Point[],
  edges: readonly IndexedEdge[],
  fixed: readonly boolean[] = [],
): Steps<Point[]> {
  const bodies: Body[] = points.map(({ x, y }, node) => ({ x, y, ...(fixed[node] && { fx: x, fy: y }) }));
  const simulation = forceSimulation(bodies)
    .force('x', forceX<Body>((_, node) => points[node].x).strength(0.1))
    .force('y', forceY<Body>((_, node) => points[node].y).strength(0.1))
    .force('clearance', clearance(bodies, strongestEdges(edges, bodies.length, 30_000).slice(0, 2 * bodies.length)))
    .force('room', forceCollide(0.52));
  yield* run(simulation, SEPARATING_TICKS);
  return bodies.map(({ x, y }) => ({ x, y }));
}

/** An edge that passes behind a node seems to end there, so the two push each other apart. */
function clearance(bodies: readonly Body[], edges: readonly IndexedEdge[]): (alpha: number) => void {
  const strongest = Math.abs(edges[0]?.weight ?? 1);
  return (alpha) => {
    for (const { i, j, weight } of edges) {
      const [from, to] = [bodies[i], bodies[j]];
      for (const body of bodies) {
        const foot = nearestOnSegment(body, from, to);
        const gap = distance(body, foot);
        if (gap >= CLEARANCE || gap < 1e-9) continue;
        const push = (2 * alpha * Math.sqrt(Math.abs(weight) / strongest) * (CLEARANCE - gap)) / gap;
        const [x, y] = [push * (body.x - foot.x), push * (body.y - foot.y)];
        for (const [moved, share] of [
          [body, 1],
          [from, -0.5],
          [to, -0.5],
        ] as const) {
          moved.vx = (moved.vx ?? 0) + share * x;
          moved.vy = (moved.vy ?? 0) + share * y;
        }
      }
    }
  };
}
