// Algebra on the rows of a symmetric matrix that a list of indices names. Strides count doubles.
import { addProduct, get, getIndex, put } from './access';
import { factorRows } from './cholesky';

/** Up to this many rows, a blocked factor would spend more on padding and square roots than it saves. */
const SMALL_SET: usize = 12;

/** Gaussian elimination on the upper triangle, with x as its last column. */
function solveSmall(matrix: usize, stride: usize, active: usize, count: usize, x: usize, system: usize): bool {
  const rowBytes: usize = 16 * (count / 2 + 1);
  for (let p: usize = 0, out = system; p < count; p++, out += rowBytes) {
    const row = matrix + 8 * getIndex(active, p) * stride;
    let q = p & ~1;
    for (; q + 1 < count; q += 2)
      v128.store(out + 8 * q, f64x2(get(row, getIndex(active, q)), get(row, getIndex(active, q + 1))));
    v128.store(out + 8 * q, q < count ? f64x2(get(row, getIndex(active, q)), get(x, p)) : f64x2(get(x, p), 0));
  }
  for (let p: usize = 0, top = system; p < count; p++, top += rowBytes) {
    if (!(get(top, p) > 0)) return false;
    const inverse = 1 / get(top, p);
    put(x, p, inverse);
    for (let r = p + 1, row = top + rowBytes; r < count; r++, row += rowBytes) {
      const factor = f64x2.splat(-inverse * get(top, r));
      let at: usize = 8 * (r & ~1);
      do {
        v128.store(row + at, addProduct<f64>(v128.load(row + at), factor, v128.load(top + at)));
        at += 16;
      } while (at < rowBytes);
    }
  }
  for (let p = count; p-- > 0;) {
    const row = system + p * rowBytes;
    let rest = get(row, count);
    for (let q = count - 1; q > p; q--) rest -= get(row, q) * get(x, q);
    put(x, p, rest * get(x, p));
  }
  return true;
}

/** Solves W_AA x = x in place for the `count` indices of A. False unless W_AA is positive definite. */
export function solveActive(matrix: usize, stride: usize, active: usize, count: usize, x: usize, factor: usize): bool {
  if (count <= SMALL_SET) return solveSmall(matrix, stride, active, count, x, factor);
  const padded = (count + 3) & ~3;
  for (let p: usize = 0; p < padded; p++) {
    const out = factor + 8 * p * padded;
    if (p < count) {
      const row = matrix + 8 * getIndex(active, p) * stride;
      for (let q: usize = 0; q <= p; q++) put(out, q, get(row, getIndex(active, q)));
    } else for (let q: usize = 0; q <= p; q++) put(out, q, q == p ? 1 : 0);
  }
  if (isNaN(factorRows(factor, padded, 0, padded, factor + 8 * padded * padded))) return false;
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

/** out = Σ x_p · (row active_p of the matrix), sixteen columns at a time. The last sixteen may overlap those before. */
export function combineRows(
  out: usize,
  matrix: usize,
  stride: usize,
  length: usize,
  active: usize,
  count: usize,
  x: usize,
): void {
  const bytes: usize = 8 * ((length + 1) & ~1);
  if (bytes < 128) {
    for (let at: usize = 0; at < bytes; at += 16) {
      let sum = f64x2.splat(0);
      for (let p: usize = 0; p < count; p++)
        sum = addProduct<f64>(
          sum,
          v128.load64_splat(x + 8 * p),
          v128.load(matrix + at + 8 * stride * getIndex(active, p)),
        );
      v128.store(out + at, sum);
    }
    return;
  }
  for (let next: usize = 0; next < bytes; next += 128) {
    const at = min(next, bytes - 128);
    let s0 = f64x2.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0,
      s4 = s0,
      s5 = s0,
      s6 = s0,
      s7 = s0;
    for (let p: usize = 0; p < count; p++) {
      const row = matrix + at + 8 * stride * getIndex(active, p),
        factor = v128.load64_splat(x + 8 * p);
      s0 = addProduct<f64>(s0, factor, v128.load(row));
      s1 = addProduct<f64>(s1, factor, v128.load(row, 16));
      s2 = addProduct<f64>(s2, factor, v128.load(row, 32));
      s3 = addProduct<f64>(s3, factor, v128.load(row, 48));
      // Never taken; see `multiplyPanel`.
      if (!row) break;
      s4 = addProduct<f64>(s4, factor, v128.load(row, 64));
      s5 = addProduct<f64>(s5, factor, v128.load(row, 80));
      s6 = addProduct<f64>(s6, factor, v128.load(row, 96));
      s7 = addProduct<f64>(s7, factor, v128.load(row, 112));
    }
    v128.store(out + at, s0);
    v128.store(out + at, s1, 16);
    v128.store(out + at, s2, 32);
    v128.store(out + at, s3, 48);
    v128.store(out + at, s4, 64);
    v128.store(out + at, s5, 80);
    v128.store(out + at, s6, 96);
    v128.store(out + at, s7, 112);
  }
}
