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

/** Gives back the last object while its fields are the same, so that `memo` can take an object that is built anew. */
export function steady<Value extends object>(): (value: Value) => Value {
  let last: Value | undefined;
  return (value) => {
    for (const key in value) if (!last || !Object.is(value[key], last[key])) return (last = value);
    return last ?? value;
  };
}
