import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from '../../src/table/numbers';

test.each([
  ['1,234.5', '.', 1234.5],
  ['1.234,5', ',', 1234.5],
  ['1\u202f234,5 €', ',', 1234.5],
  ["CHF 1'234.50", '.', 1234.5],
  ['12,34,567', '.', 1234567],
  ['-$48,400', '.', -48400],
  ['($1,200.50)', '.', -1200.5],
  ['−3', '.', -3],
  [' +.5 ', '.', 0.5],
  ['12.5 %', '.', 12.5],
  ['1,5E-03', ',', 0.0015],
  ['="007"', '.', 7],
  ['１７３．５', '.', 173.5],
] as const)('%s with the mark "%s" is %d', (cell, decimal, value) => expect(parseNumber(cell, decimal)).toBe(value));

test.each([
  '1,2,3',
  '1,5',
  '0,123',
  '1,2345',
  '1.2.3',
  '1 2',
  '0x10',
  '1e',
  '1e999',
  'Infinity',
  '--1',
  '1-2',
  '5)',
  '.',
  '-',
  '$',
  '17o.5',
  '',
])('"%s" is no number', (cell) => expect(parseNumber(cell, '.')).toBeNaN());

test('a printed number is read to the last bit', () => {
  const doubles = fc.double({ min: -1e12, max: 1e12, noNaN: true });
  fc.assert(
    fc.property(doubles, fc.integer({ min: 0, max: 12 }), (value, places) => {
      for (const text of [String(value), value.toFixed(places)]) {
        expect(parseNumber(text, '.')).toBe(Number(text));
        expect(parseNumber(text.replace('.', ','), ',')).toBe(Number(text));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
