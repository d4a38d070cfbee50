import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode, encodeAndCount } from '../../src/numerics/distinct';
import { draws, times } from '../table/helpers';

function expectEncodes(input: number[]) {
  const [{ values, codes, counts }] = encodeAndCount([Float64Array.from(input)]);
  const observed = input.filter((value) => !Number.isNaN(value)).map((value) => value + 0);
  expect([...values]).toEqual([...new Set(observed)].sort((a, b) => a - b));
  expect(Array.from(codes, (code) => (code < 0 ? NaN : values[code]))).toEqual(input.map((value) => value + 0));
  const tally = new Int32Array(values.length);
  for (const code of codes) if (code >= 0) tally[code]++;
  expect(counts).toEqual(tally);
}

test('any doubles come back from their codes', () => {
  const value = fc.oneof(fc.double(), fc.integer(), fc.integer({ min: -3, max: 3 }), fc.constantFrom(NaN, -0));
  fc.assert(fc.property(fc.array(value, { maxLength: 300, size: 'max' }), expectEncodes), { seed: 1 });
});

const { normal, integer } = draws(2);
test.each<[string, () => number]>([
  ['a scale with gaps', () => [-2, 0, 1, 7, NaN][integer(0, 4)]],
  ['heavy tails', () => normal() ** 7],
  ['values that differ only in their last bits', () => -1.7e9 - integer(0, 5000) * 1e-6],
  ['long ties', () => integer(0, 3) / 3],
  ['the extreme integers', () => [2 ** 31 - 1, -(2 ** 31), 0][integer(0, 2)]],
  ['nothing observed', () => NaN],
])('a long column of %s', (_, draw) => expectEncodes(times(20_000, draw)));

test('a view into a larger buffer is read from its own start and left unchanged', () => {
  const buffer = Float64Array.of(9, 2.5, 0.5, 2.5, 9);
  expect(encode(buffer.subarray(1, 4))).toEqual({ values: Float64Array.of(0.5, 2.5), codes: Int32Array.of(1, 0, 1) });
  expect([...buffer]).toEqual([9, 2.5, 0.5, 2.5, 9]);
});
