import type { Column, Encoded } from '../../table/types';
import { averageRanks, cutsOf, information, type Margin, marginOf } from './margin';

/** In the order in which an estimator takes a mixed pair. An observed dimension has no latent scale: it is used as it is. */
export const SCALES = ['observed', 'continuous', 'ordinal'] as const;
export type Scale = (typeof SCALES)[number];

/** One row of a correlation matrix. A nominal variable has several, and any other has one. */
export interface Dimension extends Encoded {
  readonly scale: Scale;
  readonly counts?: Int32Array;
}

/** Which dimensions belong to which node. Node a has those from starts[a] up to starts[a + 1]. */
export class NodeMap {
  readonly starts: Int32Array;
  readonly nodeOf: Int32Array;

  readonly hasNominal: boolean;

  constructor(
    readonly widths: readonly number[],
    private readonly nominal: readonly boolean[] = [],
  ) {
    this.hasNominal = nominal.includes(true);
    this.starts = new Int32Array(widths.length + 1);
    widths.forEach((width, node) => (this.starts[node + 1] = this.starts[node] + width));
    this.nodeOf = new Int32Array(this.starts[widths.length]);
    widths.forEach((_, node) => this.nodeOf.fill(node, this.starts[node], this.starts[node + 1]));
  }

  static oneEach(nodes: number): NodeMap {
    return new NodeMap(Array<number>(nodes).fill(1));
  }

  get nodes(): number {
    return this.widths.length;
  }

  get dimensions(): number {
    return this.nodeOf.length;
  }

  /** Whether nodes and dimensions are the same thing, so that a pair has one code in both. */
  get isOneEach(): boolean {
    return this.nodes === this.dimensions;
  }

  /** Whether an edge between these nodes has a sign. */
  isSigned(a: number, b: number): boolean {
    return !this.nominal[a] && !this.nominal[b];
  }

  dimensionsOf(node: number): number[] {
    return Array.from({ length: this.widths[node] }, (_, offset) => this.starts[node] + offset);
  }

  /** The codes, among dimensions, of the block that joins a pair of nodes. */
  blockOf(pair: number): number[] {
    const { nodes, dimensions, starts } = this;
    const [a, b] = [Math.floor(pair / nodes), pair % nodes];
    const codes: number[] = [];
    for (let i = starts[a]; i < starts[a + 1]; i++) {
      for (let j = Math.max(starts[b], i + 1); j < starts[b + 1]; j++) codes.push(i * dimensions + j);
    }
    return codes;
  }

  /** The ascending pairs of different nodes that these ascending codes of dimensions join. */
  pairsOf(codes: Int32Array): Int32Array {
    if (this.isOneEach) return codes;
    const { nodes, dimensions, nodeOf } = this;
    const pairs: number[] = [];
    const lastPartner = new Int32Array(nodes).fill(-1);
    for (let at = 0; at < codes.length; at++) {
      const a = nodeOf[Math.floor(codes[at] / dimensions)];
      const b = nodeOf[codes[at] % dimensions];
      if (a !== b && lastPartner[b] !== a) pairs.push(a * nodes + b);
      lastPartner[b] = a;
    }
    return new Int32Array(pairs).sort();
  }
}

/** A continuous column that keeps less of an untied one's information is estimated with as an ordinal one. */
const TIED_INFORMATION = 0.97;
/** With no value on more of the rows than this, the information is above 0.99 and need not be computed. */
const HARMLESS_SHARE = 0.02;
const TIED_LEVELS = 20;

export function isHeavilyTied(margin: Margin): boolean {
  let most = 0;
  for (let value = 0; value < margin.counts.length; value++) most = Math.max(most, margin.counts[value]);
  return most > Math.max(1, HARMLESS_SHARE * margin.observed) && information(cutsOf(margin)) < TIED_INFORMATION;
}

/** The ordinal ⌊20 (midrank − ½) / m⌋. */
export function binned(column: Encoded): Dimension {
  const margin = marginOf(column);
  const bins = averageRanks(margin).map((rank) => Math.floor((TIED_LEVELS * (rank - 0.5)) / margin.observed));
  const values = Float64Array.from({ length: TIED_LEVELS }, (_, bin) => bin);
  return { scale: 'ordinal', values, codes: column.codes.map((code) => (code < 0 ? -1 : bins[code])) };
}

/** A continuous or ordinal column as its one dimension. */
export function dimensionOf({ kind, values, codes, counts }: Column): Dimension {
  if (kind === 'nominal') throw new Error('A nominal column has contrasts for dimensions.');
  return { scale: kind, values, codes, counts };
}

/** A dimension that does not vary, and so takes part in nothing. */
export function constantDimension(rows: number): Dimension {
  return { scale: 'observed', values: Float64Array.of(0), codes: new Int32Array(rows) };
}
