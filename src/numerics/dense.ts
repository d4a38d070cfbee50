import { allocate, arrayAt, kernels, reserve, runJob, scoped } from './kernels';
import { Job, TASK_ROWS } from './layout';

/** Columns of the factor between two meetings of the threads. */
const BLOCK = 32;

function paddedSize(size: number): number {
  return Math.ceil(size / 4) * 4;
}

/** Rows a power of two apart would all land in the same cache sets. */
function strideFor(size: number): number {
  return paddedSize(size) + (paddedSize(size) % 32 ? 0 : 4);
}

/** A symmetric matrix in the kernels' memory: entry (i, j) is values[i · stride + j]. */
export class DenseMatrix {
  /** The size rounded up to whole 4 × 4 blocks. */
  readonly padded: number;
  readonly stride: number;
  readonly values: Float64Array;

  /** A matrix of zeros; or, at an address that has room for it, of whatever lies there. */
  constructor(
    readonly size: number,
    address?: number,
  ) {
    this.padded = paddedSize(size);
    this.stride = strideFor(size);
    const length = this.padded * this.stride;
    this.values = address === undefined ? allocate(Float64Array, length) : arrayAt(Float64Array, address, length);
  }

  /** Room for a matrix of this size or any smaller. */
  static reserve(size: number): number {
    return reserve(8 * paddedSize(size) * strideFor(size));
  }

  static from(rows: Float64Array): DenseMatrix {
    const matrix = new DenseMatrix(Math.sqrt(rows.length));
    const { size, stride, values } = matrix;
    for (let i = 0; i < size; i++) values.set(rows.subarray(i * size, (i + 1) * size), i * stride);
    return matrix;
  }

  /** The padding too. */
  fill(value: number): this {
    kernels.fill(this.values.byteOffset, this.values.byteLength, value);
    return this;
  }

  /** Replaces the lower triangle by its Cholesky factor. Returns log det, or NaN if not positive definite. */
  factor(): number {
    const { size, padded, stride, values } = this;
    for (let i = size; i < padded; i++) values[i * stride + i] = 1;
    return scoped(() => {
      const sums = reserve(128);
      let logDeterminant = 0;
      for (let from = 0; from < padded; from += BLOCK) {
        const to = Math.min(from + BLOCK, padded);
        logDeterminant += kernels.factorRows(values.byteOffset, stride, from, to, sums);
        if (Number.isNaN(logDeterminant)) break;
        const work = { tasks: Math.ceil((padded - to) / TASK_ROWS), flops: 2 * (padded - to) * to * BLOCK };
        runJob(Job.Substitute, work, [values.byteOffset, stride, padded, from, to]);
      }
      return logDeterminant;
    });
  }

  /** After `factor`, writes L⁻ᵀ into the upper triangle of a matrix of the same size. */
  invertFactor(out: DenseMatrix): void {
    const { padded, stride, values } = this;
    const work = { tasks: Math.ceil(padded / TASK_ROWS), flops: padded ** 3 / 3 };
    runJob(Job.InvertFactor, work, [values.byteOffset, stride, padded, out.values.byteOffset]);
  }

  /** After `factor`, replaces the factor by the whole inverse. `workspace` has the same size and is overwritten. */
  invert(workspace: DenseMatrix): void {
    const { padded, stride, values } = this;
    this.invertFactor(workspace);
    const work = { tasks: Math.ceil(padded / TASK_ROWS), flops: padded ** 3 / 3 };
    runJob(Job.Gram, work, [values.byteOffset, stride, padded, workspace.values.byteOffset, padded, 1]);
  }

  /** Becomes U Uᵀ, for a U of the same size whose columns from `width` on are zero. */
  setToGram(rows: DenseMatrix, width: number): void {
    const { padded, stride, values } = this;
    const work = { tasks: Math.ceil(padded / TASK_ROWS), flops: padded * padded * width };
    runJob(Job.Gram, work, [values.byteOffset, stride, padded, rows.values.byteOffset, width, 0]);
  }

  toRows(): Float64Array {
    const { size, stride, values } = this;
    const rows = new Float64Array(size * size);
    for (let i = 0; i < size; i++) rows.set(values.subarray(i * stride, i * stride + size), i * size);
    return rows;
  }
}

/** Whether every eigenvalue of the symmetric matrix is above `floor`. */
export function eigenvaluesExceed(rows: Float64Array, floor: number): boolean {
  return scoped(() => {
    const matrix = DenseMatrix.from(rows);
    for (let i = 0; i < matrix.size; i++) matrix.values[i * (matrix.stride + 1)] -= floor;
    return !Number.isNaN(matrix.factor());
  });
}

/** NaN unless the symmetric matrix is positive definite. */
export function logDeterminantOf(rows: Float64Array): number {
  return scoped(() => DenseMatrix.from(rows).factor());
}

/** The inverse of a symmetric matrix, or undefined if it is not positive definite. */
export function inverseOf(rows: Float64Array): Float64Array | undefined {
  return scoped(() => {
    const matrix = DenseMatrix.from(rows);
    if (Number.isNaN(matrix.factor())) return undefined;
    matrix.invert(new DenseMatrix(matrix.size));
    return matrix.toRows();
  });
}

/** L⁻¹, where L Lᵀ is this positive definite matrix. */
export function inverseFactorOf(rows: Float64Array): Float64Array {
  return scoped(() => {
    const matrix = DenseMatrix.from(rows);
    const { size, stride } = matrix;
    const upper = new DenseMatrix(size);
    matrix.factor();
    matrix.invertFactor(upper);
    const lower = new Float64Array(size * size);
    for (let i = 0; i < size; i++) for (let j = 0; j <= i; j++) lower[i * size + j] = upper.values[j * stride + i];
    return lower;
  });
}

/** A Bᵀ for square matrices of one size. */
export function timesTransposed(a: Float64Array, b: Float64Array): Float64Array {
  return scoped(() => {
    const [left, right] = [a, b].map(DenseMatrix.from);
    const product = new DenseMatrix(left.size);
    const { padded, stride, values } = product;
    const work = { tasks: Math.ceil(padded / TASK_ROWS), flops: 2 * padded ** 3 };
    runJob(Job.Product, work, [values.byteOffset, stride, padded, left.values.byteOffset, right.values.byteOffset]);
    return product.toRows();
  });
}
