// Arrays are padded with zeros to whole registers. `wide` chooses doubles over floats.
import { addProduct, argument, get, getIndex, put, sumLanes } from './access';

function weightedDotOf<T>(a: usize, b: usize, weights: usize, bytes: usize): T {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    sum = addProduct<T>(sum, v128.mul<T>(v128.load(a + at), v128.load(weights + at)), v128.load(b + at));
  }
  return sumLanes<T>(sum);
}

export function weightedDot(a: usize, b: usize, weights: usize, bytes: usize, wide: bool): f64 {
  return wide ? weightedDotOf<f64>(a, b, weights, bytes) : weightedDotOf<f32>(a, b, weights, bytes);
}

function addScaledOf<T>(out: usize, a: usize, factor: T, b: usize, bytes: usize): T {
  const factors = v128.splat<T>(factor);
  let largest = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const sum = addProduct<T>(v128.load(a + at), factors, v128.load(b + at));
    v128.store(out + at, sum);
    largest = v128.pmax<T>(largest, v128.abs<T>(sum));
  }
  if (sizeof<T>() == 4) largest = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 2, 3, 0, 1));
  return max<T>(v128.extract_lane<T>(largest, 0), v128.extract_lane<T>(largest, 1));
}

/** out = a + factor · b. Returns the largest magnitude in it. */
export function addScaled(out: usize, a: usize, factor: f64, b: usize, bytes: usize, wide: bool): f64 {
  return wide ? addScaledOf<f64>(out, a, factor, b, bytes) : addScaledOf<f32>(out, a, factor as f32, b, bytes);
}

function dot(a: usize, b: usize, bytes: usize): f64 {
  let sum = f64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) sum = addProduct<f64>(sum, v128.load(a + at), v128.load(b + at));
  return sumLanes<f64>(sum);
}

/** Makes a vector of doubles orthogonal to one of unit length. */
export function removeComponent(vector: usize, unit: usize, bytes: usize): void {
  addScaledOf<f64>(vector, vector, -dot(vector, unit, bytes), unit, bytes);
}

export function normalize(vector: usize, bytes: usize): void {
  const scale = f64x2.splat(1 / sqrt(dot(vector, vector, bytes)));
  for (let at = vector; at < vector + bytes; at += 16) v128.store(at, f64x2.mul(v128.load(at), scale));
}

/** Copies a square of doubles. In floats, tiny entries become zero, since denormal products are slow. */
export function copySquare(out: usize, outRow: usize, source: usize, sourceRow: usize, size: usize, wide: bool): void {
  const tiny = f32x4.splat(1e-15);
  for (let i: usize = 0; i < size; i++, out += outRow, source += sourceRow) {
    for (let j: usize = 0; j < size; j += 4) {
      const low = v128.load(source + 8 * j),
        high = v128.load(source + 8 * j, 16);
      if (wide) {
        v128.store(out + 8 * j, low);
        v128.store(out + 8 * j, high, 16);
      } else {
        const floats = v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
        v128.store(out + 4 * j, v128.and(floats, f32x4.gt(f32x4.abs(floats), tiny)));
      }
    }
  }
}

/** out[row] = table[codes[row] + 1] for one task's rows. */
export function gather(task: usize): void {
  const out = argument(0),
    table = argument(1),
    codes = argument(2),
    rows = argument(3),
    perTask = argument(4);
  for (let row = task * perTask; row < min((task + 1) * perTask, rows); row++)
    put(out, row, get(table, getIndex(codes, row) + 1));
}

/** A typed array's own fill is slow on shared memory. */
export function fill(start: usize, bytes: usize, value: f64): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(start + at, f64x2.splat(value));
}
