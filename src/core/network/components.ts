/** Nodes 0..size − 1, merged into ever fewer sets. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, node) => node);
  }

  rootOf(node: number): number {
    const { parents } = this;
    while (parents[node] !== node) node = parents[node] = parents[parents[node]];
    return node;
  }

  join(a: number, b: number): void {
    this.parents[this.rootOf(b)] = this.rootOf(a);
  }

  /** Each set ascending, ordered by their first node. */
  sets(): number[][] {
    const byRoot = new Map<number, number[]>();
    for (let node = 0; node < this.parents.length; node++) {
      const members = byRoot.get(this.rootOf(node));
      if (members) members.push(node);
      else byRoot.set(this.rootOf(node), [node]);
    }
    return [...byRoot.values()];
  }
}

export function connectedComponents(pairs: Int32Array, size: number): number[][] {
  const components = new DisjointSets(size);
  for (let edge = 0; edge < pairs.length; edge++) components.join(Math.floor(pairs[edge] / size), pairs[edge] % size);
  return components.sets();
}
