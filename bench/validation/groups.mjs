import { simulateGroups } from '../../test/simulate.mjs';
import library from '../library.mjs';
import { mean, percent, printTable, seeds } from '../report.mjs';
import { average, describe, mistakesOf } from './mistakes.mjs';

const RUNS = 20;

function sharing() {
  const rows = [
    [2, 36, 4],
    [4, 36, 4],
    [2, 20, 20],
    [2, 0, 40],
  ].map(([groups, edges, own]) => {
    const samples = seeds(RUNS).map((seed) => simulateGroups({ groups, edges, own, rows: 200, columns: 30 }, seed));
    const score = (networksOf) =>
      describe(
        average(
          samples.flatMap((sample) =>
            networksOf(sample).map((network, k) => mistakesOf(network.edges, sample.truths[k])),
          ),
        ),
      );
    const joint = (options) => (sample) =>
      library
        .estimate(sample.data, { group: 'group', ...options })
        .groups.toSorted((a, b) => a.name.localeCompare(b.name));
    return {
      Groups: groups,
      'Shared + own edges': `${edges} + ${own}`,
      Separate: score(({ tables }) => tables.map((table) => library.estimate(table))),
      Joint: score(joint({})),
      'Joint, sparsity 0.5': score(joint({ groupSparsity: 0.5 })),
      'Joint, MCP': score(joint({ penalty: 'mcp' })),
    };
  });
  printTable('Joint against separate fits: true / false edges a group (F1)', rows);
}

function independence() {
  const cases = {
    Mixed: [{}, {}],
    'Mixed, sparsity 0.5': [{}, { groupSparsity: 0.5 }],
    'Rare binaries': [{ kind: 'rare' }, {}],
    'Missing cells': [{ missing: 0.4 }, {}],
  };
  const rows = [2, 3, 4, 5].map((groups) => {
    const cells = Object.entries(cases).map(([name, [scenario, options]]) => {
      const tables = seeds(RUNS).map(
        (seed) => simulateGroups({ groups, rows: 150, columns: 30, edges: 0, ...scenario }, seed).data,
      );
      return [
        name,
        percent(mean(tables.map((data) => library.estimate(data, { group: 'group', ...options }).edges.length / 435))),
      ];
    });
    return { Groups: groups, ...Object.fromEntries(cells) };
  });
  printTable('Pairs of independent columns that get an edge', rows);
}

export function groups() {
  sharing();
  independence();
}
