import { describe, expect, test } from 'vitest';
import type { Analysis } from '../../src/core/analysis';
import type { FittedPoint } from '../../src/core/types';
import { resultOf } from '../../src/formats/result';
import { madeUp, withOptions, withView } from './made-up';

/** Three variables whose best point has these edges in each group: 1 is a–b, 2 is a–c and 5 is b–c. */
function withEdges(...groups: Record<number, number>[]): Analysis {
  const analysis = madeUp({
    names: ['a', 'b', 'c'],
    groups: groups.map((_, at) => (groups.length > 1 ? `g${at}` : '')),
  });
  const networks = groups.map((edges, at) => ({
    pairs: Int32Array.from(Object.keys(edges), Number),
    weights: Float64Array.from(Object.values(edges)),
    diagonal: Float64Array.of(1, 4, 9),
    predictability: new Float64Array(3).fill(0.3 * (at + 1)),
  }));
  const path = analysis.estimate.path.with(2, { ...(analysis.estimate.path[2] as FittedPoint), networks });
  return { ...analysis, estimate: { ...analysis.estimate, path } };
}

test('describes the edges and nodes of the best point', () => {
  const result = resultOf(withEdges({ 1: 0.5, 5: -0.25 }));
  expect(result).toMatchObject({ format: 'mixed-graph', version: 1, rows: 100, selected: 2, best: 2 });
  expect(result.edges).toEqual([
    { source: 'a', target: 'b', weight: 0.5 },
    { source: 'b', target: 'c', weight: -0.25 },
  ]);
  expect(result.variables[1]).toMatchObject({
    strength: 0.75,
    expectedInfluence: 0.25,
    closeness: 1 / 6,
    betweenness: 1,
  });
  expect(result.excluded).toEqual([{ name: 'id', reason: 'An identifier.' }]);
  expect(Object.keys(result)).not.toContain('precision');
});

test('gives an isolated variable no closeness and no community, never NaN', () => {
  const result = resultOf(withEdges({ 1: 0.5 }));
  expect(result.variables[2]).toMatchObject({ closeness: null, community: null, strength: 0 });
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
});

test('marks a failed point and leaves it unscored', () => {
  const { path } = resultOf(madeUp());
  expect(path[1]).toStrictEqual({ lambda: 0.4, converged: false });
  expect(path[2].ebic).toBeCloseTo(1000 + (Math.log(100) + 0.4 * Math.log(5)) * path[2].edges!, 9);
});

test('refuses an analysis in which no fit converged', () => {
  const analysis = madeUp();
  const estimate = { ...analysis.estimate, path: [analysis.estimate.path[1]] };
  expect(() => resultOf({ ...analysis, estimate })).toThrow(/No fit converged/);
});

test('adds matrices on request', () => {
  const { precision, correlation } = resultOf(withEdges({ 1: 0.5, 5: -0.25 }), { matrices: true });
  expect(precision).toEqual([
    [1, -1, 0],
    [-1, 4, 1.5],
    [0, 1.5, 9],
  ]);
  expect(correlation!.map((row, i) => row[i])).toEqual([1, 1, 1]);
});

test('measures bridges between assigned communities', () => {
  const communities = ['a', 'b', 'c'].map((name) => ({ name, community: name === 'c' ? 'y' : 'x' }));
  const { variables } = resultOf(withView(withEdges({ 1: 0.5, 5: -0.25 }), { communities }));
  expect(variables.map(({ community, bridgeStrength }) => [community, bridgeStrength])).toEqual([
    ['x', 0],
    ['x', 0.25],
    ['y', 0.25],
  ]);
});

test('tells direct from indirect links in the plain network', () => {
  const result = resultOf(withView(withEdges({ 1: 0.5 }), { network: 'correlation', correlationThreshold: 0 }));
  expect(result.correlationEdges!.map(({ direct }) => direct)).toEqual([true, false, false]);
  expect(result.edges).toHaveLength(1);
});

test('averages groups by their rows, and keeps matrices with the groups', () => {
  const result = resultOf(withEdges({ 1: 0.3 }, { 1: 0.6, 2: -0.3 }), { matrices: true });
  expect(result.edges.map(({ weight }) => weight)).toEqual([expect.closeTo(0.5, 12), expect.closeTo(-0.2, 12)]);
  expect(result.variables[0].predictability).toBeCloseTo(0.5, 12);
  expect(result.groups!.map(({ name, rows, edges }) => [name, rows, edges.length])).toEqual([
    ['g0', 100, 1],
    ['g1', 200, 2],
  ]);
  expect(result.groups![1].precision![0][2]).toBeCloseTo(0.9, 12);
  expect(result.precision).toBeUndefined();
});

describe('resampling', () => {
  const analysis = madeUp({ resampled: true });

  test('gives each edge its interval', () => {
    const { lower, upper, inclusion } = analysis.resampling.bootstrap!.groups[0];
    expect(resultOf(analysis).edges[0]).toMatchObject({ lower: lower[0], upper: upper[0], inclusion: inclusion[0] });
  });

  test('bootstraps the average of groups replicate by replicate', () => {
    const grouped = madeUp({ groups: ['x', 'y'], resampled: true });
    const [x, y] = grouped.resampling.bootstrap!.groups.map(({ edgeSamples }) =>
      edgeSamples.filter((_, at) => at % 10 === 0),
    );
    const means = Array.from(x, (weight, at) => (weight + 2 * y[at]) / 3);
    const [edge] = resultOf(grouped).edges;
    // With 20 replicates the quantiles are the extremes.
    expect(edge.lower).toBeCloseTo(Math.min(...means), 12);
    expect(edge.upper).toBeCloseTo(Math.max(...means), 12);
    expect(edge.inclusion).toBe(means.filter(Boolean).length / 20);
  });

  test('gives no intervals to a point chosen by hand', () => {
    const result = resultOf(withView(analysis, { point: 3 }));
    expect(result).toMatchObject({ selected: 3, best: 2, bootstrap: { done: 20 } });
    expect(result.edges.filter((edge) => 'lower' in edge)).toEqual([]);
  });

  test('leaves out stale results', () => {
    expect(JSON.stringify(resultOf(withOptions(analysis, { gamma: 0.3 })))).not.toMatch(
      /bootstrap|stability|inclusion/,
    );
  });

  test('tests differences of nodes and of edges', () => {
    const { differences } = resultOf(analysis, {
      differences: [
        ['a', 'c'],
        ['a', 'b', 'b', 'a'],
      ],
    });
    expect(differences![0]).toMatchObject({
      measure: 'strength',
      differs: true,
      upper: expect.toSatisfy((x) => x < -1.5),
    });
    expect(differences![2]).toMatchObject({ measure: 'closeness', differs: false, lower: null });
    expect(differences![4]).toMatchObject({ measure: 'weight', differs: false, lower: 0, upper: 0 });
    expect(() => resultOf(analysis, { differences: [['a', 'z']] })).toThrow(/"z" is not a variable/);
    expect(() => resultOf(madeUp(), { differences: [['a', 'b']] })).toThrow(/needs a bootstrap/);
  });
});
