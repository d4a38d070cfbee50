import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import { seededRandom } from '../../numerics/random';
import type { ViewChoices } from '../view-choices';
import { edgesOf, type WeightedPairs } from './edges';

/** The community of a node that has no edge and no assigned one. */
export const NO_COMMUNITY = '';

/**
 * Each node's community: the assigned one, or else Louvain's on |w| summed over the groups, named "1", "2", … from
 * the largest down.
 */
export function communitiesOf(
  graphs: readonly WeightedPairs[],
  names: readonly string[],
  assigned: ViewChoices['communities'] = [],
): string[] {
  const graph = new UndirectedGraph<object, { weight?: number }>();
  for (const { i, j, weight } of graphs.flatMap((one) => edgesOf(one, names.length))) {
    graph.updateEdge(i, j, (edge) => ({ weight: (edge.weight ?? 0) + Math.abs(weight) }));
  }
  const detected = louvain(graph, { rng: seededRandom(1) });
  const sizes = new Map<number, number>();
  for (const id of Object.values(detected)) sizes.set(id, (sizes.get(id) ?? 0) + 1);
  const ranked = [...sizes].sort(([, a], [, b]) => b - a).map(([id]) => id);

  const chosen = new Map(assigned.map(({ name, community }) => [name, community]));
  return names.map(
    (name, node) => chosen.get(name) ?? (node in detected ? String(ranked.indexOf(detected[node]) + 1) : NO_COMMUNITY),
  );
}
