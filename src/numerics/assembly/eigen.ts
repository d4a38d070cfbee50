// The cubic parts of a symmetric eigendecomposition.
import { PANEL_VECTORS } from '../layout';
import { addProduct, argument, get, put, sumLanes } from './access';
import { fill } from './vectors';

/** A panel holds its vectors interleaved, so that one reflection works on all of them at once. */
const ROW_BYTES: usize = 8 * PANEL_VECTORS;

/** Where a strip starts, so that all strips of the triangle have about the same area. It is even. */
function stripStart(strip: usize, strips: usize, size: usize): usize {
  return strip == strips ? size : (((size as f64) * sqrt((strip as f64) / (strips as f64))) as usize) & ~1;
}

/**
 * On one strip of the lower triangle: A −= v wᵀ + w vᵀ, and then the strip's share of A u. Doing one Householder step's
 * update with the next step's product reads the matrix once instead of twice.
 */
export function updateAndMultiply(task: usize): void {
  const matrix = argument(0),
    v = argument(1),
    w = argument(2),
    u = argument(3),
    stride = argument(5),
    size = argument(6),
    strips = argument(7);
  const share = argument(4) + 8 * task * stride;
  fill(share, 8 * size, 0);
  const end = stripStart(task + 1, strips, size);
  for (let i = stripStart(task, strips, size); i < end; i++) {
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
      v128.store(share + at, addProduct<f64>(v128.load(share + at), a, us));
    }
    let sum = sumLanes<f64>(sums);
    for (let j = paired; j <= i; j++) {
      const a = get(row, j) - vi * get(w, j) - wi * get(v, j);
      put(row, j, a);
      sum += a * get(u, j);
      if (j < i) put(share, j, get(share, j) + a * ui);
    }
    put(share, i, sum);
  }
}

/** Applies the reflections I − u uᵀ to one panel of vectors. Row i of the matrix holds a u of length i. */
export function reflect(task: usize): void {
  const size = argument(1),
    matrix = argument(2),
    stride = argument(3);
  const panel = argument(0) + task * size * ROW_BYTES;
  for (let i: usize = 1; i < size; i++) {
    const start = matrix + 8 * i * stride,
      end = start + 8 * i;
    let s0 = f64x2.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0;
    for (let at = start, row = panel; at < end; at += 8, row += ROW_BYTES) {
      const u = v128.load64_splat(at);
      s0 = addProduct<f64>(s0, u, v128.load(row));
      s1 = addProduct<f64>(s1, u, v128.load(row, 16));
      s2 = addProduct<f64>(s2, u, v128.load(row, 32));
      s3 = addProduct<f64>(s3, u, v128.load(row, 48));
    }
    for (let at = start, row = panel; at < end; at += 8, row += ROW_BYTES) {
      const u = f64x2.neg(v128.load64_splat(at));
      v128.store(row, addProduct<f64>(v128.load(row), u, s0));
      v128.store(row, addProduct<f64>(v128.load(row, 16), u, s1), 16);
      v128.store(row, addProduct<f64>(v128.load(row, 32), u, s2), 32);
      v128.store(row, addProduct<f64>(v128.load(row, 48), u, s3), 48);
    }
  }
}
