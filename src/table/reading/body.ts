import { counted } from '../../wording';
import type { CellStore } from '../cell-store';
import { InputError } from '../input-error';
import { parsePlain } from '../numbers';
import { checkShape } from '../size';
import type { Table } from '../table';
import type { Note } from '../types';
import { list } from '../wording';
import { footerLength, LONGEST_FOOTER } from './footer';
import type { Header } from './header';
import { type Batch, isBlank, isRemark, type Row } from './records';

export const PLACES = { line: 'Line', row: 'Row' } as const;

export interface Body {
  readonly rows: number;
  /** The first row with fewer fields than the header. */
  readonly shortRow?: Row;
  readonly notes: readonly Note[];
}

/** Streams the rows under the header into one store a column. */
export function readBody(
  batches: Iterable<Batch>,
  header: Header,
  stores: readonly CellStore[],
  { format, place }: Pick<Table, 'format' | 'place'>,
  progress: (fraction: number) => void,
): Body {
  const { names } = header;
  const width = names.length;
  const firstLine = header.line > 0 ? Math.max(header.line, ...header.extraLines) + 1 : header.data[0].line;
  const mark = format.decimal.charCodeAt(0);
  const skipped: number[] = [];
  const uneven = { short: new Tally(), long: new Tally() };
  let rows = 0;
  // The last rows wait until it is known whether they are a footer.
  let waiting: Row[] = [];

  for (const { rows: batch, fraction, fault } of batches) {
    for (const row of batch) {
      if (row.line < firstLine || isBlank(row.cells)) continue;
      if (isRemark(row.cells) || isComment(row, width) || repeatsHeader(row, header)) skipped.push(row.line);
      else waiting.push(row);
    }
    const last = fraction === 1 || fault !== undefined;
    const held = last ? footerLength(waiting, rows + waiting.length, header) : LONGEST_FOOTER;
    const ready = waiting.slice(0, Math.max(0, waiting.length - held));
    waiting = waiting.slice(ready.length);

    for (const row of ready) {
      if (row.cells.length > width) checkSurplus(row, names, format.separator);
      if (row.cells.length !== width) uneven[row.cells.length > width ? 'long' : 'short'].add(row);
    }
    if (fault) throw fault;
    const needed = rows + ready.length;
    checkShape(needed, width);
    if (needed > stores[0].values.length) {
      // Room for the whole file at the present rate; but the first rows may be far shorter than the rest.
      const room = last ? needed : Math.ceil(Math.min(1.1 / fraction, 64) * (needed + held));
      for (const store of stores) store.reserve(room);
    }
    for (const row of ready) fill(stores, rows++, row, mark);
    progress(fraction);
  }

  const notes = [
    ...skippedNote(place, [...skipped, ...waiting.map(({ line }) => line)]),
    ...uneven.short.note('short-rows', 'fewer fields than the header; the cells at the end count as missing'),
    ...(uneven.long.count < rows / 2
      ? uneven.long.note('long-rows', 'a spare separator; check for shifted cells')
      : []),
  ];
  return { rows, shortRow: uneven.short.first, notes };
}

function fill(stores: readonly CellStore[], row: number, { cells, line }: Row, mark: number): void {
  for (let position = 0; position < stores.length; position++) {
    const cell = position < cells.length ? cells[position] : '';
    const store = stores[position];
    const value = store.holdsNames ? NaN : parsePlain(cell, mark);
    if (value === value) store.values[row] = value;
    else store.set(row, cell, line);
  }
}

function isComment({ cells }: Row, width: number): boolean {
  return cells.length !== width && cells[0].startsWith('# ');
}

/** Files that were joined end to end repeat their header. Names that are all numbers could be a real row. */
function repeatsHeader({ cells }: Row, { names, line }: Header): boolean {
  return (
    line > 0 &&
    cells.at(-1) === names.at(-1) &&
    cells.length === names.length &&
    cells.every((cell, k) => cell.trim() === names[k].trim()) &&
    /[a-z]/i.test(names.join(''))
  );
}

function checkSurplus({ cells, line }: Row, names: readonly string[], separator?: string): void {
  if (isBlank(cells.slice(names.findLastIndex((name) => name.trim() !== '') + 1 || names.length))) return;
  throw new InputError(
    `Line ${line} has ${counted(cells.length, 'field')} but the table has ${counted(names.length, 'column')}. ` +
      `Remove the extra field, or put quotes around a value that contains the separator (${JSON.stringify(separator)}).`,
  );
}

function skippedNote(place: Table['place'], lines: readonly number[]): Note[] {
  if (lines.length === 0) return [];
  const subject = lines.length === 1 ? `${PLACES[place]} ${lines[0]} is` : `${PLACES[place]}s ${list(lines)} are`;
  const message = `${subject} skipped as a comment, a summary or a repeated header.`;
  return [{ code: 'skipped-lines', message, columns: [] }];
}

class Tally {
  count: number = 0;
  first?: Row;

  add(row: Row): void {
    this.count++;
    this.first ??= row;
  }

  note(code: string, fault: string): Note[] {
    if (!this.first) return [];
    const others = this.count > 1 ? ` and ${counted(this.count - 1, 'other line')} have` : ' has';
    return [{ code, message: `Line ${this.first.line}${others} ${fault}.`, columns: [] }];
  }
}
