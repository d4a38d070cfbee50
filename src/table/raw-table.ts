import { counted } from '../wording';
import { CellStore, finishStores, shareOfTexts } from './cell-store';
import { InputError } from './input-error';
import { LIMITS } from './limits';
import { MOST_VARIABLE_OFFER, mostVariable } from './most-variable';
import { nameColumns, tidyName } from './names';
import type { Decimal } from './numbers';
import { holdsNumbers, mayLabelFeatures, mayNameFeatures, namesFeatures } from './omics';
import { checkShape } from './size';
import type { Cells, Table } from './table';
import { oriented } from './transpose';
import type { Note, TableFormat } from './types';

export type Progress = (fraction: number) => void;

/** The share of the progress that is reading; the rest is sorting the columns. */
export const READING_SHARE = 0.8;

export interface RawColumn extends Pick<Cells, 'label' | 'declared'> {
  /** As written; empty where the file gives none. */
  readonly name: string;
  readonly store: CellStore;
}

/** A fact about each sample of a table that has its samples in columns. */
export interface Trait {
  readonly name: string;
  readonly cells: readonly (string | undefined)[];
}

/** What every reader yields: the cells as the file has them, with whatever it declares. */
export interface RawTable extends Omit<Table, 'columns'> {
  readonly columns: readonly RawColumn[];
  readonly traits?: readonly Trait[];
}

/** Empty stores for columns of these names. One that may turn into the names or labels of variables keeps every text. */
export function storesFor(
  names: readonly string[],
  rows: number,
  decimal: Decimal,
  { transpose, mostVariable }: Partial<TableFormat>,
): CellStore[] {
  checkShape(rows, names.length);
  if (names.length > LIMITS.columns && mostVariable === undefined) {
    throw new InputError(
      `The table is past the limit of ${counted(LIMITS.columns, 'column')}. Save those that you need, or ${MOST_VARIABLE_OFFER}`,
    );
  }
  const hasFeatures = transpose !== false && namesFeatures(names[0] ?? '');
  return names.map((name, position) => {
    const holdsNames = position === 0 ? (transpose ?? mayNameFeatures(name)) : hasFeatures && mayLabelFeatures(name);
    const store = new CellStore(holdsNames ? Infinity : shareOfTexts(names.length), decimal);
    store.reserve(rows);
    return store;
  });
}

/** Turns the table if its variables are in rows, names its columns and sorts each. */
export function finishTable(read: RawTable, chosen: Partial<TableFormat>, progress?: Progress): Table {
  const { mostVariable: count } = chosen;
  if (count !== undefined) checkMostVariable(count);
  const { format, sheets, rows, columns: raw, place, notes } = oriented(read, chosen);
  const naming = nameColumns(raw.map(({ name, label }) => name.trim() || (label ?? '')));
  const { positions, notes: thinning } = keptColumns(raw, rows, count);
  const stores = positions.map((position) => raw[position].store);
  const columns = finishStores(stores, rows, (fraction) => progress?.(1 - (1 - READING_SHARE) * (1 - fraction)))
    .map((stored, k): Cells => {
      const position = positions[k];
      const { declared } = raw[position];
      const cells = { ...naming.names[position], position, ...stored, ...(declared && { declared }) };
      const label = tidyName(raw[position].label ?? '');
      return label && label !== cells.name ? { ...cells, label } : cells;
    })
    .filter(({ named, numbers, texts }) => named || numbers.length + texts.length > 0);
  return {
    format: { ...format, ...(count && { mostVariable: count }) },
    ...(sheets && { sheets }),
    rows,
    columns,
    place,
    notes: [...notes, ...naming.notes, ...thinning],
  };
}

/** Up to the limit every column stays, and the less variable are left out later, where the user can ask for them. */
function keptColumns(
  columns: readonly RawColumn[],
  rows: number,
  count?: number,
): { positions: number[]; notes: Note[] } {
  const all = [...columns.keys()];
  if (count === undefined || columns.length <= LIMITS.columns) return { positions: all, notes: [] };
  const numeric = new Set(all.filter((position) => holdsNumbers(columns[position], rows)));
  const { kept, notes } = mostVariable([...numeric], count, (position) => ({
    values: columns[position].store.values.subarray(0, rows),
  }));
  const positions = all.filter((position) => kept.has(position) || !numeric.has(position));
  if (positions.length <= LIMITS.columns) return { positions, notes };
  throw new InputError(
    `Even its columns of words put the table past the limit of ${counted(LIMITS.columns, 'column')}.`,
  );
}

function checkMostVariable(count: number): void {
  if (Number.isInteger(count) && count >= 2 && count <= LIMITS.variables) return;
  throw new InputError(`Keep from 2 to ${counted(LIMITS.variables, 'most variable column')}, not ${count}.`);
}
