// Algebra on the rows of a symmetric matrix that a list of indices names. Strides count doubles.
import { addProduct, get, getIndex, put } from './access';
import { factorRows } from './cholesky';

/** Up to this many rows, `factorRows` would spend more on padding and logarithms than it saves. */
const SMALL_SET: usize = 10;

/** The factor as `factorRows` leaves it. NaN unless the matrix is positive definite. */
function factorSmall(factor: usize, stride: usize, size: usize): f64 {
  for (let p: usize = 0; p < size; p++) {
    const row = factor + 8 * p * stride;
    let pivot = get(row, p);
    for (let q: usize = 0; q < p; q++) {
      const above = factor + 8 * q * stride;
      let rest = get(row, q);
      for (let k: usize = 0; k < q; k++) rest -= get(row, k) * get(above, k);
      rest *= get(above, q);
      put(row, q, rest);
      pivot -= rest * rest;
    }
    if (!(pivot > 0)) return NaN;
    put(row, p, 1 / sqrt(pivot));
  }
  return 0;
}

/** Solves W_AA x = x in place for the `count` indices of A. False unless W_AA is positive definite. */
export function solveActive(matrix: usize, stride: usize, active: usize, count: usize, x: usize, factor: usize): bool {
  const padded = (count + 3) & ~3;
  for (let p: usize = 0; p < select<usize>(padded, count, count > SMALL_SET); p++) {
    const out = factor + 8 * p * padded;
    if (p < count) {
      const row = matrix + 8 * getIndex(active, p) * stride;
      for (let q: usize = 0; q <= p; q++) put(out, q, get(row, getIndex(active, q)));
    } else for (let q: usize = 0; q <= p; q++) put(out, q, q == p ? 1 : 0);
  }
  if (
    isNaN(
      count > SMALL_SET
        ? factorRows(factor, padded, 0, padded, factor + 8 * padded * padded)
        : factorSmall(factor, padded, count),
    )
  )
    return false;
  for (let p: usize = 0; p < count; p++) {
    const row = factor + 8 * p * padded;
    let rest = get(x, p);
    for (let q: usize = 0; q < p; q++) rest -= get(row, q) * get(x, q);
    put(x, p, rest * get(row, p));
  }
  for (let p = count; p-- > 0;) {
    const row = factor + 8 * p * padded;
    const solved = get(x, p) * get(row, p);
    put(x, p, solved);
    for (let q: usize = 0; q < p; q++) put(x, q, get(x, q) - get(row, q) * solved);
  }
  return true;
}

/** out = Σ x_p · (row active_p of the matrix), four rows at a time. */
export function combineRows(
  out: usize,
  matrix: usize,
  stride: usize,
  length: usize,
  active: usize,
  count: usize,
  x: usize,
): void {
  const bytes: usize = 8 * length;
  for (let at: usize = 0; at < bytes; at += 16) v128.store(out + at, f64x2.splat(0));
  let p: usize = 0;
  for (; p + 4 <= count; p += 4) {
    const r0 = matrix + 8 * stride * getIndex(active, p),
      r1 = matrix + 8 * stride * getIndex(active, p + 1);
    const r2 = matrix + 8 * stride * getIndex(active, p + 2),
      r3 = matrix + 8 * stride * getIndex(active, p + 3);
    const x0 = v128.load64_splat(x + 8 * p),
      x1 = v128.load64_splat(x + 8 * p, 8);
    const x2 = v128.load64_splat(x + 8 * p, 16),
      x3 = v128.load64_splat(x + 8 * p, 24);
    for (let at: usize = 0; at < bytes; at += 16) {
      const first = addProduct<f64>(
        addProduct<f64>(v128.load(out + at), x0, v128.load(r0 + at)),
        x1,
        v128.load(r1 + at),
      );
      const second = addProduct<f64>(f64x2.mul(x2, v128.load(r2 + at)), x3, v128.load(r3 + at));
      v128.store(out + at, f64x2.add(first, second));
    }
  }
  for (; p < count; p++) {
    const row = matrix + 8 * stride * getIndex(active, p),
      factor = v128.load64_splat(x + 8 * p);
    for (let at: usize = 0; at < bytes; at += 16)
      v128.store(out + at, addProduct<f64>(v128.load(out + at), factor, v128.load(row + at)));
  }
}
