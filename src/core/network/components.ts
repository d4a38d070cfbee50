/** The connected components of the graph with these pair codes, each ascending, ordered by their first node. */
export function connectedComponents(pairs: Iterable<number>, size: number): number[][] {
  const parent = Int32Array.from({ length: size }, (_, node) => node);
  const rootOf = (node: number): number => {
    while (parent[node] !== node) node = parent[node] = parent[parent[node]];
    return node;
  };
  for (const code of pairs) parent[rootOf(code % size)] = rootOf(Math.floor(code / size));

  const components = new Map<number, number[]>();
  for (let node = 0; node < size; node++) {
    const members = components.get(rootOf(node));
    if (members) members.push(node);
    else components.set(rootOf(node), [node]);
  }
  return [...components.values()];
}
