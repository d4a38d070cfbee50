// Eigenvalues and eigenvectors of a symmetric tridiagonal matrix T.
import { kernels } from './kernels';
import { seededRandom } from './random';

export interface Tridiagonal {
  readonly diagonal: Float64Array;
  /** Entry i joins rows i and i + 1; the last is 0. */
  readonly beside: Float64Array;
}

// Distances between eigenvalues are in units of ‖T‖.
/** Eigenvectors whose eigenvalues are further apart than this come out orthogonal to 10⁻¹² by themselves. */
const NEAR = 1e-4;
/** How far a shift stays from its eigenvalue. Eigenvalues within four times this share a shift, which favours none of them. */
const OFFSET = 1e-13;
const ITERATIONS = 3;

/** Ascending, by the QL algorithm with Wilkinson's shift. */
export function eigenvaluesOf(matrix: Tridiagonal): Float64Array {
  const [diagonal, beside] = [matrix.diagonal.slice(), matrix.beside.slice()];
  const negligible = Number.EPSILON * normOf(matrix);
  for (let bottom = 0; bottom < diagonal.length - 1;) {
    let top = bottom;
    while (Math.abs(beside[top]) > negligible) top++;
    if (top === bottom) bottom++;
    else chaseBulge(diagonal, beside, top, bottom);
  }
  return diagonal.sort();
}

function chaseBulge(diagonal: Float64Array, beside: Float64Array, top: number, bottom: number): void {
  const half = (diagonal[bottom + 1] - diagonal[bottom]) / (2 * beside[bottom]);
  const shift = diagonal[bottom] - beside[bottom] / (half + (half < 0 ? -1 : 1) * Math.hypot(half, 1));
  let pivot = diagonal[top] - shift;
  let cosine = 1;
  let sine = 1;
  let moved = 0;
  for (let i = top - 1; i >= bottom; i--) {
    const bulge = sine * beside[i];
    const kept = cosine * beside[i];
    const radius = Math.sqrt(bulge * bulge + pivot * pivot);
    beside[i + 1] = radius;
    sine = radius === 0 ? 0 : bulge / radius;
    cosine = radius === 0 ? 1 : pivot / radius;
    const lowered = diagonal[i + 1] - moved;
    const mixed = (diagonal[i] - lowered) * sine + 2 * cosine * kept;
    moved = sine * mixed;
    diagonal[i + 1] = lowered + moved;
    pivot = cosine * mixed - kept;
  }
  diagonal[bottom] -= moved;
  beside[bottom] = pivot;
  beside[top] = 0;
}

/**
 * Fills `vectors`, which lie in the kernels' memory, with orthonormal eigenvectors, by inverse iteration. `eigenvalues`
 * run inwards from one end of the spectrum and skip none.
 */
export function findEigenvectors(matrix: Tridiagonal, eigenvalues: Float64Array, vectors: Float64Array[]): void {
  const norm = normOf(matrix);
  const outwards = eigenvalues[0] > eigenvalues[eigenvalues.length - 1] ? 1 : -1;
  const random = seededRandom(1);
  const noise = Float64Array.from({ length: matrix.diagonal.length + vectors.length }, () => random() - 0.5);
  const system = new ShiftedSystem(matrix, Number.EPSILON * norm);
  let firstNear = 0;
  vectors.forEach((vector, k) => {
    if (!k || Math.abs(eigenvalues[k] - eigenvalues[k - 1]) > 4 * OFFSET * norm)
      system.factor(eigenvalues[k] + outwards * OFFSET * norm);
    while (Math.abs(eigenvalues[k] - eigenvalues[firstNear]) > NEAR * norm) firstNear++;
    vector.set(noise.subarray(k, k + vector.length));
    const { byteOffset: own, byteLength: bytes } = vector;
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      system.solve(vector);
      for (let near = firstNear; near < k; near++) kernels.removeComponent(own, vectors[near].byteOffset, bytes);
      kernels.normalize(own, bytes);
    }
  });
}

function normOf({ diagonal, beside }: Tridiagonal): number {
  return diagonal.reduce((most, value, i) => Math.max(most, Math.abs(value) + Math.abs(beside[i])), 0) || 1;
}

/** T − σI, factored by elimination with row exchanges. */
class ShiftedSystem {
  private readonly inversePivots: Float64Array;
  /** The upper factor's first and second band above its diagonal. */
  private readonly first: Float64Array;
  private readonly second: Float64Array;
  private readonly multipliers: Float64Array;
  private readonly exchanged: Uint8Array;

  constructor(
    private readonly matrix: Tridiagonal,
    private readonly leastPivot: number,
  ) {
    const size = matrix.diagonal.length;
    [this.inversePivots, this.first, this.second, this.multipliers] = [0, 1, 2, 3].map(() => new Float64Array(size));
    this.exchanged = new Uint8Array(size);
  }

  factor(shift: number): void {
    const { inversePivots, first, second, multipliers, exchanged, leastPivot } = this;
    const { diagonal, beside } = this.matrix;
    const last = diagonal.length - 1;
    let pivot = diagonal[0] - shift;
    let next = beside[0];
    for (let i = 0; i <= last; i++) {
      if (Math.abs(pivot) < leastPivot) pivot = leastPivot;
      const isExchanged = Math.abs(beside[i]) > Math.abs(pivot);
      inversePivots[i] = 1 / (isExchanged ? beside[i] : pivot);
      if (i === last) break;
      const below = diagonal[i + 1] - shift;
      exchanged[i] = +isExchanged;
      multipliers[i] = (isExchanged ? pivot : beside[i]) * inversePivots[i];
      first[i] = isExchanged ? below : next;
      second[i] = isExchanged ? beside[i + 1] : 0;
      pivot = (isExchanged ? next : below) - multipliers[i] * first[i];
      next = isExchanged ? -multipliers[i] * beside[i + 1] : beside[i + 1];
    }
  }

  /** In place. */
  solve(x: Float64Array): void {
    const { inversePivots, first, second, multipliers, exchanged } = this;
    for (let i = 0; i < x.length - 1; i++) {
      const upper = x[i + exchanged[i]];
      x[i + 1] = x[i + 1 - exchanged[i]] - multipliers[i] * upper;
      x[i] = upper;
    }
    for (let i = x.length - 1, after = 0, afterNext = 0; i >= 0; i--) {
      x[i] = (x[i] - second[i] * afterNext - first[i] * after) * inversePivots[i];
      afterNext = after;
      after = x[i];
    }
  }
}
