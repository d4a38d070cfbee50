import { expect, it, vi } from 'vitest';
import { parseNumber } from '../../webview/controls/fields';
import { sortRows, steppedIndex } from '../../webview/controls/rows';
import { edgeAt, nodeToward } from '../../webview/network/hit';
import { findVariables } from '../../webview/network/search';
import { pairRows } from '../../webview/panels/pair-table';
import { groupColumns, splitByPresence } from '../../webview/panels/groups';
import { communitiesByStem } from '../../webview/panels/nodes/communities';

// The toolkit needs a browser as soon as it loads.
vi.mock('../../webview/controls/toolkit', () => ({}));

it('sorts numbers with NaN last either way, and names as people count', () => {
  const sort = (rows, descending) =>
    sortRows(rows, [{ title: 'x', value: (row) => row as number }], { column: 'x', descending });
  expect(sort([2, NaN, 1, 3], true)).toEqual([3, 2, 1, NaN]);
  expect(sort([2, NaN, 1, 3], false)).toEqual([1, 2, 3, NaN]);
  expect(sort(['q10', 'Q2', 'q1'], false)).toEqual(['q1', 'Q2', 'q10']);
});

it('keeps a cursor within its list', () => {
  expect(['ArrowUp', 'ArrowDown', 'End', 'PageDown', 'x'].map((key) => steppedIndex(key, 0, 5))).toEqual([
    0,
    1,
    4,
    4,
    undefined,
  ]);
});

it('reads numbers as people type them', () => {
  expect(['0,25', ' .5', '7', 'abc', ''].map((text) => parseNumber(text, { min: 0, max: 2 }))).toEqual([
    0.25,
    0.5,
    2,
    NaN,
    NaN,
  ]);
  const whole = { min: 1, max: 1e4, integer: true };
  expect(['1,000', '2.500', '1 000', '12.4'].map((text) => parseNumber(text, whole))).toEqual([1000, 2500, 1000, 12]);
});

it('finds a variable by the best match, whatever its case and accents', () => {
  const variables = [
    { name: 'q1', label: 'Your age?' },
    { name: 'wage' },
    { name: 'age_band' },
    { name: 'Âge' },
    { name: 'sex' },
  ];
  expect(findVariables(variables as never, 'age ').map(({ name }) => name)).toEqual(['Âge', 'age_band', 'wage', 'q1']);
});

it('finds the edge under the pointer, and none past its end', () => {
  const edges = [0, 10].map((y) => ({ from: { x: 0, y }, to: { x: 100, y }, stroke: { width: 2 } })) as never[];
  expect(edgeAt(edges, { x: 50, y: 8 })).toBe(edges[1]);
  expect(edgeAt(edges, { x: 110, y: 0 })).toBeUndefined();
});

it('steps to the node that lies most nearly in a direction, or stays', () => {
  const nodes = [
    { x: 0, y: 0 },
    { x: 10, y: 30 },
    { x: 40, y: 2 },
  ];
  expect([1, -1].map((x) => nodeToward(nodes, 0, { x, y: 0 }))).toEqual([2, 0]);
});

it('tells shared edges from those of some groups only', () => {
  const graphs = [
    [1, 2],
    [2, 5],
  ].map((codes) => ({ pairs: Int32Array.from(codes), weights: Float64Array.of(0.1, 0.2) }));
  const { shared, specific } = splitByPresence(pairRows(graphs, ['a', 'b', 'c']));
  expect(shared).toEqual([{ code: 2, pair: ['a', 'c'], weights: [0.2, 0.1] }]);
  expect(specific.map(({ pair }) => pair.join(''))).toEqual(['ab', 'bc']);
});

it('sorts by a group that is named as another column is', () => {
  const rows = [0.1, 0.3].map((weight, code) => ({ code, pair: ['a', 'zb'[code]] as const, weights: [weight, 0] }));
  const columns = groupColumns(rows, [{ name: 'With' }, { name: 'Without' }] as never, 0, 1);
  const { title, key = title } = columns.at(-2)!;
  expect(sortRows(rows, columns, { column: key, descending: true })).toEqual(rows.toReversed());
});

it('assigns communities by the stems of names', () => {
  const assigned = communitiesByStem(['A1', 'A2', 'phq_1', 'phq_2', 'age']);
  expect(assigned.map(({ community }) => community)).toEqual(['A', 'A', 'phq', 'phq', 'other']);
});
