import { counted } from '../wording';
import type { Scalar } from './cell-store';
import { InputError } from './input-error';
import { finishTable, storesFor } from './raw-table';
import { checkEnoughRows } from './size';
import type { Table } from './table';
import type { TableFormat } from './types';
import { quote } from './wording';

const SCALAR_TYPES = new Set(['string', 'number', 'boolean', 'bigint', 'undefined']);

/** A table from columns of numbers, booleans, strings, null or undefined. Strings are read as a file's cells are. */
export function tableFromValues(
  given: readonly { name: string; values: ArrayLike<unknown> }[],
  { transpose = false, mostVariable, ...others }: Partial<TableFormat> = {},
): Table {
  const [stray] = Object.entries(others).filter(([, value]) => value !== undefined);
  if (stray) throw new InputError(`format.${stray[0]} is for files, not for data given in code.`);
  const chosen = { transpose, mostVariable };
  const rows = given[0]?.values.length ?? 0;
  const stores = storesFor(
    given.map(({ name }) => name),
    rows,
    '.',
    chosen,
  );
  const columns = given.map(({ name, values }, position) => {
    if (values.length !== rows) {
      throw new InputError(
        `Column ${quote(name)} has ${counted(values.length, 'value')} but ${quote(given[0].name)} has ${rows}.`,
      );
    }
    const store = stores[position];
    for (let row = 0; row < rows; row++) store.setValue(row, scalarOf(values[row], name, row), row + 1);
    return { name, store };
  });
  const table = finishTable({ format: { decimal: '.' }, rows, columns, place: 'row', notes: [] }, chosen);
  checkEnoughRows(table);
  if (transpose) return table;
  // A name given in code is the caller's key, so it stays exactly as given unless it is blank or repeated.
  const renamed = new Set(table.notes[0]?.columns);
  const exact = table.columns.map((cells) =>
    cells.named && !renamed.has(cells.name) ? { ...cells, name: given[cells.position].name } : cells,
  );
  return { ...table, columns: exact };
}

function scalarOf(value: unknown, column: string, row: number): Scalar {
  if (typeof value === 'number' || value === null || value instanceof Date || SCALAR_TYPES.has(typeof value))
    return value as Scalar;
  throw new InputError(`Row ${row + 1} of column ${quote(column)} is not a number, a boolean, a string or null.`);
}
