import { expect, test } from 'vitest';
import { resample } from '../../src';
import { adjust } from '../../src/core/resampling/comparison';
import { quantile } from '../../src/core/resampling/quantile';
import { expectClose } from '../close';
import r from '../reference/r.json';
import { edgeKey, simulate, simulateGroups } from '../simulate.mjs';

const { data, truth } = simulate({ rows: 1500, columns: 8, edges: 8, strength: 0.3, kind: 'likert' });

test("quantiles and adjusted p-values are R's", () => {
  expectClose(
    r.quantiles.at.map((share) => quantile(r.quantiles.values, share)),
    r.quantiles.type6,
    1e-12,
  );
  const { holm, fdr } = adjust(r.adjusted.p);
  expectClose([holm, fdr], [r.adjusted.holm, r.adjusted.fdr], 1e-12);
});

test('a seed fixes the answer on any number of threads, and another seed changes it', async () => {
  const grouped = simulateGroups({ groups: 2, rows: 150, columns: 6, edges: 5, own: 1 }).data;
  const run = (threads: number, seed: number) =>
    resample(grouped, { group: 'group', penalty: 'mcp', bootstrap: 20, stability: 20, compare: 20, threads, seed });
  const one = await run(1, 5);
  expect(await run(3, 5)).toEqual(one);
  expect((await run(1, 6)).edges).not.toEqual(one.edges);
});

test('strong edges are always included, with intervals near the truth, and strength is stable', async () => {
  const { edges, stability } = await resample(data, { bootstrap: 200, stability: 200 });
  const real = edges.filter((edge) => truth.has(edgeKey(edge)));
  expect(real.map(({ inclusion }) => inclusion)).toEqual(Array(8).fill(1));
  expect(
    real.filter((edge) => edge.lower! < truth.get(edgeKey(edge)) && truth.get(edgeKey(edge)) < edge.upper!).length,
  ).toBeGreaterThanOrEqual(7);
  expect(stability!.groups[0].curves.strength.coefficient).toBeGreaterThan(0.5);
});

test('lost levels, constant columns, repairs and failures are counted, not redrawn', async () => {
  const small = simulate({ rows: 30, columns: 10, edges: 8, kind: 'rare' }).data;
  const { bootstrap, stability } = await resample(small, { columns: Object.keys(small), bootstrap: 50, stability: 50 });
  expect(bootstrap).toMatchObject({ done: 50, failed: 0 });
  expect(Math.min(bootstrap!.degenerate, bootstrap!.repaired)).toBeGreaterThan(0);
  // Dropping 75% of 30 rows leaves under ten.
  expect(stability).toMatchObject({ done: 50, failed: 5 });
});

test('the permutation test finds groups that differ', async () => {
  const different = simulateGroups({ groups: 2, rows: 600, columns: 8, edges: 3, own: 3, strength: 0.35 });
  const { comparison } = await resample(different.data, { group: 'group', compare: 99 });
  const [first, second] = different.truths;
  const own = comparison!.edges.filter((edge) => first.has(edgeKey(edge)) !== second.has(edgeKey(edge)));
  expect(comparison!.structure.p).toBe(0.01);
  expect(own.length).toBeGreaterThan(2);
  expect(Math.max(...own.map(({ p }) => p))).toBeLessThanOrEqual(0.05);
});

test('a cancelled run keeps the replicates that a shorter one would have', async () => {
  const stopper = new AbortController();
  const cancelled = await resample(data, {
    bootstrap: 10_000,
    signal: stopper.signal,
    onProgress: () => stopper.abort(),
  });
  const { done } = cancelled.bootstrap!;
  expect(done).toBeLessThan(10_000);
  expect((await resample(data, { bootstrap: done })).edges).toEqual(cancelled.edges);
});

test('requests that cannot be met are refused', async () => {
  await expect(resample(data, { bootstrap: 10_001 })).rejects.toThrow(/from 1 to 10,000/);
  await expect(resample(data, { compare: 10 })).rejects.toThrow(/needs groups/);
  await expect(resample(data, { bootstrap: 10, seed: 0.5 })).rejects.toThrow(/seed/);
});
