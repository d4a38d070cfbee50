import { temporary } from '../../numerics/slab';
import { noiseAt } from '../correlation/noise';
import { solve } from '../solvers/glasso';
import type { Fit, Precisions } from '../solvers/problem';
import type { Model } from './model';
import { type GroupFit, supportOf } from './point';

/** The calibrated refit's penalty on an edge, in units of v_ij / n. It is a weak Laplace prior. */
const PRIOR = 2;

/** One group's refits along a path: its best Θ on each penalised fit's graph. */
export class Refitter {
  private last?: { graph: Int32Array; fit: Fit };
  /** Filled only where an edge has been; its other entries are never read. */
  private readonly weights: Float64Array;

  constructor(
    private readonly model: Model,
    private readonly group: number,
    private readonly hasPrior: boolean,
  ) {
    this.weights = new Float64Array(model.weights.length);
  }

  refit(penalised: GroupFit, onStep?: () => void): Fit {
    const { map, samples, sampleSizes } = this.model;
    const graph = map.pairsOf(supportOf(penalised, map.dimensions));
    const { last } = this;
    if (last && sameCodes(graph, last.graph)) return last.fit;
    const support = map.isOneEach ? graph : this.wholeBlocksOf(graph);
    if (this.hasPrior) this.weigh(support);
    const problem = {
      size: map.dimensions,
      groups: [{ covariance: samples[this.group].correlation, share: 1, blocked: undefined }],
      lambda: this.hasPrior ? PRIOR / sampleSizes[this.group] : 0,
      weights: this.weights,
      sparsity: 0,
      ridge: 0,
      support,
      onStep,
    };
    const start = { codes: penalised.codes, values: [penalised.values] };
    const fit = solve(problem, last ? [confined(last.fit, support, map.dimensions), start] : [start]);
    if (fit.converged) this.last = { graph, fit };
    return fit;
  }

  /** An edge frees its whole block, and a node its own, so that the refit does not depend on the contrasts. */
  private wholeBlocksOf(graph: Int32Array): Int32Array {
    const { map, samples, weights } = this.model;
    const { nodes, dimensions, starts } = map;
    const { blocked } = samples[this.group];
    const codes: number[] = [];
    for (let a = 0, edge = 0; a < nodes; a++) {
      const partners = [a];
      for (; edge < graph.length && graph[edge] < (a + 1) * nodes; edge++) partners.push(graph[edge] % nodes);
      for (let i = starts[a]; i < starts[a + 1]; i++) {
        for (const b of partners) {
          for (let code = i * dimensions + Math.max(starts[b], i + 1); code < i * dimensions + starts[b + 1]; code++)
            if (!blocked?.[code] && weights[code] < Infinity) codes.push(code);
        }
      }
    }
    return new Int32Array(codes);
  }

  /** The prior could set an entry to zero, so it spares the blocks of nominal nodes and the edges that the user keeps. */
  private weigh(support: Int32Array): void {
    const { map, samples, weights } = this.model;
    const size = map.dimensions;
    for (const code of support) {
      const i = Math.floor(code / size);
      const j = code % size;
      const isSpared = weights[code] === 0 || !map.isSigned(map.nodeOf[i], map.nodeOf[j]);
      this.weights[code] = isSpared ? 0 : noiseAt(samples[this.group].noise, size, i, j);
    }
  }
}

/** The same Θ, with zeros for the edges that are not in the support. */
function confined({ codes, values: [all] }: Precisions, support: Int32Array, size: number): Precisions {
  const values = temporary(Float64Array, codes.length);
  for (let entry = 0, next = 0; entry < codes.length; entry++) {
    while (next < support.length - 1 && support[next] < codes[entry]) next++;
    if (support[next] === codes[entry] || codes[entry] % (size + 1) === 0) values[entry] = all[entry];
  }
  return { codes, values: [values] };
}

function sameCodes(a: Int32Array, b: Int32Array): boolean {
  return a.length === b.length && a.every((code, at) => code === b[at]);
}
