import { InputError } from '../table/input-error';
import { type MatrixLike, namesFor, symmetricOf } from './data';

export interface GraphEdge {
  readonly source: string;
  readonly target: string;
  readonly weight: number;
}

/** An undirected weighted graph without loops. Nodes are any strings, and keep the order in which they were added. */
export class Graph {
  private readonly links = new Map<string, Map<string, number>>();

  constructor(nodes: Iterable<string> = [], edges: Iterable<Omit<GraphEdge, 'weight'> & { weight?: number }> = []) {
    for (const node of nodes) this.addNode(node);
    for (const { source, target, weight } of edges) this.addEdge(source, target, weight);
  }

  /** From a result, or from one of its groups. */
  static fromResult({
    variables,
    edges,
  }: {
    variables: readonly { name: string }[];
    edges: readonly GraphEdge[];
  }): Graph {
    return new Graph(
      variables.map(({ name }) => name),
      edges,
    );
  }

  /** Every non-zero entry off the diagonal is an edge of that weight. */
  static fromAdjacency(matrix: MatrixLike, names?: readonly string[]): Graph {
    const values = symmetricOf(matrix, 'The adjacency');
    const nodes = namesFor(Math.sqrt(values.length), names);
    const graph = new Graph(nodes);
    values.forEach((weight, code) => {
      const [i, j] = [Math.floor(code / nodes.length), code % nodes.length];
      if (i < j && weight !== 0) graph.addEdge(nodes[i], nodes[j], weight);
    });
    return graph;
  }

  get nodes(): string[] {
    return [...this.links.keys()];
  }

  /** Each edge once, from its earlier node. */
  get edges(): GraphEdge[] {
    const listed = new Set<string>();
    return [...this.links].flatMap(([source, links]) => {
      listed.add(source);
      return [...links]
        .filter(([target]) => !listed.has(target))
        .map(([target, weight]) => ({ source, target, weight }));
    });
  }

  get maxDegree(): number {
    return [...this.links.values()].reduce((most, links) => Math.max(most, links.size), 0);
  }

  neighbours(node: string): string[] {
    return [...this.linksOf(node).keys()];
  }

  isAdjacent(a: string, b: string): boolean {
    return this.linksOf(a).has(b);
  }

  isClique(nodes: Iterable<string>): boolean {
    const members = [...new Set(nodes)];
    return members
      .map((node) => this.linksOf(node))
      .every((links, at) => members.slice(at + 1).every((other) => links.has(other)));
  }

  addNode(node: string): this {
    if (!this.links.has(node)) this.links.set(node, new Map());
    return this;
  }

  /** Adds missing nodes, and replaces the weight of an edge that exists. */
  addEdge(a: string, b: string, weight: number = 1): this {
    if (a === b) throw new InputError(`An edge cannot join "${a}" to itself.`);
    this.addNode(a).linksOf(a).set(b, weight);
    this.addNode(b).linksOf(b).set(a, weight);
    return this;
  }

  removeEdge(a: string, b: string): this {
    const [fromA, fromB] = [this.linksOf(a), this.linksOf(b)];
    fromA.delete(b);
    fromB.delete(a);
    return this;
  }

  removeNode(node: string): this {
    for (const other of this.neighbours(node)) this.removeEdge(node, other);
    this.links.delete(node);
    return this;
  }

  copy(): Graph {
    return new Graph(this.nodes, this.edges);
  }

  /** The weights in the order of `nodes`, with 0 where there is no edge. */
  toAdjacency(): number[][] {
    const { nodes } = this;
    return [...this.links.values()].map((links) => nodes.map((node) => links.get(node) ?? 0));
  }

  private linksOf(node: string): Map<string, number> {
    const links = this.links.get(node);
    if (!links) throw new InputError(`There is no node called "${node}".`);
    return links;
  }
}
