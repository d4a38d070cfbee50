/** Compressed rows: node i's links are the slots from starts[i] up to starts[i + 1], by ascending neighbour. */
export interface Adjacency {
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;
  /** Each slot's index in the list of pairs. */
  readonly edges: Int32Array;
}

export function adjacencyOf(pairs: Int32Array, size: number): Adjacency {
  const starts = new Int32Array(size + 1);
  for (const code of pairs) {
    starts[Math.floor(code / size) + 1]++;
    starts[(code % size) + 1]++;
  }
  for (let node = 0; node < size; node++) starts[node + 1] += starts[node];

  const next = starts.slice();
  const neighbours = new Int32Array(2 * pairs.length);
  const edges = new Int32Array(2 * pairs.length);
  pairs.forEach((code, edge) => {
    const i = Math.floor(code / size);
    const j = code % size;
    neighbours[next[i]] = j;
    neighbours[next[j]] = i;
    edges[next[i]++] = edges[next[j]++] = edge;
  });
  return { starts, neighbours, edges };
}
