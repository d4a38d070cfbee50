import { expect } from 'vitest';

type Numbers = number | ArrayLike<number> | readonly ArrayLike<number>[];

const flat = (value: Numbers): number[] =>
  typeof value === 'number' ? [value] : Array.from(value as ArrayLike<Numbers>).flatMap(flat);

/** Every entry is within the tolerance. NaN never is. */
export function expectClose(actual: Numbers, expected: Numbers, tolerance: number) {
  const [found, wanted] = [flat(actual), flat(expected)];
  expect(found.length).toBe(wanted.length);
  expect(found.reduce((worst, value, at) => Math.max(worst, Math.abs(value - wanted[at])), 0)).toBeLessThanOrEqual(
    tolerance,
  );
}
