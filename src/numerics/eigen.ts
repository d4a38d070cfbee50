import { DenseMatrix } from './dense';
import { allocate, runJob, scoped } from './kernels';
import { Job, PANEL_VECTORS } from './layout';
import { eigenvaluesOf, findEigenvectors, type Tridiagonal } from './tridiagonal';

/** A step of the reduction is cut into strips of about this many rows, and no more strips than this. */
const STRIPS = { rows: 128, most: 8 };

/**
 * The symmetric matrix with every eigenvalue below a floor raised to it. That is A + Σ (floor − λ) v vᵀ over those, and
 * also floor · I + Σ (λ − floor) v vᵀ over the others, so only the fewer eigenvectors are found. The floor may depend on
 * the smallest eigenvalue.
 */
export function raiseEigenvalues(
  rows: Float64Array,
  least: number | ((smallest: number) => number),
  progress?: (fraction: number) => void,
  raised: Float64Array = new Float64Array(rows.length),
): Float64Array {
  return scoped(() => {
    const matrix = DenseMatrix.from(rows);
    const { size, stride } = matrix;
    const tridiagonal = tridiagonalize(matrix, (fraction) => progress?.(0.6 * fraction));
    const eigenvalues = eigenvaluesOf(tridiagonal);
    const floor = typeof least === 'number' ? least : least(eigenvalues[0]);
    const low = eigenvalues.filter((value) => value < floor);
    const isLowFewer = 2 * low.length <= size;
    const wanted = isLowFewer ? low : eigenvalues.slice(low.length).reverse();

    scoped(() => replaceByEigenvectors(matrix, tridiagonal, wanted, floor));
    progress?.(0.9);
    const sum = new DenseMatrix(size);
    sum.setToGram(matrix, wanted.length);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++)
        raised[i * size + j] = sum.values[i * stride + j] + (isLowFewer ? rows[i * size + j] : i === j ? floor : 0);
    }
    return raised;
  });
}

/** Replaces the reflections that the reduction left in the matrix by a column √|λ − floor| v for each eigenvalue. */
function replaceByEigenvectors(
  matrix: DenseMatrix,
  tridiagonal: Tridiagonal,
  eigenvalues: Float64Array,
  floor: number,
): void {
  const { size, stride, values } = matrix;
  const vectors = Array.from(eigenvalues, () => allocate(Float64Array, size));
  findEigenvectors(tridiagonal, eigenvalues, vectors);

  const tasks = Math.ceil(vectors.length / PANEL_VECTORS);
  const panels = allocate(Float64Array, tasks * PANEL_VECTORS * size);
  const startOf = (k: number): number => (k - (k % PANEL_VECTORS)) * size + (k % PANEL_VECTORS);
  vectors.forEach((vector, k) => {
    const scale = Math.sqrt(Math.abs(eigenvalues[k] - floor));
    for (let i = 0, at = startOf(k); i < size; i++, at += PANEL_VECTORS) panels[at] = scale * vector[i];
  });
  const work = { tasks, flops: 2 * size * size * vectors.length };
  runJob(Job.Reflect, work, [panels.byteOffset, size, values.byteOffset, stride]);

  matrix.fill(0);
  for (let i = 0; i < size; i++)
    for (let k = 0; k < vectors.length; k++) values[i * stride + k] = panels[startOf(k) + i * PANEL_VECTORS];
}

/** Householder's reduction from the last row up. Row i is left holding the u of its reflection I − u uᵀ. */
function tridiagonalize({ size, stride, values }: DenseMatrix, progress: (fraction: number) => void): Tridiagonal {
  const diagonal = new Float64Array(size);
  const beside = new Float64Array(size);
  // The update A −= v wᵀ + w vᵀ of the step before is still owed to the rows above.
  let v: Float64Array = allocate(Float64Array, size);
  const w = allocate(Float64Array, size);
  const shares = allocate(Float64Array, STRIPS.most * stride);
  for (let i = size - 1; i >= 0; i--) {
    const u = values.subarray(i * stride, i * stride + i + 1);
    for (let j = 0; j <= i; j++) u[j] -= v[i] * w[j] + w[i] * v[j];
    diagonal[i] = u[i];
    if (i === 0) break;
    beside[i - 1] = toReflection(u, i);

    const tasks = Math.min(STRIPS.most, Math.ceil(i / STRIPS.rows));
    const addresses = [values, v, w, u, shares].map(({ byteOffset }) => byteOffset);
    runJob(Job.UpdateAndMultiply, { tasks, flops: 4 * i * i }, [...addresses, stride, i, tasks]);
    let along = 0;
    for (let j = 0; j < i; j++) {
      let product = 0;
      for (let task = 0; task < tasks; task++) product += shares[task * stride + j];
      along += u[j] * (w[j] = product);
    }
    for (let j = 0; j < i; j++) w[j] -= (along / 2) * u[j];
    v = u;
    if (i % 32 === 0) progress(1 - (i / size) ** 3);
  }
  return { diagonal, beside };
}

/** Turns a row's first entries into the u that reflects them onto the last of them, and returns what that one becomes. */
function toReflection(row: Float64Array, count: number): number {
  let squares = 0;
  for (let j = 0; j < count; j++) squares += row[j] * row[j];
  // A row that is zero up to underflow needs no reflection.
  const length = squares < 1e-280 ? 0 : Math.sqrt(squares) * (row[count - 1] > 0 ? -1 : 1);
  const scale = length === 0 ? 0 : 1 / Math.sqrt(squares - length * row[count - 1]);
  row[count - 1] -= length;
  for (let j = 0; j < count; j++) row[j] *= scale;
  return length;
}
