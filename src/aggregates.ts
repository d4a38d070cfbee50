// Small summaries of arrays, for every layer. Unlike d3's, they pass a NaN on.

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let k = 0; k < values.length; k++) total += values[k];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The inner product of the first `length` entries. */
export function dot(a: Float64Array, b: Float64Array, length: number = a.length): number {
  let total = 0;
  for (let k = 0; k < length; k++) total += a[k] * b[k];
  return total;
}

/** How often each item occurs, in the order in which they first appear. */
export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/**
 * `items.map(change)`, for code that every fit runs. Once V8 has optimised a call of `map`, it gives another kind of
 * array, and all that reads the result is compiled again. A short bootstrap feels that.
 */
export function mapped<T, U>(items: readonly T[], change: (item: T, index: number) => U): U[] {
  const changed: U[] = [];
  for (let index = 0; index < items.length; index++) changed.push(change(items[index], index));
  return changed;
}
