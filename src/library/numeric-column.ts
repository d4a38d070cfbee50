import { encode } from '../numerics/distinct';
import { InputError } from '../table/input-error';
import { LIMITS } from '../table/limits';
import type { Column, Kind } from '../table/types';
import type { NamedValues } from './data';

/** Numbers, with NaN, null or undefined where one is missing. */
export type Numbers = ArrayLike<number | null | undefined>;

/** Columns taken exactly as given: no missing codes, and nothing left out. A number for a kind is a level threshold. */
export function numericColumns(
  columns: readonly NamedValues<number | null | undefined>[],
  kindAt: (index: number) => Kind | number,
): Column[] {
  return columns.map(({ name, values }, index) => {
    if (typeof values?.length !== 'number') throw new InputError(`${name} must be an array of numbers.`);
    if (values.length !== columns[0].values.length) {
      throw new InputError(
        `${name} has ${values.length} values, and ${columns[0].name} has ${columns[0].values.length}.`,
      );
    }
    const numbers = new Float64Array(values.length);
    for (let row = 0; row < values.length; row++) {
      const value = values[row] ?? NaN;
      if (typeof value !== 'number' || Math.abs(value) === Infinity)
        throw new InputError(`Value ${row + 1} of ${name} is not a finite number.`);
      numbers[row] = value;
    }
    const encoded = encode(numbers);
    const rule = kindAt(index);
    const kind = typeof rule !== 'number' ? rule : encoded.values.length < rule ? 'ordinal' : 'continuous';
    if (kind === 'ordinal' && encoded.values.length > LIMITS.levels) {
      throw new InputError(
        `${name} has ${encoded.values.length} levels, and an ordinal column may have ${LIMITS.levels}.`,
      );
    }
    return { name, kind, ...encoded };
  });
}
