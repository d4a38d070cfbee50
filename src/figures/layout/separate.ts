import { forceCollide, forceSimulation, forceX, forceY } from 'd3';
import type { IndexedEdge } from '../../core/network/edges';
import type { Steps } from '../../core/steps';
import { boxBetween, distance, grown, nearestOnSegment, type Point, strongestEdges } from './geometry';
import { type Body, run } from './simulation';

const SEPARATING_TICKS = 90;
/** How far a node should be from an edge that is not its own. */
const CLEARANCE = 0.6;
/** The most tests of a node against an edge in one tick. */
const CLEARANCE_TESTS = 30_000;
/** Joined nodes stay this far apart, so that their edge shows between them. */
const SHORTEST_EDGE = 1.4;

/** Moves nodes as little as it takes to leave a unit between any two, and to clear strong edges. Fixed nodes stay. */
export function* separate(
  points: readonly Point[],
  edges: readonly IndexedEdge[],
  fixed: readonly boolean[] = [],
): Steps<Point[]> {
  const bodies: Body[] = points.map(({ x, y }, node) => ({ x, y, ...(fixed[node] && { fx: x, fy: y }) }));
  const cleared = strongestEdges(edges, Math.min(2 * bodies.length, CLEARANCE_TESTS / bodies.length));
  const simulation = forceSimulation(bodies)
    .force('x', forceX<Body>((_, node) => points[node].x).strength(0.1))
    .force('y', forceY<Body>((_, node) => points[node].y).strength(0.1))
    .force('clearance', clearance(bodies, cleared))
    .force('length', lengthening(bodies, edges))
    .force('room', forceCollide(0.52));
  yield* run(simulation, SEPARATING_TICKS);
  return bodies.map(({ x, y }) => ({ x, y }));
}

/** Pushes apart the ends of strong edges that are too short to show. */
function lengthening(bodies: readonly Body[], edges: readonly IndexedEdge[]): () => void {
  const strong = strongestEdges(edges, bodies.length);
  return () => {
    for (const { i, j } of strong) {
      const [from, to] = [bodies[i], bodies[j]];
      const gap = distance(from, to);
      if (gap >= SHORTEST_EDGE || !gap) continue;
      const push = (0.2 * (SHORTEST_EDGE - gap)) / gap;
      const away = { x: push * (to.x - from.x), y: push * (to.y - from.y) };
      nudge(to, away, 1);
      nudge(from, away, -1);
    }
  };
}

function nudge(body: Body, { x, y }: Point, share: number): void {
  body.vx = (body.vx ?? 0) + share * x;
  body.vy = (body.vy ?? 0) + share * y;
}

/** An edge that passes behind a node seems to end there, so the two push each other apart. */
function clearance(bodies: readonly Body[], edges: readonly IndexedEdge[]): (alpha: number) => void {
  const strongest = Math.abs(edges[0]?.weight ?? 1);
  return (alpha) => {
    for (const { i, j, weight } of edges) {
      const from = bodies[i];
      const to = bodies[j];
      const { left, top, right, bottom } = grown(boxBetween(from, to), CLEARANCE);
      for (let node = 0; node < bodies.length; node++) {
        const body = bodies[node];
        if (body.x < left || body.x > right || body.y < top || body.y > bottom || node === i || node === j) continue;
        const foot = nearestOnSegment(body, from, to);
        const gap = distance(body, foot);
        if (gap >= CLEARANCE || gap < 1e-9) continue;
        const push = (2 * alpha * Math.sqrt(Math.abs(weight) / strongest) * (CLEARANCE - gap)) / gap;
        const away = { x: push * (body.x - foot.x), y: push * (body.y - foot.y) };
        nudge(body, away, 1);
        nudge(from, away, -0.5);
        nudge(to, away, -0.5);
      }
    }
  };
}
