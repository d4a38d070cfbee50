// The cubic parts of a symmetric eigendecomposition. Eigenvectors are held in panels of eight interleaved rows.
import { VECTOR_ROWS } from '../layout';
import { addProduct, argument, get, getIndex, put, sumLanes } from './access';

const COLUMN_BYTES: usize = 8 * VECTOR_ROWS;

/**
 * On the lower triangle of the first `size` rows: A −= v wᵀ + w vᵀ, then product = A u. Doing one Householder step's
 * update with the next step's product reads the matrix once instead of twice.
 */
export function updateAndMultiply(
  matrix: usize,
  stride: usize,
  size: usize,
  v: usize,
  w: usize,
  u: usize,
  product: usize,
): void {
  for (let i: usize = 0; i < size; i++) {
    const row = matrix + 8 * i * stride;
    const vi = get(v, i),
      wi = get(w, i),
      ui = get(u, i);
    const vs = f64x2.splat(-vi),
      ws = f64x2.splat(-wi),
      us = f64x2.splat(ui);
    const paired = i & ~1;
    let sums = f64x2.splat(0);
    for (let at: usize = 0; at < 8 * paired; at += 16) {
      const a = addProduct<f64>(addProduct<f64>(v128.load(row + at), vs, v128.load(w + at)), ws, v128.load(v + at));
      v128.store(row + at, a);
      sums = addProduct<f64>(sums, a, v128.load(u + at));
      v128.store(product + at, addProduct<f64>(v128.load(product + at), a, us));
    }
    let sum = sumLanes<f64>(sums);
    for (let j = paired; j <= i; j++) {
      const a = get(row, j) - vi * get(w, j) - wi * get(v, j);
      put(row, j, a);
      sum += a * get(u, j);
      if (j < i) put(product, j, get(product, j) + a * ui);
    }
    put(product, i, sum);
  }
}

/** Multiplies one panel by the reflections I − u uᵀ, last row first; row i of the matrix holds a u of length i. */
export function reflect(task: usize): void {
  const size = argument(1),
    matrix = argument(2),
    stride = argument(3);
  const panel = argument(0) + task * size * COLUMN_BYTES;
  for (let i = size - 1; i > 0; i--) {
    const row = matrix + 8 * i * stride,
      end = row + 8 * i;
    let s0 = f64x2.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0;
    for (let at = row, column = panel; at < end; at += 8, column += COLUMN_BYTES) {
      const u = v128.load64_splat(at);
      s0 = addProduct<f64>(s0, u, v128.load(column));
      s1 = addProduct<f64>(s1, u, v128.load(column, 16));
      s2 = addProduct<f64>(s2, u, v128.load(column, 32));
      s3 = addProduct<f64>(s3, u, v128.load(column, 48));
    }
    for (let at = row, column = panel; at < end; at += 8, column += COLUMN_BYTES) {
      const u = f64x2.neg(v128.load64_splat(at));
      v128.store(column, addProduct<f64>(v128.load(column), u, s0));
      v128.store(column, addProduct<f64>(v128.load(column, 16), u, s1), 16);
      v128.store(column, addProduct<f64>(v128.load(column, 32), u, s2), 32);
      v128.store(column, addProduct<f64>(v128.load(column, 48), u, s3), 48);
    }
  }
}

/** Rotates the lanes at `column` with the next column's, which are `carried`; returns this column's new lanes. */
function rotateLanes(column: usize, carried: v128, cosine: v128, sine: v128): v128 {
  const own = v128.load(column);
  v128.store(column, addProduct<f64>(f64x2.mul(sine, own), cosine, carried), COLUMN_BYTES);
  return f64x2.sub(f64x2.mul(cosine, own), f64x2.mul(sine, carried));
}

/** Applies recorded QL sweeps to one panel. A sweep is its top and bottom column, and a (cos, sin) for each step. */
export function rotate(task: usize): void {
  const panel = argument(0) + task * argument(1) * COLUMN_BYTES,
    sweeps = argument(2),
    count = argument(3);
  let angle = argument(4);
  for (let sweep: usize = 0; sweep < count; sweep++) {
    let column = panel + getIndex(sweeps, 2 * sweep) * COLUMN_BYTES;
    const bottom = panel + getIndex(sweeps, 2 * sweep + 1) * COLUMN_BYTES;
    let c0 = v128.load(column),
      c1 = v128.load(column, 16),
      c2 = v128.load(column, 32),
      c3 = v128.load(column, 48);
    for (; column > bottom; angle += 16) {
      column -= COLUMN_BYTES;
      const cosine = v128.load64_splat(angle),
        sine = v128.load64_splat(angle, 8);
      c0 = rotateLanes(column, c0, cosine, sine);
      c1 = rotateLanes(column + 16, c1, cosine, sine);
      c2 = rotateLanes(column + 32, c2, cosine, sine);
      c3 = rotateLanes(column + 48, c3, cosine, sine);
    }
    v128.store(column, c0);
    v128.store(column, c1, 16);
    v128.store(column, c2, 32);
    v128.store(column, c3, 48);
  }
}
