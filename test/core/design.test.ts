import fc from 'fast-check';
import { EigenvalueDecomposition, inverse, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import {
  estimate,
  type EstimateOptions,
  estimateMatrix,
  latentCorrelation,
  normalScores,
  resample,
  type Result,
} from '../../src';
import { intraclassCorrelation } from '../../src/core/correlation/clusters';
import { Draws } from '../../src/core/resampling/draws';
import { seededRandom } from '../../src/numerics/random';
import { expectClose } from '../close';
import { drawCategories, edgeKey, randomSource, simulate, simulateGroups, simulateVisits } from '../simulate.mjs';

const weightOf = ({ edges }: Pick<Result, 'edges'>, key: string) =>
  edges.find((edge) => edgeKey(edge) === key)?.weight ?? 0;

/** A site shifts a and b, which have no link of their own; b and c have one. */
function sites(rows: number, count: number, seed: number, even = false) {
  const random = randomSource(seed);
  const drawn: string[] = drawCategories({ rows, count, skew: 1.5 }, random);
  const names = [...new Set(drawn)];
  const site = even ? drawn.map((_, row) => names[row % names.length]) : drawn;
  const shifts = new Map(names.map((name, at) => [name, (at % 3) - 1 + 0.3 * random.normal()]));
  const own = site.map(random.normal);
  const [a, b] = [site.map(random.normal), own].map((noise) =>
    noise.map((value, row) => value + shifts.get(site[row])!),
  );
  const c = own.map((value) => Number(value + random.normal() > 0));
  return { site, a, b, c, other: drawCategories({ rows, count: 4 }, random) as string[] };
}

describe('unordered variables', () => {
  test("a lone edge's weight is the correlation ratio, or the first canonical correlation of the table", () => {
    const { site, a } = sites(600, 5, 1);
    const scores = Array.from(normalScores(a));
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
    const variance = (values: number[]) => mean(values.map((value) => (value - mean(values)) ** 2));
    const means = new Map(site.map((name) => [name, mean(scores.filter((_, row) => site[row] === name))]));
    const { edges, variables } = estimate({ site, a });
    const ratio = Math.sqrt(variance(site.map((name) => means.get(name)!)) / variance(scores));
    expect(edges[0].signed).toBe(false);
    expectClose(
      [edges[0].weight, variables[1].predictability, variables[0].predictability],
      [ratio, ratio ** 2, ratio ** 2 / 4],
      1e-5,
    );

    const band = a.map(
      (value, row) => ['kota', 'qota', 'zota'][(Math.round(Math.abs(value)) + Number(row % 7 === 0)) % 3],
    );
    const count = (holds: (row: number) => boolean) => site.filter((_, row) => holds(row)).length;
    const scaled = new Matrix(
      [...new Set(site)].map((x) =>
        [...new Set(band)].map(
          (y) =>
            count((row) => site[row] === x && band[row] === y) /
            Math.sqrt(count((row) => site[row] === x) * count((row) => band[row] === y)),
        ),
      ),
    );
    const [, second] = new EigenvalueDecomposition(scaled.transpose().mmul(scaled)).realEigenvalues.sort(
      (x, y) => y - x,
    );
    expectClose(estimate({ site, band }, { lambda: 0 }).edges[0].weight, Math.sqrt(second), 1e-5);
  });

  test('renaming the categories and reordering the rows change nothing, even among equally common ones', () => {
    const cases = fc.record({
      seed: fc.nat(1e6),
      count: fc.constantFrom(3, 4, 6, 12, 20),
      even: fc.boolean(),
      penalty: fc.constantFrom('adaptive', 'l1', 'mcp' as const),
    });
    const property = fc.property(cases, ({ seed, count, even, penalty }) => {
      const data = sites(360, count, seed, even);
      const rename = (value: string | number) =>
        typeof value === 'string' ? `x${(value.charCodeAt(0) * 37) % 101}y` : value;
      const changed = Object.fromEntries(
        Object.entries(data).map(([name, values]) => [name, values.map(rename).reverse()]),
      );
      const options: EstimateOptions = {
        penalty,
        choices: ['site', 'other'].map((name) => ({ name, kind: 'nominal' })),
      };
      const [first, second] = [data, changed].map((table) => estimate(table, options));
      expect(second.path.map(({ edges }) => edges)).toEqual(first.path.map(({ edges }) => edges));
      expect(second.edges.map(edgeKey)).toEqual(first.edges.map(edgeKey));
      expectClose(
        ...([first, second].map(({ edges }) => edges.map(({ weight }) => weight)) as [number[], number[]]),
        1e-4,
      );
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  });

  test.each([2, 3, 5, 8, 13, 20])('independent ones of %d categories stay unlinked, rare ones included', (count) => {
    let edges = 0;
    for (let seed = 1; seed <= 10; seed++) {
      const random = randomSource(100 * count + seed);
      const rows = seed % 2 ? 150 : 600;
      const words = [1, 2, 3, 4].map((skew) => [`c${skew}`, drawCategories({ rows, count, skew }, random)]);
      const data = {
        ...Object.fromEntries(words),
        ...simulate({ rows, columns: 6, edges: 0, kind: seed % 3 ? 'mixed' : 'rare' }, seed).data,
      };
      const result = estimate(data, { columns: Object.keys(data) });
      edges += result.edges.filter(({ source }) => source.startsWith('c')).length;
    }
    // Of 300 pairs.
    expect(edges).toBeLessThanOrEqual(3);
  });

  test.each<EstimateOptions>([
    {},
    { penalty: 'l1' },
    { penalty: 'adaptive-nested' },
    { penalty: 'scad' },
    { score: 'refit' },
    { correlation: 'gaussian' },
    { correlation: 'spearman' },
    { group: 'arm' },
    { group: 'arm', groupSparsity: 0.5, penalty: 'mcp' },
  ])('account for what they confound, with %j', (options) => {
    const data = sites(1200, 5, 2);
    // One arm lacks a site.
    const arm = data.site.map((name, row) => (row % 2 || name === data.site[0] ? 'one' : 'two'));
    const result = estimate({ ...data, ...(options.group && { arm }) }, options);
    expect(result.path.every(({ converged }) => converged)).toBe(true);
    expect(Math.min(...['a site', 'b site', 'b c'].map((key) => weightOf(result, key)))).toBeGreaterThan(0.35);
    expect(Math.abs(weightOf(result, 'a b'))).toBeLessThan(0.1);
  });

  const independent = (rows: number, columns: number, count: number) => {
    const random = randomSource(3);
    return Object.fromEntries(
      Array.from({ length: columns }, (_, at) => [`v${at}`, drawCategories({ rows, count }, random)]),
    );
  };

  test('independent ones with many categories are seldom linked in a bootstrap', async () => {
    const data = independent(400, 4, 10);
    const edgeWeights = [{ source: 'v0', target: 'v1', weight: 0 }];
    const { bootstrap } = await resample(data, { edgeWeights, bootstrap: 40 });
    const chance = bootstrap!.groups[0].edges.filter(({ weight }) => weight === 0).map(({ inclusion }) => inclusion);
    expect(chance.reduce((sum, share) => sum + share, 0) / 5).toBeLessThan(0.2);
  });

  test('with more dimensions than rows, chance links do not pay for more', () => {
    const { edges, path } = estimate(independent(80, 16, 8), { penalty: 'l1', gamma: 0, fullPath: true, lambdas: 12 });
    expect(path.at(-1)!.edges).toBeGreaterThan(100);
    expect(edges.length).toBeLessThan(4);
  });

  test('obey priors, and have intervals', async () => {
    const edgeWeights = [
      { source: 'site', target: 'a', weight: 'forbid' as const },
      { source: 'other', target: 'site', weight: 0 },
    ];
    const result = await resample(sites(400, 6, 4), { edgeWeights, bootstrap: 20 });
    expect([weightOf(result, 'a site'), result.path[0].edges, result.bootstrap!.failed]).toEqual([0, 1, 0]);
    expect(result.edges.find((edge) => edgeKey(edge) === 'other site')!.inclusion).toBe(1);
  });
});

describe('covariates', () => {
  test('give the partial correlations of the whole model, from rows or from a matrix', () => {
    const { data } = simulate({ rows: 500, columns: 7, edges: 12 });
    const { matrix, names } = latentCorrelation(data);
    const precision = inverse(matrix);
    const options = { adjust: ['v2', 'v6'], lambda: 0, score: 'refit' } as const;
    for (const { edges, variables } of [
      estimate(data, options),
      estimateMatrix(matrix, { ...options, names, rows: 500 }),
    ]) {
      expect(variables.map(({ name }) => name)).toEqual(['v1', 'v3', 'v4', 'v5', 'v7']);
      const partial = ([i, j]: number[]) => -precision.get(i, j) / Math.sqrt(precision.get(i, i) * precision.get(j, j));
      expectClose(
        edges.map(({ weight }) => weight),
        edges.map(({ source, target }) => partial([source, target].map((name) => names.indexOf(name)))),
        1e-5,
      );
      expect(edges).toHaveLength(10);
    }
  });

  test('may be unordered', () => {
    const { site, a, b, c } = sites(800, 4, 5);
    expect(weightOf(estimate({ a, b, c }), 'a b')).toBeGreaterThan(0.2);
    expect(estimate({ site, a, b, c }, { adjust: ['site'] }).edges.map(edgeKey)).toEqual(['b c']);
  });
});

describe('clusters', () => {
  test('the intraclass correlation is the analysis-of-variance one', () => {
    // Clusters (1, 2, 3), (4, 5, 6) and (7, 8, 9): mean squares of 27 and 1.
    const codes = Int32Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8);
    const dimension = { scale: 'continuous', values: Float64Array.from(codes), codes } as const;
    expectClose(intraclassCorrelation(dimension, { codes: codes.map((row) => row / 3), count: 3 }), 26 / 29, 1e-12);
    expect(intraclassCorrelation(dimension, { codes: codes.map((row) => row % 3), count: 3 })).toBe(0);
  });

  test('leave a row on its own when its label is a missing code', () => {
    const { data } = simulateVisits({ people: 30, visits: 10, columns: 3, edges: 0 });
    data.person_id.fill(777, 0, 60);
    const choices = [{ name: 'person_id', missing: ['777'] }];
    const counts = [{}, { choices }, { choices, cluster: 'person_id' }].map(
      (options) => estimate(data, options).clusters!.count,
    );
    expect(counts).toEqual([25, 84, 84]);
  });

  test('keep repeated rows from passing for independent people', () => {
    const { data } = simulateVisits({ people: 60, visits: 20, columns: 8, edges: 0 });
    expect(estimate(data, { findClusters: false }).edges.length).toBeGreaterThan(4);
    for (const level of ['pooled', 'within', 'between'] as const) expect(estimate(data, { level }).edges).toEqual([]);
  });

  test('part what happens within people from what sets them apart', async () => {
    const { normal } = randomSource(6);
    const rows = Array.from({ length: 150 }, (_, person) => {
      const [trait, age] = [normal(), normal()];
      return Array.from({ length: 8 }, () => {
        const day = 0.5 * normal();
        return {
          person_id: person,
          a: trait + day + 0.5 * normal(),
          b: trait - day + 0.5 * normal(),
          age,
          home: ['kota', 'qota', 'zota'][person % 3],
        };
      });
    }).flat();
    const [within, between] = (['within', 'between'] as const).map((level) => estimate(rows, { level }));
    expectClose([weightOf(within, 'a b'), weightOf(between, 'a b')], [-0.5, 0.91], 0.06);
    expect(within.notes.find(({ code }) => code === 'constant-variable')?.columns).toEqual(['age', 'home']);
    expect((await resample(rows, { level: 'within', bootstrap: 5 })).bootstrap).toMatchObject({
      failed: 0,
      degenerate: 0,
    });
    expect(() => estimate(rows, { level: 'within', findClusters: false })).toThrow(/needs clusters/);
  });

  const clusters = Int32Array.from({ length: 60 }, (_, row) => Math.floor(row / 4));
  const rowsWhere = (holds: (row: number) => boolean) => Int32Array.from(clusters.keys()).filter(holds);
  const sizes = (rows: Int32Array) =>
    Array.from({ length: 15 }, (_, cluster) => rows.filter((row) => clusters[row] === cluster).length);

  test('are drawn and dropped whole', () => {
    const draws = new Draws([{ name: '', rows: rowsWhere(() => true) }], clusters);
    const [[drawn], [kept]] = [draws.bootstrap(seededRandom(1)), draws.subsample(0.6, seededRandom(1))];
    expect([drawn.clusters!.count, kept.clusters!.count]).toEqual([15, 9]);
    expect(Math.max(...sizes(drawn.rows))).toBeGreaterThan(4);
    expect([...sizes(drawn.rows), ...sizes(kept.rows)].filter((size) => size % 4)).toEqual([]);
  });

  test('trade labels whole when they lie in one group, and within themselves when they lie in both', () => {
    // Eight people are seen before and after, three only before and four only after.
    const isBefore = (row: number) => (row < 32 ? row % 4 === 0 : row < 44);
    const sets = [isBefore, (row: number) => !isBefore(row)].map((holds) => ({ name: '', rows: rowsWhere(holds) }));
    const [before] = new Draws(sets, clusters).permutation([0, 1], seededRandom(2));
    expect(sizes(before.rows).slice(0, 8)).toEqual(Array(8).fill(1));
    expect(sizes(before.rows).slice(8).sort()).toEqual([0, 0, 0, 0, 4, 4, 4]);
    expect(before.rows.filter((row) => row < 32).some((row) => row % 4)).toBe(true);
    expect(before.rows.some((row) => row >= 44)).toBe(true);
  });
});

test('a test of two among three groups describes the networks on show', async () => {
  const { data } = simulateGroups({ groups: 3, rows: 200, columns: 8, edges: 6, own: 2 });
  const { groups, comparison } = await resample(data, { group: 'group', compare: 5, compareGroups: ['g3', 'g1'] });
  const [first, second] = ['g3', 'g1'].map((wanted) => groups!.find(({ name }) => name === wanted)!);
  expect(comparison!.groups).toEqual(['g3', 'g1']);
  expect(comparison!.edges.map(edgeKey)).toEqual(first.edges.map(edgeKey));
  expectClose(
    comparison!.edges.map(({ difference }) => difference),
    first.edges.map((edge) => edge.weight - weightOf(second, edgeKey(edge))),
    1e-9,
  );
});
