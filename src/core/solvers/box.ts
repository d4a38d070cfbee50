import { DenseMatrix } from '../../numerics/dense';
import { allocate, kernels } from '../../numerics/kernels';
import type { Block } from './block';
import type { Entries } from './parts';
import { limitOf } from './problem';

/** How a block's W stands to its box. */
export interface Standing {
  /** How far the worst optimality condition is off. */
  readonly violation: number;
  /** Θ's entries, and the pairs that W pulls free. */
  readonly entries: number;
  /** The mean squared length of W's rows. An error in Θ reaches the optimality conditions magnified by about that. */
  readonly amplification: number;
}

/**
 * The optimality conditions of one group under a convex penalty: W lies within |W − S| ≤ λw, on the lower bound where Θ
 * is negative and on the upper where it is positive. A pair that is held at zero has no bounds. The matrices have W's
 * stride, and last as long as their `scoped`.
 */
export class Box {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  private readonly measures = allocate(Float64Array, 3);

  static suits({ problem }: Block): boolean {
    return problem.groups.length === 1 && !problem.concave;
  }

  constructor(private readonly block: Block) {
    const { members, part, problem } = block;
    const { size, ridge, support } = problem;
    const { stride } = block.dense[0];
    this.lower = new DenseMatrix(members.length, DenseMatrix.reserve(members.length)).fill(-Infinity).values;
    this.upper = new DenseMatrix(members.length, DenseMatrix.reserve(members.length)).fill(Infinity).values;
    for (let i = 0, next = 0; i < members.length; i++) {
      const start = members[i] * size;
      this.lower[i * stride + i] = this.upper[i * stride + i] =
        problem.groups[0].covariance[start + members[i]] + ridge;
      if (!support) for (let j = i + 1; j < members.length; j++) this.bound(i, j, stride, start + members[j]);
      for (; support && next < support.length && support[next] < start + size; next++)
        if (support[next] > start) this.bound(i, part.places[support[next] - start], stride, support[next]);
    }
  }

  /** For the block's current Θ, once it is inverted. */
  standing({ rows, columns, values }: Entries): Standing {
    const { lower, upper, measures } = this;
    const { values: inverse, size, stride } = this.block.dense[0];
    kernels.measureAgainstBox(
      inverse.byteOffset,
      lower.byteOffset,
      upper.byteOffset,
      size,
      stride,
      measures.byteOffset,
    );
    let violation = measures[0];
    let inside = 0;
    for (let entry = 0; entry < rows.length; entry++) {
      if (!values[entry]) continue;
      const at = rows[entry] * stride + columns[entry];
      const w = inverse[at];
      violation = Math.max(violation, Math.abs(w - (values[entry] < 0 ? lower : upper)[at]));
      inside += +(w >= lower[at]) & +(w <= upper[at]);
    }
    return { violation, entries: inside + (measures[1] + size) / 2, amplification: measures[2] / size };
  }

  private bound(i: number, j: number, stride: number, code: number): void {
    const { lower, upper } = this;
    const { groups, lambda, weights } = this.block.problem;
    const limit = limitOf(lambda, weights[code]);
    lower[i * stride + j] = lower[j * stride + i] = groups[0].covariance[code] - limit;
    upper[i * stride + j] = upper[j * stride + i] = groups[0].covariance[code] + limit;
  }
}
