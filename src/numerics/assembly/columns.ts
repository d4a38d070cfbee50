// Work on W one column at a time, each column a regression on a few others. Matrices share a stride, counted in doubles.
import { addProduct, get, getIndex, put, sumLanes } from './access';
import { combineRows, solveActive } from './rows';

/** So many rounds of a column's active set drop every entry that changes sign. That is quick, but can cycle. */
const BOLD_ROUNDS: usize = 4;
/** Only rounding can make a column need more rounds than this for each variable. */
const MOST_ROUNDS: usize = 8;
/** An entry that has just entered has only a sign. */
const ENTERING = 1e-100;
/** Keeps rounding from activating a bound. */
const SLACK = 1e-12;

function largestLane(lanes: v128): f64 {
  return max(f64x2.extract_lane(lanes, 0), f64x2.extract_lane(lanes, 1));
}

/** Writes three doubles: how far W lies outside the box at most, how many of its entries do, and their sum of squares. */
export function measureAgainstBox(
  matrix: usize,
  lower: usize,
  upper: usize,
  size: usize,
  stride: usize,
  out: usize,
): void {
  let largest = f64x2.splat(0),
    outside = largest,
    squares = largest;
  for (let i: usize = 0; i < size; i++) {
    for (let at: usize = 8 * i * stride; at < 8 * (i * stride + size); at += 16) {
      const value = v128.load(matrix + at);
      const excess = f64x2.pmax(f64x2.sub(v128.load(lower + at), value), f64x2.sub(value, v128.load(upper + at)));
      largest = f64x2.pmax(largest, excess);
      outside = i64x2.sub(outside, f64x2.gt(excess, f64x2.splat(0)));
      squares = addProduct<f64>(squares, value, value);
    }
  }
  put(out, 0, largestLane(largest));
  put(out, 1, sumLanes<i64>(outside) as f64);
  put(out, 2, sumLanes<f64>(squares));
}

/** Θ is negative where W lies on its lower bound, and positive on its upper. */
function boundAt(low: usize, high: usize, active: usize, theta: usize, p: usize): f64 {
  return get(select<usize>(low, high, get(theta, p) < 0), getIndex(active, p));
}

/** Adds the entries of a column that lie outside their bounds to its ascending active set, and returns the set's new size. */
function activate(
  column: usize,
  low: usize,
  high: usize,
  size: usize,
  active: usize,
  theta: usize,
  count: usize,
): usize {
  const slack = f64x2.splat(SLACK);
  for (let pair: usize = 0; pair < size; pair += 2) {
    const value = v128.load(column + 8 * pair);
    const below = f64x2.lt(f64x2.add(value, slack), v128.load(low + 8 * pair));
    const above = f64x2.gt(f64x2.sub(value, slack), v128.load(high + 8 * pair));
    for (let lanes = i64x2.bitmask(v128.or(below, above)); lanes; lanes &= lanes - 1) {
      const i = pair + ctz(lanes);
      let p = count++;
      for (; p && getIndex(active, p - 1) > i; p--) {
        store<usize>(active + 4 * p, getIndex(active, p - 1));
        put(theta, p, get(theta, p - 1));
      }
      store<usize>(active + 4 * p, i);
      put(theta, p, get(column, i) < get(low, i) ? -ENTERING : ENTERING);
    }
  }
  return count;
}

/** The share of the way to −x at which an entry of Θ would change its sign against its bounds; Infinity if it never does. */
function crossing(low: usize, high: usize, active: usize, theta: usize, x: usize, p: usize): f64 {
  const value = get(theta, p),
    i = getIndex(active, p);
  return get(x, p) * value < 0 || get(low, i) == get(high, i) ? Infinity : value / (value + get(x, p));
}

/**
 * Moves a column of Θ towards −x, drops the entries that reach zero, and returns how many are left. Unless `bold` it
 * stops at the first of them, so that the column's objective falls (Lawson and Hanson 1974).
 */
function advance(low: usize, high: usize, active: usize, theta: usize, x: usize, count: usize, bold: bool): usize {
  let length = 1.0;
  for (let p: usize = 0; p < count && !bold; p++) length = min(length, crossing(low, high, active, theta, x, p));
  let kept: usize = 0;
  for (let p: usize = 0; p < count; p++) {
    if (crossing(low, high, active, theta, x, p) <= length + SLACK) continue;
    store<usize>(active + 4 * kept, getIndex(active, p));
    put(theta, kept++, (1 - length) * get(theta, p) - length * get(x, p));
  }
  return kept;
}

/**
 * One sweep of block coordinate ascent on log det W within a box. Column j of W moves `relaxation` times the way to W β,
 * where β regresses j on its active set: the entries that lie on a bound. Row j of `sets` lists those, and ends with
 * their count; row j of `thetas` has Θ_ij / Θ_jj at each, and ends with 1 / Θ_jj. Returns the largest change, or NaN if W would
 * not stay positive definite.
 */
export function sweepColumns(
  matrix: usize,
  lower: usize,
  upper: usize,
  size: usize,
  stride: usize,
  sets: usize,
  thetas: usize,
  relaxation: f64,
  scratch: usize,
): f64 {
  const column = scratch,
    x = column + 8 * stride,
    factor = x + 8 * stride;
  let largest = f64x2.splat(0);
  for (let j: usize = 0; j < size; j++) {
    const offset: usize = 8 * j * stride;
    const low = lower + offset,
      high = upper + offset,
      row = matrix + offset,
      theta = thetas + offset,
      active = sets + offset / 2;
    let count = getIndex(active, stride - 1);
    let residual: f64;
    for (let round: usize = 0; ; round++) {
      store<usize>(active + 4 * (stride - 1), count);
      for (let p: usize = 0; p < count; p++) put(x, p, boundAt(low, high, active, theta, p));
      if (round > MOST_ROUNDS * size || !solveActive(matrix, stride, active, count, x, factor)) return NaN;
      const solved = count;
      count = advance(low, high, active, theta, x, count, round < BOLD_ROUNDS);
      if (count < solved) continue;
      combineRows(column, matrix, stride, size, active, count, x);
      residual = get(low, j);
      put(column, j, residual);
      for (let p: usize = 0; p < count; p++) {
        const bound = boundAt(low, high, active, theta, p);
        put(column, getIndex(active, p), bound);
        residual -= get(x, p) * bound;
      }
      count = activate(column, low, high, size, active, theta, count);
      if (count == solved) break;
    }
    if (!(residual > 0)) return NaN;
    put(theta, stride - 1, residual);

    // Relaxation takes an entry that moves to a bound past it, and the clamp brings it back.
    for (let at: usize = 0, down = matrix + 8 * j; at < 8 * size; at += 16, down += 16 * stride) {
      const old = v128.load(row + at),
        move = f64x2.sub(v128.load(column + at), old);
      largest = f64x2.pmax(largest, f64x2.abs(move));
      const relaxed = addProduct<f64>(old, f64x2.splat(relaxation), move);
      const moved = f64x2.pmin(f64x2.pmax(relaxed, v128.load(low + at)), v128.load(high + at));
      v128.store(row + at, moved);
      v128.store64_lane(down, moved, 0);
      v128.store64_lane(down + 8 * stride, moved, 1);
    }
  }
  return largestLane(largest);
}
