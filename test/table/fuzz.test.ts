import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/table/input-error';
import { fromText, lines, NAMES, survey } from './helpers';

const RUNS = { seed: 1, numRuns: 400 };

/** A sound result or a refusal; nothing else may come of any bytes. */
function expectSound(...input: Parameters<typeof fromText>) {
  let result;
  try {
    result = fromText(...input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return;
  }
  const { dataset, report } = result;
  expect(new Set(report.columns.map(({ name }) => name)).size).toBe(report.columns.length);
  for (const { histogram, missing, reason } of report.columns) {
    expect(reason).not.toBe('');
    if (histogram.length > 0) expect(histogram.reduce((sum, count) => sum + count, missing)).toBe(report.rows);
  }
  for (const { codes, values, kind, levels } of report.isMatrix ? [] : dataset.columns) {
    expect(codes).toHaveLength(dataset.rows);
    expect(values.length).toBeGreaterThan(1);
    expect(values.every((value, k) => Number.isFinite(value) && (k === 0 || value > values[k - 1]))).toBe(true);
    expect(new Set([...codes, -1])).toEqual(new Set([...values.keys(), -1]));
    if (kind === 'ordinal') expect(levels).toHaveLength(values.length);
  }
}

const cell = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    'NA',
    'None',
    'Yes',
    'no',
    'Agree',
    'Never',
    'not',
    'very',
    '1. a',
    '2-3',
    '<5',
    '5+',
    '-99',
    '1,5',
    '1.234',
  ),
  fc.constantFrom(
    '1e308',
    '-1.7e308',
    '>1.7976931348623157e308',
    '5e-324',
    '3 cm',
    'Total',
    '#',
    '---',
    '__proto__',
    '2026-01-01',
    '(',
    '+',
    '-',
  ),
  fc.integer({ min: 0, max: 4 }).map(String),
  fc.double().map(String),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const separator = fc.constantFrom(',', ';', '\t', ' ', '|');
const format = fc.record(
  {
    separator: fc.oneof(separator, fc.string({ maxLength: 1 })),
    decimal: fc.constantFrom('.', ','),
    headerRow: fc.nat(4),
  },
  { requiredKeys: [] },
);

test('random bytes', () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 400, size: 'max' }), format, expectSound), RUNS);
});

test('ragged rows of awkward cells', () => {
  const rows = fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(rows, separator, format, (cells, mark, chosen) => expectSound(lines(cells, mark), chosen)),
    RUNS,
  );
});

test('columns that each repeat a few awkward cells', () => {
  const column = fc
    .array(cell, { minLength: 1, maxLength: 6 })
    .chain((pool) => fc.array(fc.constantFrom(...pool), { minLength: 30, maxLength: 30 }));
  fc.assert(
    fc.property(fc.array(column, { minLength: 2, maxLength: 5 }), (columns) => {
      expectSound(
        lines(
          [columns.map((_, k) => `v${k}`), ...columns[0].map((_, row) => columns.map((cells) => cells[row]))],
          '\t',
        ),
      );
    }),
    RUNS,
  );
});

test('a sound file with a few edits', () => {
  const text = lines([NAMES, ...survey(20)]);
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.oneof(cell, separator, fc.constantFrom('"', '\n', '\r', '\\')),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      expectSound(edits.reduce((edited, [at, cut, put]) => edited.slice(0, at) + put + edited.slice(at + cut), text));
    }),
    RUNS,
  );
});

test.each(['"', '""', ' ', '\r', ',', '1', '1 ', '\\"', '-', 'a,"', '\n'])('a long run of %j', (unit) => {
  expectSound(`a b\n1 2\n${unit.repeat(100_000)}x\n`);
  expectSound(lines([NAMES, ...survey(), [1, unit.repeat(100_000), 2, 3]]));
});
