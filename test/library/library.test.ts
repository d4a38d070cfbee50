import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import * as library from '../../src';
import { expectClose } from '../close';
import r from '../reference/r.json';

const { estimate, estimateFile, estimateMatrix, Graph, InputError } = library;
const names = Object.keys(r.table);
const rows = r.table.a.map((_, row) => Object.values(r.table).map((column) => column[row]));

test('columns, records, rows and an ml-matrix give one result', () => {
  const records = rows.map((row) => Object.fromEntries(row.map((value, column) => [names[column], value])));
  for (const data of [records, rows, new Matrix(rows)]) expect(estimate(data, { names })).toEqual(estimate(r.table));
});

test('a file gives what the command line does', async () => {
  const path = 'media/sample-survey.csv';
  const printed = execFileSync(process.execPath, ['dist/cli.js', 'estimate', path, '--group', 'cohort', '--json'], {
    stdio: 'pipe',
  });
  expect(await estimateFile(path, { group: 'cohort' })).toEqual(JSON.parse(printed.toString()));
});

test('a covariance matrix with its size gives the graph of the rows', () => {
  const weights = (result: library.Result) => Graph.fromResult(result).toAdjacency();
  expectClose(
    weights(estimateMatrix(r.covariance, { rows: 240, names })),
    weights(estimate(r.table, { correlation: 'pearson' })),
    1e-6,
  );
  const joint = estimateMatrix({ young: r.covariance, old: r.corAuto }, { rows: { young: 240, old: 100 } });
  expect(joint.groups!.map(({ name, rows }) => [name, rows])).toEqual([
    ['young', 240],
    ['old', 100],
  ]);
});

test('the parts put together give the whole', () => {
  const path = library.graphicalLassoPath(library.latentCorrelation(r.table).matrix, 240, { score: 'refit' });
  const { selected, ebic } = library.selectByEbic(path, 0.5);
  const whole = estimate(r.table, { penalty: 'l1', score: 'refit', gamma: 0.5, fullPath: true, matrices: true });
  const point = path.points[selected];
  expect([selected, ebic]).toEqual([whole.selected, whole.path.map((one) => one.ebic)]);
  expect(point.converged && point.precision()).toEqual(whole.precision);
  expectClose(
    library.latentCovariance(r.table).matrix[0][4],
    whole.correlation![0][4] * Math.sqrt(r.covariance[4][4]),
    1e-12,
  );
});

test('an option that is undefined keeps its function’s default', () => {
  const twice = { a: r.table.a, copy: r.table.a, b: r.table.b, sum: r.table.a.map((a, row) => a + r.table.b[row]) };
  const unrepaired = library.empiricalCorrelation(twice);
  expect(library.empiricalCorrelation(twice, { repair: true })).not.toEqual(unrepaired);
  expect(library.empiricalCorrelation(twice, { repair: undefined })).toEqual(unrepaired);
  const scores = (options = {}) => library.selectByEbic(library.graphicalLassoPath(r.corAuto, 240, options)).ebic;
  expect(scores({ penalty: undefined, fullPath: undefined })).toEqual(scores());
});

test('columns can be chosen and left out', () => {
  expect(estimate(r.table, { columns: ['h', 'a', 'b'], exclude: ['b'] }).variables.map(({ name }) => name)).toEqual([
    'a',
    'h',
  ]);
});

test.each<[() => unknown, RegExp]>([
  [() => estimate(r.table, { gamma: -1 }), /gamma must be a number from 0 to 2, not -1/],
  [() => estimate(r.table, { gama: 1 } as object), /no option called gama/],
  [() => estimate(r.table, { columns: ['a', 'z'] }), /no column "z"/],
  [() => estimate({ a: r.table.a }), /two usable columns/],
  [() => estimate([...rows, [1]]), /Row 241 has 1 values/],
  [() => estimate(null as never), /must be columns/],
  [
    () =>
      estimateMatrix(
        [
          [1, 0.5],
          [0.4, 1],
        ],
        { rows: 50 },
      ),
    /not symmetric/,
  ],
  [
    () =>
      estimateMatrix(
        [
          [1, 2],
          [2, 1],
        ],
        { rows: 50 },
      ),
    /outside −1 to 1/,
  ],
  [
    () =>
      library.polychoric([
        [1.5, 2],
        [3, 4],
      ]),
    /whole numbers/,
  ],
  [() => library.graphicalLasso(r.covariance, '0.1' as never, { penalizeDiagonal: true }), /number from 0, not '0.1'/],
  [() => library.graphicalLasso(null as never, 0.1), /must be a square matrix/],
  [() => estimateMatrix({ young: r.covariance, old: r.covariance }, { rows: { young: 50 } }), /same keys/],
  [() => estimateMatrix({}, { rows: {} }), /same keys/],
  [() => library.spearman(r.table.a, undefined as never), /y must be an array/],
  [() => library.spearman([1, 2, 3], [1, 2, 3]), /fewer than 10 rows/],
  [
    () =>
      library.graphicalLasso(
        [
          [1, 1],
          [1, 1],
        ],
        0,
      ),
    /positive definite/,
  ],
])('bad input %# is refused by name', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('a graph answers questions, and a copy changes alone', () => {
  const adjacency = [
    [0, 0.5, -0.2, 0],
    [0.5, 0, 0.1, 0],
    [-0.2, 0.1, 0, 1],
    [0, 0, 1, 0],
  ];
  const graph = Graph.fromAdjacency(adjacency, ['a', 'b', '__proto__', 'd']);
  expect([graph.maxDegree, graph.edges.length, graph.neighbours('a')]).toEqual([3, 4, ['b', '__proto__']]);
  expect([graph.isClique(['a', 'b', '__proto__']), graph.isClique(graph.nodes), graph.isAdjacent('a', 'd')]).toEqual([
    true,
    false,
    false,
  ]);
  const copy = graph.copy().removeNode('__proto__');
  expect([copy.nodes, copy.edges]).toEqual([['a', 'b', 'd'], [{ source: 'a', target: 'b', weight: 0.5 }]]);
  expect(copy.removeEdge('b', 'a').maxDegree).toBe(0);
  expect(graph.toAdjacency()).toEqual(adjacency);
  expect(() => graph.neighbours('z')).toThrow(InputError);
});

test.each(['README.md', 'docs/library.md'])('the examples in %s run on the built package', (page) => {
  const examples = Array.from(readFileSync(page, 'utf8').matchAll(/```js\r?\n(.*?)```/gs), (match) => match[1]);
  expect(examples).not.toEqual([]);
  for (const input of examples) {
    expect(execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' })).not.toMatch(
      /NaN|undefined|^$/,
    );
  }
});

test('the manual names every export', () => {
  const manual = readFileSync('docs/library.md', 'utf8');
  expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}[(\`]`).test(manual))).toEqual([]);
});
