// The normal distribution through Mills' ratio R(x) = Φ(−x) / φ(x), which keeps its relative accuracy in the tail.
import { TABLES_ADDRESS } from '../layout';
import { get, put } from './access';

const NODES_PER_UNIT = 8;
const LAST_NODE = 64;
const TERMS = 16;
const LOG_ROOT_TWO_PI = 0.9189385332046728;

export const MILLS_TABLE_END = TABLES_ADDRESS + 8 * TERMS * (LAST_NODE + 1);

/** Laplace's continued fraction; exact to rounding from x = 8 on. */
function farMills(x: f64): f64 {
  let tail = x;
  for (let k = 20; k > 0; k--) tail = x + k / tail;
  return 1 / tail;
}

function taylor(node: i32, offset: f64): f64 {
  let sum = 0.0;
  for (let k = TERMS - 1; k >= 0; k--) sum = sum * offset + get(TABLES_ADDRESS, node * TERMS + k);
  return sum;
}

/** Taylor coefficients at each node from R′ = xR − 1, stepping down from the tail: that way errors shrink. */
export function tabulateMills(): void {
  let value = farMills(LAST_NODE / NODES_PER_UNIT);
  for (let node = LAST_NODE; node >= 0; node--) {
    const x = (node as f64) / NODES_PER_UNIT;
    const row: usize = TABLES_ADDRESS + 8 * TERMS * node;
    put(row, 0, value);
    put(row, 1, x * value - 1);
    for (let k = 2; k < TERMS; k++) put(row, k, (x * get(row, k - 1) + get(row, k - 2)) / k);
    value = taylor(node, -1.0 / NODES_PER_UNIT);
  }
}

/** For x ≥ 0. */
export function mills(x: f64): f64 {
  if (!(x < LAST_NODE / NODES_PER_UNIT)) return farMills(x);
  const node = nearest(x * NODES_PER_UNIT);
  return taylor(node as i32, x - node / NODES_PER_UNIT);
}

export function normalDensity(x: f64): f64 {
  return Math.exp(-0.5 * x * x - LOG_ROOT_TWO_PI);
}

export function normalCdf(x: f64): f64 {
  const tail = normalDensity(x) * mills(abs(x));
  return x < 0 ? tail : 1 - tail;
}

/** Φ(upper) − Φ(lower), taken in the nearer tail. */
export function normalBetween(lower: f64, upper: f64): f64 {
  return lower > 0 ? normalCdf(-lower) - normalCdf(-upper) : normalCdf(upper) - normalCdf(lower);
}

/** Its logarithm, which does not underflow. */
export function logNormalBetween(lower: f64, upper: f64): f64 {
  if (upper < 0) return logNormalBetween(-upper, -lower);
  if (lower <= 0) return Math.log(normalBetween(lower, upper));
  const beyond = Math.exp(0.5 * (lower * lower - upper * upper)) * mills(upper);
  return Math.log(mills(lower) - beyond) - 0.5 * lower * lower - LOG_ROOT_TWO_PI;
}

/** Φ⁻¹(p). ln Φ is concave, so Newton's method converges from any guess; a close one needs a single Halley step. */
export function normalQuantile(p: f64, guess: f64): f64 {
  if (p > 0.5) return -normalQuantile(1 - p, -guess);
  if (p == 0.5) return 0;
  if (!(p > 0)) return p == 0 ? -Infinity : NaN;
  let z = min(guess, 0);
  let step = Infinity;
  while (abs(step) > 2e-5) {
    const ratio = mills(-z);
    step = (Math.log(ratio / p) - 0.5 * z * z - LOG_ROOT_TWO_PI) * ratio;
    z = min(z - (abs(step) < 0.1 ? step / (1 + 0.5 * step * (z + 1 / ratio)) : step), 0);
  }
  return z;
}
