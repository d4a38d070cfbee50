import { mapped } from '../../aggregates';
import type { DenseMatrix } from '../../numerics/dense';
import { SparseFactor } from '../../numerics/sparse';
import type { Entries, Part } from './parts';
import type { Problem } from './problem';

/** One part of a problem, with the dense matrices of its current Θ. It lasts as long as its `scoped`. */
export class Block {
  readonly members: Int32Array;
  /** Each group's W = Θ⁻¹, after `invert`. `evaluate` overwrites it. */
  readonly dense: readonly DenseMatrix[];
  readonly logDeterminants: number[] = [];
  /** Iterations of the linear solvers so far. */
  work = 0;
  private readonly factors: readonly SparseFactor[];

  constructor(
    readonly problem: Problem,
    readonly part: Part,
  ) {
    this.members = part.members;
    this.factors = mapped(problem.groups, () => new SparseFactor(part.members.length));
    this.dense = mapped(this.factors, ({ matrix }) => matrix);
  }

  /** Makes Θ current and returns the objective without its penalty; NaN unless every Θ_k is positive definite. */
  evaluate({ rows, columns, values }: Entries): number {
    const { size, groups, ridge } = this.problem;
    const { members } = this;
    const count = rows.length;
    let objective = 0;
    for (let k = 0; k < groups.length && !Number.isNaN(objective); k++) {
      const { covariance, share } = groups[k];
      let trace = 0;
      for (let entry = 0; entry < count; entry++) {
        const s = covariance[members[rows[entry]] * size + members[columns[entry]]];
        trace += values[k * count + entry] * (rows[entry] === columns[entry] ? s + ridge : 2 * s);
      }
      this.logDeterminants[k] = this.factors[k].factor(rows, columns, values, k * count);
      objective += share * (trace - this.logDeterminants[k]);
    }
    return objective;
  }

  countIteration(): void {
    this.work++;
    this.problem.onStep?.();
  }

  invert(): void {
    for (const factor of this.factors) factor.invert();
  }
}
