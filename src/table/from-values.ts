import { CellStore, finishStores } from './cell-store';
import { InputError } from './input-error';
import { nameColumns } from './names';
import { checkEnoughRows, checkShape } from './size';
import type { Table } from './table';
import { counted, quote } from './wording';

/** A table from columns of numbers, booleans, strings, null or undefined. Strings are read as a file's cells are. */
export function tableFromValues(columns: readonly { name: string; values: ArrayLike<unknown> }[]): Table {
  const rows = columns[0]?.values.length ?? 0;
  checkShape(rows, columns.length);
  const { names, notes } = nameColumns(columns.map(({ name }) => name));
  const stores = columns.map(({ name, values }) => {
    if (values.length !== rows) {
      throw new InputError(
        `Column ${quote(name)} has ${counted(values.length, 'value')} but ${quote(columns[0].name)} has ${rows}.`,
      );
    }
    const store = new CellStore(columns.length, '.');
    store.reserve(rows);
    for (let row = 0; row < rows; row++) {
      const value = values[row];
      if (typeof value === 'number' && Math.abs(value) !== Infinity) store.values[row] = value;
      else store.set(row, textOf(value, name, row), row + 1);
    }
    return store;
  });
  const cells = finishStores(stores, rows).map((stored, position) => {
    // A name given in code is the caller's key, so it stays exactly as given unless it is blank or repeated.
    const exact = names[position].named && !notes[0]?.columns.includes(names[position].name);
    return { ...names[position], ...(exact && { name: columns[position].name }), position, ...stored };
  });
  const format = { separator: ',', decimal: '.', headerRow: 1 } as const;
  const table: Table = { format, rows, columns: cells, place: 'row', notes };
  checkEnoughRows(table);
  return table;
}

function textOf(value: unknown, column: string, row: number): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return value.toJSON() ?? '';
  if (['string', 'number', 'boolean', 'bigint'].includes(typeof value)) return String(value);
  throw new InputError(`Row ${row + 1} of column ${quote(column)} is not a number, a boolean, a string or null.`);
}
