import { InputError } from '../table/input-error';
import { matrixOf } from '../table/matrix';
import type { Table } from '../table/table';
import { MatrixSource } from './matrix-source';
import { RowSource } from './row-source';
import type { Source } from './source';

/** The source that these files make: one table of rows, or one matrix a group, named after its file. */
export function sourceOf(tables: readonly { file: string; table: Table }[], areMatrices: boolean): Source {
  if (!areMatrices) {
    if (tables.length > 1)
      throw new InputError('Several files can only be matrices, one a group, each with its sample size.');
    return new RowSource(tables[0].table);
  }
  const stems = tables.map(({ file }) => file.replace(/\.[^.]*$/, ''));
  const { format, sheets } = tables[0].table;
  const nameOf = (k: number): string => (new Set(stems).size === stems.length ? stems[k] : `${stems[k]} (${k + 1})`);
  return new MatrixSource(
    tables.map(({ table }, k) => ({ group: nameOf(k), ...matrixOf(table) })),
    { format, sheets },
  );
}
