import { kernels } from './kernels';

export function normalDensity(x: number): number {
  return kernels.normalDensity(x);
}

/** P(lower < Z ≤ upper). */
export function normalBetween(lower: number, upper: number): number {
  return kernels.normalBetween(lower, upper);
}

/** Φ⁻¹(p). A guess, such as the previous of many ascending quantiles, only makes it faster. */
export function normalQuantile(p: number, guess: number = 0): number {
  return kernels.normalQuantile(p, guess);
}

/** ln P(x0 < X ≤ x1, y0 < Y ≤ y1) for standard normals with correlation |ρ| < 1. Bounds may be infinite. */
export function logRectangle(x0: number, x1: number, y0: number, y1: number, rho: number): number {
  return kernels.logRectangle(x0, x1, y0, y1, rho);
}
