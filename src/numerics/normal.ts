import { kernels } from './kernels';

/** Within this distance the first term left out is below 1e-14, out to |z| = 4. */
const TAYLOR_REACH = 5e-4;

export function normalDensity(x: number): number {
  return kernels.normalDensity(x);
}

/** ln P(lower < Z ≤ upper). */
export function logNormalBetween(lower: number, upper: number): number {
  return kernels.logNormalBetween(lower, upper);
}

export function normalQuantile(p: number): number {
  return kernels.normalQuantile(p, 0);
}

/** Replaces ascending shares in (0, 1) by their quantiles. Close neighbours take a Taylor step from an exact one. */
export function toNormalQuantiles(shares: Float64Array): Float64Array {
  for (let at = 0, z = 0; at < shares.length;) {
    const anchor = shares[at];
    shares[at++] = z = kernels.normalQuantile(anchor, z);
    const slope = 1 / kernels.normalDensity(z);
    const [second, third, fourth] = [z / 2, (1 + 2 * z * z) / 6, (z * (7 + 6 * z * z)) / 24];
    for (let u; at < shares.length && (u = (shares[at] - anchor) * slope) < TAYLOR_REACH; at++) {
      shares[at] = z + u * (1 + u * (second + u * (third + u * fourth)));
    }
  }
  return shares;
}

/** ln P(x0 < X ≤ x1, y0 < Y ≤ y1) for standard normals with correlation |ρ| < 1. Bounds may be infinite. */
export function logRectangle(x0: number, x1: number, y0: number, y1: number, rho: number): number {
  return kernels.logRectangle(x0, x1, y0, y1, rho);
}
