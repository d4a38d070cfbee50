/** Remembers the last call, and repeats the work only when an argument is another value or object. */
export function memo<Arguments extends readonly unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { values: Arguments; result: Result } | undefined;
  return (...values) => {
    const before = last?.values;
    if (!last || before?.length !== values.length || values.some((value, at) => !Object.is(value, before[at]))) {
      last = { values, result: compute(...values) };
    }
    return last.result;
  };
}
