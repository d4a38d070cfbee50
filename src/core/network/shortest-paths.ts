import FlatQueue from 'flatqueue';
import type { Steps } from '../steps';
import { adjacencyOf } from './adjacency';
import { connectedComponents } from './components';
import type { WeightedPairs } from './edges';

/** Two routes count as equally short within this relative difference. */
const TIE = 1e-12;

export type RouteMeasures = Record<'closeness' | 'betweenness', Float64Array>;

/**
 * Closeness and betweenness with edge length 1/|w|, by Brandes' algorithm. One search from each node serves both;
 * it runs on flat arrays because every resample repeats it.
 */
export function* searchRoutes({ pairs, weights }: WeightedPairs, size: number): Steps<RouteMeasures> {
  const { starts, neighbours, edges } = adjacencyOf(pairs, size);
  const lengths = Float64Array.from(edges, (edge) => 1 / Math.abs(weights[edge]));
  // An average of groups can hold an edge of no weight, which is no route.
  const components = connectedComponents(
    pairs.filter((_, edge) => weights[edge] !== 0),
    size,
  );
  const largest = components.reduce((most, members) => Math.max(most, members.length), 2);

  const closeness = new Float64Array(size).fill(NaN);
  const betweenness = new Float64Array(size);
  const [distance, routes, dependency] = [0, 1, 2].map(() => new Float64Array(size));
  const queue = new FlatQueue<number>();

  function searchFrom(source: number, members: readonly number[]): void {
    for (const node of members) {
      distance[node] = Infinity;
      routes[node] = dependency[node] = 0;
    }
    distance[source] = 0;
    routes[source] = 1;
    queue.push(source, 0);
    const settled: number[] = [];
    let total = 0;
    while (queue.length) {
      const reached = queue.peekValue() as number;
      const node = queue.pop() as number;
      if (reached > distance[node]) continue;
      settled.push(node);
      total += reached;
      for (let slot = starts[node]; slot < starts[node + 1]; slot++) {
        const other = neighbours[slot];
        const through = reached + lengths[slot];
        if (through === Infinity) continue;
        if (Math.abs(through - distance[other]) <= TIE * through) routes[other] += routes[node];
        else if (through < distance[other]) {
          distance[other] = through;
          routes[other] = routes[node];
          queue.push(other, through);
        }
      }
    }
    // Components that tie for largest all count, so that column order cannot matter.
    if (members.length === largest) closeness[source] = 1 / total;

    for (let rank = settled.length - 1; rank > 0; rank--) {
      const node = settled[rank];
      for (let slot = starts[node]; slot < starts[node + 1]; slot++) {
        const before = neighbours[slot];
        const through = distance[before] + lengths[slot];
        if (Math.abs(through - distance[node]) <= TIE * distance[node]) {
          dependency[before] += (routes[before] / routes[node]) * (1 + dependency[node]);
        }
      }
      // Each unordered pair is met from both ends.
      betweenness[node] += dependency[node] / 2;
    }
  }

  let searched = 0;
  for (const members of components) {
    for (const source of members) {
      searchFrom(source, members);
      yield ++searched / size;
    }
  }
  return { closeness, betweenness };
}
