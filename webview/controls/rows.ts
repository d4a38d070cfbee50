import { clamp } from '../../src/figures/layout/geometry';

export interface Sorting {
  /** The column's key, or else its title. */
  readonly column: string;
  readonly descending: boolean;
}

const PAGE = 10;

/** Puts "item2" before "item10". */
const collator = new Intl.Collator('en', { numeric: true });

export function sortRows<Row>(
  rows: readonly Row[],
  columns: readonly { readonly title: string; readonly key?: string; readonly value: (row: Row) => string | number }[],
  sorting: Sorting | undefined,
): readonly Row[] {
  const column = columns.find(({ title, key = title }) => key === sorting?.column);
  if (!column) return rows;
  const direction = sorting?.descending ? -1 : 1;
  return rows
    .map((row) => ({ row, value: column.value(row) }))
    .sort(({ value: a }, { value: b }) => {
      if (typeof a === 'string' || typeof b === 'string') return direction * collator.compare(String(a), String(b));
      return Number(Number.isNaN(a)) - Number(Number.isNaN(b)) || direction * (a - b) || 0;
    })
    .map(({ row }) => row);
}

/** Where a key moves a cursor in a list; undefined for other keys. */
export function steppedIndex(
  key: string,
  index: number,
  length: number,
  [back, forward]: readonly [string, string] = ['ArrowUp', 'ArrowDown'],
): number | undefined {
  const step = { [back]: -1, [forward]: 1, PageUp: -PAGE, PageDown: PAGE, Home: -Infinity, End: Infinity }[key];
  return step === undefined ? undefined : clamp(index + step, 0, length - 1);
}

export const SIDEWAYS = ['ArrowLeft', 'ArrowRight'] as const;
