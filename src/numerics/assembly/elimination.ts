// Sparse elimination on the lower triangle of a dense matrix. `order` lists the variables that were eliminated, and then
// those left in the core; `steps` has a record for each of the former.
import { MOST_DEGREE, STEP_BYTES } from '../layout';
import { get, getIndex, put } from './access';
import { combineRows } from './rows';
import { fill } from './vectors';

/** A variable's regression on the neighbours that it had when it was eliminated. */
@unmanaged
class Step {
  pivot: f64;
  degree: usize;

  get slopes(): usize {
    return changetype<usize>(this) + 16;
  }

  get neighbours(): usize {
    return this.slopes + 8 * MOST_DEGREE;
  }
}

const ELIMINATED: usize = 0xffffffff;

function stepAt(steps: usize, index: usize): Step {
  return changetype<Step>(steps + index * STEP_BYTES);
}

function flipBit(bits: usize, index: usize): void {
  store<u8>(bits + (index >> 3), load<u8>(bits + (index >> 3)) ^ ((1 << ((index & 7) as u8)) as u8));
}

/**
 * Eliminates the variables of low degree, fewest neighbours first, and returns how many; −1 if a pivot is not positive.
 * `scratch` takes a row of bits for each variable, marking itself and its neighbours, and then the degrees.
 */
export function eliminate(matrix: usize, stride: usize, size: usize, order: usize, steps: usize, scratch: usize): i32 {
  const rowBytes: usize = 8 * ((size + 63) >> 6),
    degrees = scratch + size * rowBytes;
  fill(scratch, size * (rowBytes + 4), 0);
  for (let i: usize = 0; i < size; i++) {
    const row = matrix + 8 * i * stride;
    flipBit(scratch + i * rowBytes, i);
    for (let from: usize = 0; from < i; from += 32) {
      let found: u32 = 0;
      for (let j = from; j < min(i, from + 32); j += 2)
        found |= i64x2.bitmask(f64x2.ne(v128.load(row + 8 * j), f64x2.splat(0))) << ((j - from) as i32);
      for (; found; found &= found - 1) {
        const j = from + ctz(found);
        if (j == i) break;
        flipBit(scratch + i * rowBytes, j);
        flipBit(scratch + j * rowBytes, i);
        store<usize>(degrees + 4 * i, getIndex(degrees, i) + 1);
        store<usize>(degrees + 4 * j, getIndex(degrees, j) + 1);
      }
    }
  }

  let done: usize = 0;
  for (let limit: usize = 1; limit <= (MOST_DEGREE as usize) && done < size;) {
    const before = done;
    for (let node: usize = 0; node < size; node++) {
      if (getIndex(degrees, node) > limit) continue;
      store<usize>(order + 4 * done, node);
      if (!eliminateOne(node, stepAt(steps, done++), matrix, stride, scratch, rowBytes, degrees)) return -1;
    }
    if (done == before) limit += (limit + 3) >> 2;
  }
  for (let node: usize = 0, at = done; at < size; node++)
    if (getIndex(degrees, node) != ELIMINATED) store<usize>(order + 4 * at++, node);
  return done as i32;
}

function eliminateOne(
  node: usize,
  step: Step,
  matrix: usize,
  stride: usize,
  links: usize,
  rowBytes: usize,
  degrees: usize,
): bool {
  const neighbours = step.neighbours,
    slopes = step.slopes,
    own = links + node * rowBytes;
  const pivot = get(matrix, node * stride + node);
  if (!(pivot > 0)) return false;
  store<usize>(degrees + 4 * node, ELIMINATED);
  flipBit(own, node);
  const scale = -1 / pivot;
  let degree: usize = 0;
  for (let word: usize = 0; word < rowBytes; word += 8) {
    for (let bits = load<u64>(own + word); bits; bits &= bits - 1) {
      const other: usize = 8 * word + (ctz(bits) as usize);
      const row = matrix + 8 * other * stride,
        entry = get(matrix, max(node, other) * stride + min(node, other));
      store<usize>(neighbours + 4 * degree, other);
      put(slopes, degree++, entry * scale);
      for (let p: usize = 0; p < degree; p++)
        put(row, getIndex(neighbours, p), get(row, getIndex(neighbours, p)) + entry * get(slopes, p));

      // The neighbours become each other's.
      const theirs = links + other * rowBytes;
      let linked: usize = 0;
      for (let at: usize = 0; at < rowBytes; at += 8) {
        const joined = (load<u64>(theirs + at) | load<u64>(own + at)) & ~(((node >> 6 == at >> 3) as u64) << node);
        store<u64>(theirs + at, joined);
        linked += popcnt(joined) as usize;
      }
      store<usize>(degrees + 4 * other, linked - 1);
    }
  }
  step.pivot = pivot;
  step.degree = degree;
  return true;
}

/** The eliminated variables' share of the log determinant. */
export function logPivots(steps: usize, count: usize): f64 {
  let sum = 0.0;
  // Eight pivots share a logarithm; more could overflow.
  for (let at: usize = 0; at < count;) {
    let product = 1.0;
    for (const end = min(at + 8, count); at < end; at++) product *= stepAt(steps, at).pivot;
    sum += Math.log(product);
  }
  return sum;
}

/** Copies the core's lower triangle out of the matrix, or the whole of the core `back` into it. */
export function copyCore(
  matrix: usize,
  stride: usize,
  nodes: usize,
  count: usize,
  core: usize,
  coreStride: usize,
  back: bool,
): void {
  for (let i: usize = 0; i < count; i++, core += 8 * coreStride) {
    const row = matrix + 8 * getIndex(nodes, i) * stride;
    if (back) for (let j: usize = 0; j < count; j++) put(row, getIndex(nodes, j), get(core, j));
    else for (let j: usize = 0; j <= i; j++) put(core, j, get(row, getIndex(nodes, j)));
  }
}

/**
 * Extends the core's inverse to the eliminated variables, last first. Each one's row is its regression on its
 * neighbours, and its variance is what that explains plus 1 / pivot.
 */
export function extendInverse(
  matrix: usize,
  stride: usize,
  size: usize,
  order: usize,
  steps: usize,
  eliminated: usize,
): void {
  for (let at = eliminated; at-- > 0;) {
    const step = stepAt(steps, at),
      node = getIndex(order, at),
      row = matrix + 8 * node * stride,
      column = matrix + 8 * node;
    combineRows(row, matrix, stride, size, step.neighbours, step.degree, step.slopes);
    let variance = 1 / step.pivot;
    for (let p: usize = 0; p < step.degree; p++)
      variance += get(step.slopes, p) * get(row, getIndex(step.neighbours, p));
    put(row, node, variance);
    for (let known = at + 1; known < size; known++) {
      const other = getIndex(order, known);
      put(column, other * stride, get(row, other));
    }
  }
}
