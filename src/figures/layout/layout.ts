import { range, sum } from 'd3';
import { edgesOf, type IndexedEdge, type WeightedPairs } from '../../core/network/edges';
import type { ViewChoices } from '../../core/view-choices';
import { rounded } from '../svg';
import { forceLayout } from './force';
import type { Steps } from '../../core/steps';
import { clamp, type Point } from './geometry';
import { circleLayout, communityLayout, shelf } from './patterns';
import { separate } from './separate';

export type Position = ViewChoices['positions'][number];

export interface LayoutInput {
  readonly kind: ViewChoices['layout'];
  readonly names: readonly string[];
  /** One a group. They share the layout. */
  readonly graphs: readonly WeightedPairs[];
  readonly communities: readonly string[];
}

/** Each name's saved position, if it has one. */
export function savedPositions(names: readonly string[], saved: readonly Position[]): (Position | undefined)[] {
  const byName = new Map(saved.map((position) => [position.name, position]));
  return names.map((name) => byName.get(name));
}

/** A new layout, in which only the pinned nodes keep their places. */
export function* freshLayout(input: LayoutInput, saved: readonly Position[]): Steps<Position[]> {
  const pins = savedPositions(input.names, saved).map((position) => (position?.pinned ? position : undefined));
  return yield* around(pins, yield* arrange(input), input.names);
}

/** Keeps the saved positions and finds room for the other nodes, unless too little is left to build on. */
export function* completedLayout(input: LayoutInput, saved: readonly Position[]): Steps<Position[]> {
  const kept = savedPositions(input.names, saved);
  const placed = kept.filter((position) => position !== undefined);
  if (placed.length === kept.length) return placed;
  if (input.kind !== 'force' || placed.length < kept.length / 2) return yield* freshLayout(input, saved);

  const pulls = kept.map((): (Point & { weight: number })[] => []);
  for (const { i, j, weight } of allEdges(input)) {
    const [first, second] = [kept[i], kept[j]];
    if (first && !second) pulls[j].push({ ...first, weight: weight ** 2 });
    if (second && !first) pulls[i].push({ ...second, weight: weight ** 2 });
  }
  const aside = shelf(kept.filter((position, node) => !position && !pulls[node].length).length, placed);
  const wanted = kept.map((position, node) => position ?? centreOf(pulls[node]) ?? (aside.shift() as Point));
  return yield* around(kept, wanted, input.names);
}

function* arrange(input: LayoutInput): Steps<Point[]> {
  const { kind, communities } = input;
  const edges = allEdges(input);
  if (kind === 'community') return communityLayout(communities);
  if (kind === 'circle' || !edges.length) return circleLayout(communities);

  const linked = new Set(edges.flatMap(({ i, j }) => [i, j]));
  const members = range(communities.length).filter((node) => linked.has(node));
  const slots = new Map(members.map((node, slot) => [node, slot]));
  const local = edges.map(({ i, j, weight }) => ({ i: slots.get(i) ?? 0, j: slots.get(j) ?? 0, weight }));
  const points = yield* forceLayout(
    members.map((node) => communities[node]),
    local,
  );
  // Where most nodes are isolated the rest is enlarged, so that it still gets most of the picture.
  const isolated = communities.length - members.length;
  const spread = clamp(Math.sqrt(isolated / members.length), 1, 2.5);
  const body = points.map(({ x, y }) => ({ x: spread * x, y: spread * y }));
  const aside = shelf(isolated, body);
  return communities.map((_, node) => body[slots.get(node) ?? -1] ?? aside.shift());
}

/** The wanted places, moved clear of the kept ones. */
function* around(
  kept: readonly (Position | undefined)[],
  wanted: readonly Point[],
  names: readonly string[],
): Steps<Position[]> {
  const start = wanted.map((point, node) => kept[node] ?? point);
  const points = kept.some(Boolean) ? yield* separate(start, [], kept.map(Boolean)) : start;
  return points.map(
    ({ x, y }, node) => kept[node] ?? { name: names[node], x: rounded(x), y: rounded(y), pinned: false },
  );
}

function allEdges({ graphs, names }: LayoutInput): IndexedEdge[] {
  return graphs.flatMap((graph) => edgesOf(graph, names.length)).filter(({ weight }) => weight !== 0);
}

function centreOf(pulls: readonly (Point & { weight: number })[]): Point | undefined {
  const total = sum(pulls, ({ weight }) => weight);
  if (!total) return undefined;
  return { x: sum(pulls, ({ x, weight }) => x * weight) / total, y: sum(pulls, ({ y, weight }) => y * weight) / total };
}
