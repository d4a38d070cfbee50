import { DenseMatrix } from './dense';
import { kernels, reserve } from './kernels';
import { STEP_BYTES } from './layout';

/**
 * Factors and inverts sparse symmetric matrices of one size. Variables of low degree are eliminated one by one, fewest
 * neighbours first, and only the core that remains is dense. On a graph that is nearly a forest, the inverse costs d²
 * and not d³. It lasts as long as its `scoped`.
 */
export class SparseFactor {
  /** The inverse, after `invert`. `factor` overwrites it. */
  readonly matrix: DenseMatrix;
  private readonly workspace: number;
  private readonly order: number;
  private readonly steps: number;
  private readonly links: number;
  private eliminated = 0;
  private core?: DenseMatrix;

  constructor(size: number) {
    this.matrix = new DenseMatrix(size, DenseMatrix.reserve(size));
    this.workspace = DenseMatrix.reserve(size);
    this.order = reserve(4 * size);
    this.steps = reserve(STEP_BYTES * size);
    this.links = reserve(size * (8 * Math.ceil(size / 64) + 4));
  }

  /** Entries have row ≤ column, and their values start at `first`. Returns log det, or NaN if not positive definite. */
  factor(rows: Int32Array, columns: Int32Array, values: Float64Array, first: number = 0): number {
    const { matrix, order, steps } = this;
    const { values: cells, size, stride } = matrix;
    matrix.fill(0);
    for (let entry = 0; entry < rows.length; entry++)
      cells[columns[entry] * stride + rows[entry]] = values[first + entry];
    const eliminated = (this.eliminated = kernels.eliminate(cells.byteOffset, stride, size, order, steps, this.links));
    if (eliminated < 0) return NaN;
    if (eliminated === 0) return matrix.factor();
    this.core = eliminated < size ? new DenseMatrix(size - eliminated, this.workspace) : undefined;
    if (this.core) this.copyCore(this.core, false);
    return kernels.logPivots(steps, eliminated) + (this.core?.factor() ?? 0);
  }

  /** After a `factor` that succeeded. */
  invert(): void {
    const { matrix, core, eliminated } = this;
    const { values, size, stride } = matrix;
    if (eliminated === 0) return matrix.invert(new DenseMatrix(size, this.workspace));
    if (core) {
      core.invert(new DenseMatrix(core.size, values.byteOffset));
      this.copyCore(core, true);
    }
    kernels.extendInverse(values.byteOffset, stride, size, this.order, this.steps, eliminated);
  }

  private copyCore(core: DenseMatrix, back: boolean): void {
    const { values, stride } = this.matrix;
    const nodes = this.order + 4 * this.eliminated;
    (back ? this.matrix : core).fill(0);
    kernels.copyCore(values.byteOffset, stride, nodes, core.size, core.values.byteOffset, core.stride, back);
  }
}
