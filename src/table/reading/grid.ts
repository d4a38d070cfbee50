import { counted } from '../../wording';
import { InputError } from '../input-error';
import { MIN_ROWS } from '../limits';
import { looksLikeMatrix } from '../matrix';
import type { Decimal } from '../numbers';
import { finishTable, type Progress, type RawTable, READING_SHARE, storesFor } from '../raw-table';
import type { Table } from '../table';
import type { Note, TableFormat } from '../types';
import { PLACES, readBody } from './body';
import { findHeader, type Header } from './header';
import { type Batch, sampleOf } from './records';

/** Cells as a person lays them out, with titles, a header and footers somewhere among them: a text file or a sheet. */
export interface Grid extends Pick<RawTable, 'place' | 'sheets' | 'traits'> {
  readonly format: Omit<TableFormat, 'decimal' | 'headerRow'>;
  /** The rows from a line on. A cell that the file stores as a number is written with the given mark. */
  batches(firstLine: number, decimal: Decimal): Iterable<Batch>;
}

export function readHeader({ batches, place, format }: Grid, firstLine: number, chosen?: number): Header {
  if (chosen !== undefined && !(Number.isInteger(chosen) && chosen >= 0)) {
    throw new InputError(`The header row must be a ${place} number, or 0 for none, not ${chosen}.`);
  }
  const sample = sampleOf(batches(chosen || firstLine, '.'), format.separator);
  if (sample.length === 0) {
    for (const { fault } of batches(chosen || firstLine, '.')) if (fault) throw fault;
  }
  if (chosen && sample[0]?.line !== chosen) {
    throw new InputError(`${PLACES[place]} ${chosen} has no column names. Choose another header row.`);
  }
  if (sample.length === 0) throw new InputError(`The file is empty; at least ${MIN_ROWS} rows of data are needed.`);
  return findHeader(sample, chosen);
}

/** The rows under the header, read with one decimal mark. */
export function readGrid(
  { batches, ...grid }: Grid,
  header: Header,
  { decimal, notes }: { decimal: Decimal; notes: readonly Note[] },
  chosen: Partial<TableFormat>,
  progress: Progress,
): Table {
  const { names, labels, line } = header;
  const layout = { ...grid, format: { ...grid.format, decimal, headerRow: line } };
  const stores = storesFor(names, 0, decimal, chosen);
  const body = readBody(batches(line || header.data[0].line, decimal), header, stores, layout, (fraction) =>
    progress(READING_SHARE * fraction),
  );
  const columns = names.map((name, k) => ({ name, label: labels[k], store: stores[k] }));
  const table = finishTable({ ...layout, rows: body.rows, columns, notes: [] }, chosen, progress);
  if (looksLikeMatrix(table)) return { ...table, notes };
  if (body.shortRow && grid.format.separator === ' ') {
    throw new InputError(
      `Line ${body.shortRow.line} has ${counted(body.shortRow.cells.length, 'field')} but the table has ` +
        `${counted(names.length, 'column')}. With blanks as the separator, write NA in every empty cell.`,
    );
  }
  const layoutNotes = line === 0 && table.format.transpose ? [] : headerNotes(header, grid.place);
  return { ...table, notes: [...notes, ...layoutNotes, ...table.notes, ...body.notes] };
}

function headerNotes({ line, extraLines }: Header, place: Table['place']): Note[] {
  if (line === 0) {
    const message = 'No row of column names is used, so the columns are numbered. Set the header row if there is one.';
    return [{ code: 'no-header', message, columns: [] }];
  }
  if (extraLines.length === 0) return [];
  const message = `${PLACES[place]} ${extraLines[0]} is read as the columns' labels, not as data.`;
  return [{ code: 'label-row', message, columns: [] }];
}
