import { describe, expect, test } from 'vitest';
import { matrixOf } from '../../src/table/matrix';
import { readTable } from '../../src/table/read';
import { fromText, lines, NAMES, sourceOf, survey, times } from './helpers';

const read = (text: string) => matrixOf(readTable(sourceOf(text)));

describe.each([2, 3, 12, 120])('a matrix of %d variables', (size) => {
  const names = times(size, (k) => (k === size - 1 ? 'total' : `v${k}`));
  const full = times(size, (i) => times(size, (j) => Number(((-0.6) ** Math.abs(i - j)).toFixed(3)) + 0));
  const masked = (keep: (i: number, j: number) => boolean) =>
    full.map((row, i) => row.map((value, j) => (keep(i, j) ? value : '')));
  const named = (rows: unknown[][]) => rows.map((row, i) => [names[i], ...row]);
  const ragged = full.map((row, i) => row.slice(0, i + 1));

  test.each([
    ['under a header', lines([names, ...full])],
    ['with row names', lines([['', ...names], ...named(full)])],
    ['with row names and no header', lines(named(full))],
    ["from R's write.table", lines([names, ...named(full)], ' ')],
    ['with decimal commas', lines([names, ...full], ';').replaceAll('.', ',')],
    ['as a lower triangle', lines([names, ...masked((i, j) => j <= i)])],
    ['as a ragged lower triangle', lines([['', ...names], ...named(ragged)])],
    ['as a ragged lower triangle with no row names', lines([names, ...ragged], '\t')],
    ['as an upper triangle', lines([['', ...names], ...named(masked((i, j) => j >= i))])],
    ['as an upper triangle with no row names', lines([names, ...masked((i, j) => j >= i)])],
    [
      'with stars and no diagonal',
      lines([['', ...names], ...named(masked((i, j) => j < i))]).replaceAll('-0.6', '-.60**'),
    ],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual({ names, values: Float64Array.from(full.flat()) });
    const { report } = fromText(text);
    expect(report.isMatrix).toBe(true);
    expect(report.columns.filter(({ used }) => used)).toHaveLength(size);
  });
});

test('covariances are kept as they are', () => {
  expect([...read('a,b\n99,-9\n-9,4\n').values]).toEqual([99, -9, -9, 4]);
});

test.each([
  [',a,b\na,1,0.5\nb,0.2,1\n', /0.2 below the diagonal but 0.5 above/],
  [',a,b\na,1,1.5\nb,1.5,1\n', /beyond ±1/],
  [',a,b\na,1,\nb,,1\n', /"a" and "b" have no value/],
  [',a,b\na,0,0\nb,0,1\n', /positive number for "a"/],
  [',a,b\na,1,high\nb,0.5,1\n', /"high" on line 2/],
  [lines([NAMES, ...survey()]), /must be square/],
])('a fault is named (%#)', (text, message) => expect(() => read(text)).toThrow(message));

test('a square table of data is no matrix', () => {
  const rows = times(12, (i) => times(12, (j) => 1 + ((i * i + 3 * j * i + j) % 5)));
  expect(fromText(lines([times(12, (k) => `v${k}`), ...rows])).report.isMatrix).toBe(false);
});
