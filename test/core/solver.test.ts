import { Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import {
  empiricalCorrelation,
  estimate,
  estimateMatrix,
  graphicalLasso,
  graphicalLassoPath,
  type EstimateOptions,
  type ResultNetwork,
} from '../../src';
import { expectClose } from '../close';
import r from '../reference/r.json';
import { randomSource, simulate, simulateGroups } from '../simulate.mjs';
import { violationOf } from './optimality';

const TOLERANCE = 1e-4;

/** Columns that all load on one factor, as survey items and stock returns do. */
function oneFactor(rows: number, columns: number, noise: number) {
  const { normal } = randomSource(columns);
  return Array.from({ length: rows }, normal).map((factor: number) =>
    Array.from({ length: columns }, () => factor + noise * normal()),
  );
}

describe.each([1, 2, 3])('with %d group(s)', (groups) => {
  const { data } = simulateGroups({ groups, rows: 150, columns: 14, edges: 14, own: 3 }, groups);
  // Dropping rows makes the groups unequal.
  const table = Object.fromEntries(
    Object.entries(data).map(([name, values]) => [name, (values as number[]).slice(40)]),
  );
  const cases = (['l1', 'adaptive', 'adaptive-nested', 'mcp', 'scad'] as const).flatMap((penalty) =>
    (groups > 1 ? [0, 0.4, 1] : [0]).flatMap((groupSparsity) =>
      [0.25, 0.04].map((lambda) => ({ penalty, groupSparsity, lambda })),
    ),
  );

  test.each(cases)('%j is optimal, and so is its refit', (given) => {
    const options: EstimateOptions = {
      ...given,
      group: groups > 1 ? 'group' : undefined,
      matrices: true,
      score: 'penalized',
      penalizeDiagonal: given.lambda < 0.1,
    };
    let weightOf: (i: number, j: number) => number = () => 1;
    if (given.penalty === 'adaptive') {
      const pilot = estimate(table, { ...options, penalty: 'l1', lambda: null, gamma: 0 });
      const square = ({ precision, rows }: ResultNetwork, i: number, j: number) =>
        (rows * precision![i][j] ** 2) / (precision![i][i] * precision![j][j]);
      weightOf = (i, j) =>
        Math.sqrt(pilot.rows) /
        (0.5 + Math.sqrt((pilot.groups ?? [pilot]).reduce((sum, group) => sum + square(group, i, j), 0)));
    }
    if (given.penalty === 'adaptive-nested') {
      const pilot = estimate(table, { ...options, penalty: 'l1', lambda: null });
      weightOf = (i, j) => 1 / Math.hypot(...(pilot.groups ?? [pilot]).map(({ precision }) => precision![i][j]));
    }
    expect(violationOf(estimate(table, options), weightOf)).toBeLessThan(TOLERANCE);
    expect(violationOf(estimate(table, { ...options, score: 'refit' }))).toBeLessThan(TOLERANCE);
  });
});

test('joint fits at λ = 0 equal the separate fits', () => {
  const { data, tables } = simulateGroups({ groups: 3, rows: 300, columns: 10, edges: 10, own: 3 });
  const options = { lambda: 0, score: 'penalized', matrices: true } as const;
  const joint = estimate(data, { ...options, group: 'group' });
  tables.forEach((table: Record<string, number[]>, k: number) =>
    expectClose(joint.groups![k].precision!, estimate(table, options).precision!, 1e-4),
  );
});

test("a covariance matrix gives R's glasso, with and without a penalised diagonal", () => {
  for (const [penalizeDiagonal, expected] of [
    [false, r.lasso],
    [true, r.lassoWithDiagonal],
  ] as const) {
    const { precision, covariance, converged, iterations } = graphicalLasso(r.covariance, 0.08, { penalizeDiagonal });
    expectClose(precision, expected, 1e-4);
    expect(precision.flat().map((value) => value === 0)).toEqual(expected.flat().map((value) => value === 0));
    expectClose(new Matrix(precision).mmul(covariance).to2DArray(), Matrix.eye(8).to2DArray(), 1e-12);
    expect([converged, iterations > 0]).toEqual([true, true]);
  }
});

describe.each([
  ['a dense graph with one strong factor', empiricalCorrelation(oneFactor(300, 70, 0.8)).matrix],
  ['nearly equal columns', empiricalCorrelation(oneFactor(200, 6, 0.012)).matrix],
  ['fewer rows than columns', empiricalCorrelation(oneFactor(20, 36, 2)).matrix],
])('%s', (_, matrix) => {
  test('converges along the whole path', () => {
    expect(graphicalLassoPath(matrix, 200, { lambdas: 20 }).points.filter(({ converged }) => !converged)).toEqual([]);
  });

  test.each(['penalized', 'refit'] as const)('is optimal from a cold start, scored as %s', (score) => {
    expect(violationOf(estimateMatrix(matrix, { rows: 200, lambda: 0.02, score, matrices: true }))).toBeLessThan(
      TOLERANCE,
    );
  });
});

test.each([false, true])('weights free, scale and forbid edges; penalised diagonal: %s', (penalizeDiagonal) => {
  const { data } = simulate({ rows: 400, columns: 10, edges: 14, kind: 'continuous' });
  const [strongest] = estimate(data).edges.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const edgeWeights = [
    ...[
      ['v1', 'v2', 0],
      ['v2', 'v3', 0],
      ['v4', 'v5', 3],
    ].map(([source, target, weight]) => ({ source, target, weight })),
    { ...strongest, weight: 'forbid' },
  ] as EstimateOptions['edgeWeights'];
  const result = estimate(data, { edgeWeights, penalizeDiagonal, penalty: 'l1', score: 'penalized', matrices: true });
  const weightOf = (i: number, j: number) => {
    const weight =
      edgeWeights!.findLast(
        ({ source, target }) => [source, target].sort().join() === [`v${i + 1}`, `v${j + 1}`].sort().join(),
      )?.weight ?? 1;
    return weight === 'forbid' ? Infinity : weight;
  };
  expect(violationOf(result, weightOf)).toBeLessThan(TOLERANCE);
  expect(result.path[0].edges).toBe(2);
  expect(result.path[2].edges).toBeGreaterThan(2);
});

test('kept edges are free in every group, from the first point on', () => {
  const { data } = simulateGroups({ groups: 2, rows: 200, columns: 8, edges: 8, own: 2 });
  const edgeWeights = ['v2', 'v3'].map((target) => ({ source: 'v1', target, weight: 0 }));
  const result = estimate(data, { group: 'group', edgeWeights, penalty: 'l1', score: 'penalized', matrices: true });
  expect(result.path[0].edges).toBe(2);
  expect(violationOf(result, (i, j) => Number(Math.min(i, j) > 0 || Math.max(i, j) > 2))).toBeLessThan(TOLERANCE);
});

test('pairs with fewer shared rows are penalised more', () => {
  const { data } = simulate({ rows: 400, columns: 8, edges: 10, missing: 0.5 });
  const columns = Object.values(data) as (number | null)[][];
  const weightOf = (i: number, j: number) =>
    Math.sqrt(400 / columns[i].filter((value, row) => value !== null && columns[j][row] !== null).length);
  expect(violationOf(estimate(data, { penalty: 'l1', score: 'penalized', matrices: true }), weightOf)).toBeLessThan(
    TOLERANCE,
  );
});

test.each([0.001, 0.0003])('spectra that three curves nearly determine are fitted at λ = %d', (lambda) => {
  const { normal } = randomSource(1);
  const spectra = Array.from({ length: 100 }, () => {
    const amounts = [normal(), normal() / 4, normal() / 16];
    const height = (at: number) =>
      amounts.reduce((sum, amount, curve) => sum + amount * Math.cos((curve * at) / 20), 0);
    return Array.from({ length: 60 }, (_, at) => height(at) + 0.003 * normal());
  });
  const { matrix } = empiricalCorrelation(spectra, { repair: 'floor' });
  expect(graphicalLasso(matrix, lambda).converged).toBe(true);
  const options = { rows: 100, lambda, penalty: 'l1', score: 'penalized', repair: 'floor', matrices: true } as const;
  expect(violationOf(estimateMatrix(matrix, options))).toBeLessThan(TOLERANCE);
});

test('a problem with no solution is reported as not converged', () => {
  expect(
    graphicalLasso(
      [
        [1, 0.9, -0.9],
        [0.9, 1, 0.9],
        [-0.9, 0.9, 1],
      ],
      0.01,
    ).converged,
  ).toBe(false);
});

test.each(['penalized', 'refit'] as const)('a wide sparse graph is optimal, scored as %s', (score) => {
  const { data } = simulate({ rows: 150, columns: 230, edges: 150, kind: 'continuous' });
  const result = estimate(data, { lambda: 0.17, score, matrices: true });
  expect(result.edges.length).toBeGreaterThan(600);
  expect(violationOf(result)).toBeLessThan(TOLERANCE);
});
