import { edgeKey, simulate, simulateGroups } from '../../test/simulate.mjs';
import library from '../library.mjs';
import { mean, percent, printTable, seeds } from '../report.mjs';

const GRAPH = { columns: 10, edges: 12 };

export async function coverage() {
  const rows = [];
  for (const [kind, count, options] of [
    ['likert', 1000, {}],
    ['mixed', 300, {}],
    ['likert', 1000, { preset: 'humlpy' }],
  ]) {
    const covered = [];
    for (const seed of seeds(30)) {
      const { data, truth } = simulate({ ...GRAPH, kind, rows: count }, seed);
      const { bootstrap } = await library.resample(data, { ...options, bootstrap: 400, seed });
      const intervals = new Map(bootstrap.groups[0].edges.map((edge) => [edgeKey(edge), edge]));
      for (const [key, weight] of truth)
        covered.push(Number(intervals.get(key)?.lower <= weight && weight <= intervals.get(key)?.upper));
    }
    rows.push({
      Columns: kind,
      Rows: count,
      Preset: options.preset ?? 'default',
      'True edges': covered.length,
      Covered: percent(mean(covered)),
    });
  }
  printTable('Coverage of 95% intervals', rows);
}

export async function permutation() {
  const rows = [];
  for (const [own, runs] of [
    [0, 200],
    [2, 30],
  ]) {
    const tests = [];
    for (const seed of seeds(runs)) {
      const { data } = simulateGroups({ ...GRAPH, groups: 2, rows: 300, own }, seed);
      tests.push((await library.resample(data, { group: 'group', compare: 99, seed })).comparison);
    }
    const rejected = (ps) => percent(mean(ps.map((p) => Number(p <= 0.05))));
    rows.push({
      Groups: own ? `${own} edges of their own each` : 'Alike',
      Tables: runs,
      Structure: rejected(tests.map(({ structure }) => structure.p)),
      'Global strength': rejected(tests.map(({ globalStrength }) => globalStrength.p)),
      'Single edges, unadjusted': rejected(tests.flatMap(({ edges }) => edges.map(({ p }) => p))),
    });
  }
  printTable('Rejections of the permutation tests at 5%', rows);
}
