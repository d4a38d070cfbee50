// The bivariate normal probability of a rectangle, with relative accuracy far into the tails.
//
// For ρ ≥ 0, Φ₂(h, k; ρ) = Φ(min(h, k)) − J with J = ∫ φ₂(h, k; r) dr from ρ to 1. Putting t² = (1 − r) / (1 + r),
//   J = 1/π ∫ exp(−(1 + t²)(p + q / t²)) / (1 + t²) dt from 0 to t(ρ),  p = (h + k)² / 8,  q = (h − k)² / 8.
// A rectangle that misses the line x = y has no mass at ρ = 1, so it is a sum of Js alone and nothing large cancels.
import { get, put } from './access';
import { MILLS_TABLE_END, normalBetween } from './normal';

const POINTS = 16;
const NODES: usize = MILLS_TABLE_END;
const WEIGHTS: usize = NODES + 8 * POINTS;
/** The integrand is dropped once it has fallen by this many e-folds. */
const NEGLIGIBLE = 37.0;

/** The first and second derivative in ρ of the last rectangle's probability, each divided by that probability. */
export let relativeSlope = 0.0;
export let relativeCurvature = 0.0;

/** Gauss–Legendre nodes and weights on [0, 1]. */
export function tabulateQuadrature(): void {
  for (let root = 0; root < POINTS; root++) {
    let x = Math.cos((Math.PI * (root + 0.75)) / (POINTS + 0.5));
    let slope = 0.0;
    for (let step = 0; step < 6; step++) {
      let previous = 1.0,
        value = x;
      for (let n = 2; n <= POINTS; n++) {
        const next = ((2 * n - 1) * x * value - (n - 1) * previous) / n;
        previous = value;
        value = next;
      }
      slope = (POINTS * (x * value - previous)) / (x * x - 1);
      x -= value / slope;
    }
    put(NODES, root, (1 + x) / 2);
    put(WEIGHTS, root, 1 / ((1 - x * x) * slope * slope));
  }
}

/** J · e^shift, in panels of ln t that narrow where the exponent changes fast. */
function remainingMass(h: f64, k: f64, top: f64, shift: f64): f64 {
  const p = ((h + k) * (h + k)) / 8,
    q = ((h - k) * (h - k)) / 8;
  const cutoff = q / (top * top) + p * top * top + NEGLIGIBLE;
  let total = 0.0;
  for (let depth = 0.0, start = top; q / (start * start) + depth < cutoff; start = top * Math.exp(-depth)) {
    const width = min(1.0, 6 / (q / (start * start) + p * start * start));
    for (let point = 0; point < POINTS; point++) {
      const t = start * Math.exp(-width * get(NODES, point));
      const stretch = 1 + t * t;
      total += (width * get(WEIGHTS, point) * t * Math.exp(shift - stretch * (p + q / (t * t)))) / stretch;
    }
    depth += width;
  }
  return total / Math.PI;
}

/** −ln of φ₂'s exponential factor; infinite at an infinite corner. */
function exponent(h: f64, k: f64, rho: f64): f64 {
  if (!isFinite(h) || !isFinite(k)) return Infinity;
  return ((h + k) * (h + k)) / (4 * (1 + rho)) + ((h - k) * (h - k)) / (4 * (1 - rho));
}

/** ln P(x0 < X ≤ x1, y0 < Y ≤ y1) for |ρ| < 1. Bounds may be infinite. */
export function logRectangle(x0: f64, x1: f64, y0: f64, y1: f64, rho: f64): f64 {
  if (rho < 0) {
    const mirrored = logRectangle(x0, x1, -y1, -y0, -rho);
    relativeSlope = -relativeSlope;
    return mirrored;
  }
  const meetsLine = max(x0, y0) < min(x1, y1);
  // Scaling by the nearest corner's density keeps a far rectangle from underflowing.
  const shift = meetsLine ? 0.0 : x0 >= y1 ? exponent(x0, y1, rho) : exponent(x1, y0, rho);
  const top = sqrt((1 - rho) / (1 + rho)),
    variance = 1 - rho * rho;
  let mass = meetsLine ? normalBetween(max(x0, y0), min(x1, y1)) : 0.0;
  let slope = 0.0,
    curvature = 0.0;
  for (let corner = 0; corner < 4; corner++) {
    const h = corner & 1 ? x1 : x0,
      k = corner & 2 ? y1 : y0;
    const power = exponent(h, k, rho);
    if (power - shift > 750) continue;
    const sign = corner == 0 || corner == 3 ? 1.0 : -1.0;
    const density = (sign * Math.exp(shift - power)) / (2 * Math.PI * sqrt(variance));
    mass -= sign * remainingMass(h, k, top, shift);
    slope += density;
    curvature += (density * (rho + h * k - 2 * rho * power)) / variance;
  }
  relativeSlope = slope / mass;
  relativeCurvature = curvature / mass;
  return Math.log(max(mass, 0.0)) - shift;
}
