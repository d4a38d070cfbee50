import { type Force, forceLink, forceManyBody, forceSimulation, forceX, forceY, range, sum } from 'd3';
import type { IndexedEdge } from '../../core/network/edges';
import { seededRandom, shuffle } from '../../numerics/random';
import type { Steps } from '../../core/steps';
import { centroid, clamp, type Point, strongestEdges } from './geometry';
import { communityLayout } from './patterns';
import { separate } from './separate';
import { type Body, run } from './simulation';

/** d3's forces assume distances of about this many pixels. */
const UNIT = 30;
const MOST_STARTS = 8;
const REPULSION = { strength: -40, nearest: UNIT / 3 };
/** Up to this many nodes, taking every pair is several times quicker than building d3's quadtree at each tick. */
const MOST_EXACT = 300;

/** A layout of nodes that all have an edge. A small network gets several starts, and keeps the least tangled end. */
export function* forceLayout(communities: readonly string[], edges: readonly IndexedEdge[]): Steps<Point[]> {
  const size = communities.length;
  // In a dense network the many edges between communities would draw them into one knot, so those pull less.
  const between = clamp(Math.sqrt((1.5 * size) / edges.length), 0.5, 1);
  const springs = edges.map(({ i, j, weight }) => ({
    i,
    j,
    weight: communities[i] === communities[j] ? weight : between * weight,
  }));
  const strong = strongestEdges(edges, 2 * size);

  // The first start has each community together; the others deal out the same places at random.
  const places = communityLayout(communities);
  const starts = clamp(Math.floor(160 / size), 1, MOST_STARTS);
  let best = { points: places, tangle: Infinity };
  for (let attempt = 0; attempt < starts && best.tangle > 0; attempt++) {
    const order = Int32Array.from(range(size));
    const start = Array.from(attempt ? shuffle(order, seededRandom(attempt)) : order, (place) => places[place]);
    const points = yield* springLayout(start, springs);
    const tangle = starts > 1 ? tangleOf(points, strong) : 0;
    if (tangle < best.tangle) best = { points, tangle };
  }
  return yield* separate(best.points, edges);
}

/**
 * Springs as stiff as their edges are strong, against repulsion. The result is centred, has its long axis
 * across, and has about the area that its nodes need.
 */
function* springLayout(start: readonly Point[], edges: readonly IndexedEdge[]): Steps<Point[]> {
  const bodies: Body[] = start.map(({ x, y }) => ({ x: x * UNIT, y: y * UNIT }));
  // Squaring the weights lets a few strong edges outvote many weak ones.
  const pulls = edges.map(({ weight }) => Math.abs(weight) ** 2);
  const load = new Float64Array(bodies.length);
  edges.forEach(({ i, j }, edge) => {
    load[i] += pulls[edge];
    load[j] += pulls[edge];
  });
  const links = edges.map(({ i, j }, edge) => ({
    source: i,
    target: j,
    strength: pulls[edge] / Math.sqrt(load[i] * load[j]),
  }));
  const springs = forceLink<Body, (typeof links)[number]>(links)
    .distance(UNIT / 2)
    .strength(({ strength }) => strength);
  const simulation = forceSimulation(bodies)
    .force('springs', springs)
    .force('repulsion', bodies.length <= MOST_EXACT ? exactRepulsion(bodies) : approximateRepulsion(bodies))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.04));
  yield* run(simulation, Math.round(clamp(200_000 / bodies.length, 120, 250)));
  return standardised(bodies);
}

function approximateRepulsion({ length }: readonly Body[]): Force<Body, undefined> {
  return forceManyBody<Body>()
    .strength(REPULSION.strength)
    .distanceMin(REPULSION.nearest)
    .theta(length > 500 ? 1.2 : 0.8);
}

/** The law of `forceManyBody`: a push that falls as 1 / distance, and grows no further among the nearest. */
function exactRepulsion(bodies: readonly Body[]): Force<Body, undefined> {
  const { strength, nearest } = REPULSION;
  const moving = bodies as readonly Required<Body>[];
  return (alpha) => {
    for (let i = 1; i < moving.length; i++) {
      const a = moving[i];
      for (let j = 0; j < i; j++) {
        const b = moving[j];
        const x = b.x - a.x || 1e-6;
        const y = b.y - a.y;
        const squared = x * x + y * y;
        const push = (strength * alpha) / (squared < nearest * nearest ? nearest * Math.sqrt(squared) : squared);
        a.vx += push * x;
        a.vy += push * y;
        b.vx -= push * x;
        b.vy -= push * y;
      }
    }
  };
}

/** The sum, over pairs of edges that cross, of the product of their sizes. */
function tangleOf(points: readonly Point[], edges: readonly IndexedEdge[]): number {
  const side = ({ i, j }: IndexedEdge, node: number): number => {
    const [a, b, c] = [points[i], points[j], points[node]];
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  };
  const straddles = (a: IndexedEdge, b: IndexedEdge): boolean => side(a, b.i) * side(a, b.j) < 0;
  return sum(edges, (a, at) =>
    sum(edges.slice(0, at), (b) => (straddles(a, b) && straddles(b, a) ? Math.abs(a.weight * b.weight) : 0)),
  );
}

function standardised(points: readonly Point[]): Point[] {
  const centre = centroid(points);
  const centred = points.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
  const [xx, yy] = [sum(centred, ({ x }) => x * x), sum(centred, ({ y }) => y * y)];
  const angle = Math.atan2(2 * sum(centred, ({ x, y }) => x * y), xx - yy) / 2;
  // An even disc of area A has a mean squared radius of A / 2π. Small networks can afford more air between clusters.
  const area = points.length * clamp(4.4 - Math.log10(points.length), 1.7, 2.8);
  const scale = Math.sqrt((points.length * area) / (2 * Math.PI * (xx + yy)));
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return centred.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}
