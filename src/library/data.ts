import { InputError } from '../table/input-error';

export type Cell = number | string | boolean | null | undefined;

/** An array of rows, or an ml-matrix `Matrix`. */
export type MatrixLike<T = number> = readonly ArrayLike<T>[] | { to2DArray(): T[][] };

/** Columns by name, one record a row, or a matrix with one row a case. */
export type Data<T = Cell> =
  Readonly<Record<string, ArrayLike<T>>> | readonly Readonly<Record<string, T>>[] | MatrixLike<T>;

export interface NamedValues<T> {
  readonly name: string;
  readonly values: ArrayLike<T | undefined>;
}

/** `names` names a matrix's columns; they are V1, V2, … without it. */
export function columnsOf<T>(data: Data<T>, names?: readonly string[]): NamedValues<T>[] {
  if (typeof data !== 'object' || data === null)
    throw new InputError('The data must be columns by name, an array of records or a matrix.');
  const rows = rowsOf(data);
  if (!rows) {
    return Object.entries(data as Record<string, ArrayLike<T>>).map(([name, values]) => {
      if (!isList(values)) throw new InputError(`Column "${name}" must be an array.`);
      return { name, values };
    });
  }
  const odd = rows.findIndex((row) => typeof row !== 'object' || row === null || isList(row) !== isList(rows[0]));
  if (odd >= 0) throw new InputError(`Row ${odd + 1} must be ${isList(rows[0]) ? 'an array' : 'a record'}.`);
  if (isList(rows[0])) return matrixColumns(rows as readonly ArrayLike<T>[], names);

  const records = rows as readonly Record<string, T>[];
  const keys = new Set<string>();
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  return [...keys].map((name) => ({
    name,
    values: records.map((record) => (Object.hasOwn(record, name) ? record[name] : undefined)),
  }));
}

/** A square symmetric matrix, row by row. With `finite` false it may hold Infinity. */
export function symmetricOf(matrix: MatrixLike, what: string, finite: boolean = true): Float64Array {
  const rows = (rowsOf(matrix) ?? []) as readonly ArrayLike<number>[];
  const size = rows.length;
  if (!size || rows.some((row) => row?.length !== size)) throw new InputError(`${what} must be a square matrix.`);
  const values = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = i; j < size; j++) {
      const [upper, lower] = [rows[i][j], rows[j][i]];
      const isUsable = Number.isFinite(upper) || (!finite && upper === Infinity);
      if (!isUsable) throw new InputError(`${what} has ${upper} in row ${i + 1}, column ${j + 1}.`);
      if (upper !== lower && !(Math.abs(upper - lower) <= 1e-8 * Math.sqrt(Math.abs(rows[i][i] * rows[j][j])))) {
        throw new InputError(
          `${what} is not symmetric: row ${i + 1}, column ${j + 1} has ${upper}, and its mirror ${lower}.`,
        );
      }
      values[i * size + j] = values[j * size + i] = upper;
    }
  }
  return values;
}

export function namesFor(count: number, names?: readonly string[]): readonly string[] {
  if (names && names.length !== count) throw new InputError(`There are ${names.length} names for ${count} columns.`);
  if (names && new Set(names).size !== count) throw new InputError('The names must all differ.');
  return names ?? Array.from({ length: count }, (_, index) => `V${index + 1}`);
}

function rowsOf(data: unknown): readonly unknown[] | undefined {
  if (Array.isArray(data)) return data;
  if (typeof data !== 'object' || data === null) return undefined;
  return 'to2DArray' in data && typeof data.to2DArray === 'function' ? data.to2DArray() : undefined;
}

function isList(value: unknown): boolean {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function matrixColumns<T>(rows: readonly ArrayLike<T>[], names?: readonly string[]): NamedValues<T>[] {
  const ragged = rows.findIndex((row) => row.length !== rows[0].length);
  if (ragged >= 0)
    throw new InputError(`Row ${ragged + 1} has ${rows[ragged].length} values, and the first has ${rows[0].length}.`);
  return namesFor(rows[0].length, names).map((name, column) => ({ name, values: rows.map((row) => row[column]) }));
}
