import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logNormalBetween, logRectangle, normalQuantile, toNormalQuantiles } from '../../src/numerics/normal';
import { expectClose } from '../close';
import r from '../reference/r.json';

test("Φ and its inverse match R's, with relative accuracy in the tails", () => {
  const { points, cdf, shares, quantiles } = r.normal;
  expectClose(
    points.map((x, at) => Math.exp(logNormalBetween(-Infinity, x)) / cdf[at]),
    points.map(() => 1),
    1e-12,
  );
  expectClose(shares.map(normalQuantile), quantiles, 1e-12);
  expect([0, 0.5, 1].map(normalQuantile)).toEqual([-Infinity, 0, Infinity]);
});

test('quantiles of many close shares equal those taken one by one', () => {
  const shares = Float64Array.from({ length: 100_000 }, (_, at) => (at + 1) / 100_001);
  expectClose(toNormalQuantiles(shares.slice()), shares.map(normalQuantile), 1e-13);
});

test("the bivariate normal matches R's pbivnorm up to |ρ| = 0.9999", () => {
  const { h, k, rho, cdf } = r.bivariate;
  expectClose(
    rho.map((value, at) => Math.exp(logRectangle(-Infinity, h[at], -Infinity, k[at], value))),
    cdf,
    1e-13,
  );
});

// The logarithms are from mpmath, integrating the conditional distribution at 40 digits.
test.each([
  [2, Infinity, -Infinity, -2, 0.999, -4013.932502772307],
  [1, 1.5, -1, -0.5, 0.95, -17.49007104495336],
  [4, Infinity, 4, Infinity, -0.5, -37.90212329420492],
  [5, Infinity, 5, Infinity, 0.3, -23.825426748670605],
  [-Infinity, -6, -Infinity, -6, 0.99, -21.148583013085105],
  [-0.1, 0.1, 3, 3.2, -0.9999, -21042.944444730747],
])('the far rectangle (%d, %d] × (%d, %d] at ρ = %d keeps its relative accuracy', (x0, x1, y0, y1, rho, expected) => {
  expectClose(logRectangle(x0, x1, y0, y1, rho) / expected, 1, 1e-11);
});

test('the cells of any grid sum to its margins', () => {
  const cut = fc.double({ min: -5, max: 5, noNaN: true });
  const property = fc.property(cut, cut, fc.double({ min: -0.9999, max: 0.9999, noNaN: true }), (h, k, rho) => {
    const halves = [logRectangle(-Infinity, h, -Infinity, k, rho), logRectangle(-Infinity, h, k, Infinity, rho)];
    expectClose(Math.exp(halves[0]) + Math.exp(halves[1]), Math.exp(logNormalBetween(-Infinity, h)), 1e-13);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
