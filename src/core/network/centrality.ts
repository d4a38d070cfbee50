import { finish } from '../steps';
import { pairEnds, type WeightedPairs } from './edges';
import { searchRoutes } from './shortest-paths';

export const CENTRALITIES = ['strength', 'expectedInfluence', 'closeness', 'betweenness'] as const;

export type Centrality = (typeof CENTRALITIES)[number];

export function mapCentralities<T>(valueFor: (name: Centrality) => T): Record<Centrality, T> {
  return Object.fromEntries(CENTRALITIES.map((name) => [name, valueFor(name)])) as Record<Centrality, T>;
}

/** One value a node for each measure. Closeness is NaN outside the largest component. */
export function centralities(graph: WeightedPairs, size: number): Record<Centrality, Float64Array> {
  return {
    strength: sumAtNodes(graph, size, Math.abs),
    expectedInfluence: sumAtNodes(graph, size, (weight) => weight),
    ...finish(searchRoutes(graph, size)),
  };
}

/** Σ|w| over each node's edges to other communities. */
export function bridgeStrength(graph: WeightedPairs, communities: readonly string[]): Float64Array {
  return sumAtNodes(graph, communities.length, (weight, i, j) =>
    communities[i] === communities[j] ? 0 : Math.abs(weight),
  );
}

export function sumAtNodes(
  { pairs, weights }: WeightedPairs,
  size: number,
  term: (weight: number, i: number, j: number) => number,
): Float64Array {
  const sums = new Float64Array(size);
  pairs.forEach((code, edge) => {
    const [i, j] = pairEnds(code, size);
    const value = term(weights[edge], i, j);
    sums[i] += value;
    sums[j] += value;
  });
  return sums;
}
