import { DenseMatrix } from '../../numerics/dense';
import type { Problem } from './problem';

/** Sparse symmetric matrices in a block's own numbering: entries with row ≤ column, in order, diagonal included. */
export interface Entries {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** Group after group, one value an entry. */
  readonly values: Float64Array;
}

/** One connected part of a problem, with the dense matrices of its current Θ. It lasts as long as its `scoped`. */
export class Block {
  /** Each group's Cholesky factor after `evaluate`, and its W = Θ⁻¹ after `invert`. */
  readonly dense: readonly DenseMatrix[];
  readonly logDeterminants: number[] = [];
  /** Iterations of the linear solvers so far. */
  work = 0;
  private readonly workspace: DenseMatrix;

  constructor(
    readonly problem: Problem,
    readonly members: Int32Array,
  ) {
    this.dense = problem.groups.map(() => new DenseMatrix(members.length));
    this.workspace = new DenseMatrix(members.length);
  }

  /** Makes Θ current and returns the objective without its penalty; NaN unless every Θ_k is positive definite. */
  evaluate({ rows, columns, values }: Entries): number {
    const { size, groups, ridge } = this.problem;
    const { members } = this;
    const count = rows.length;
    let objective = 0;
    for (let k = 0; k < groups.length && !Number.isNaN(objective); k++) {
      const { covariance, share } = groups[k];
      const matrix = this.dense[k];
      const { values: lower, stride } = matrix;
      matrix.clear();
      let trace = 0;
      for (let entry = 0; entry < count; entry++) {
        const i = rows[entry];
        const j = columns[entry];
        const value = values[k * count + entry];
        const s = covariance[members[i] * size + members[j]];
        lower[j * stride + i] = value;
        trace += value * (i === j ? s + ridge : 2 * s);
      }
      this.logDeterminants[k] = matrix.factor();
      objective += share * (trace - this.logDeterminants[k]);
    }
    return objective;
  }

  countIteration(): void {
    this.work++;
    this.problem.pulse?.();
  }

  invert(): void {
    for (const matrix of this.dense) matrix.invert(this.workspace);
  }
}
