import { finishStores } from './cell-store';
import { InputError } from './input-error';
import { LIMITS, MIN_ROWS } from './limits';
import { looksLikeMatrix } from './matrix';
import { nameColumns, tidyName } from './names';
import type { Decimal } from './numbers';
import { readBody } from './reading/body';
import { guessDecimal, needsOtherMark, otherMark } from './reading/decimal';
import { findHeader, type Header } from './reading/header';
import { checkLength } from './reading/length';
import { batchesOf } from './reading/records';
import { findSeparator, sampleOf } from './reading/separator';
import { openText, type TextFile } from './reading/text';
import { checkBytes, checkEnoughRows, checkShape } from './size';
import type { Cells, Table } from './table';
import type { ByteSource, Note, TableFormat } from './types';
import { counted } from './wording';

/** The share of the progress that is reading; the rest is sorting the columns. */
const READING_SHARE = 0.8;

/** Reads a delimited text file, guessing whatever `format` leaves open. A throw from `progress` abandons it. */
export function readTable(
  source: ByteSource,
  format: Partial<TableFormat> = {},
  progress: (fraction: number) => void = () => {},
): Table {
  checkBytes(source.size);
  const file = openText(source);
  const { separator, firstLine } = findSeparator(file, format);
  const header = readHeader(file, separator, firstLine, format.headerRow);
  checkShape(0, header.names.length);
  if (source.size > LIMITS.rows) checkLength(file, header.names.length);

  const read = (decimal: Decimal, notes: readonly Note[]): Table =>
    readColumns(file, header, { separator, decimal, headerRow: header.line }, notes, progress);
  const { decimal, note } = format.decimal ? { decimal: format.decimal } : guessDecimal(header.data, separator);
  let table = read(decimal, note ? [note] : []);
  if (!format.decimal && needsOtherMark(table)) table = read(otherMark(decimal), []);
  checkEnoughRows(table);
  return table;
}

function readHeader(file: TextFile, separator: string, firstLine: number, chosen?: number): Header {
  if (chosen !== undefined && !(Number.isInteger(chosen) && chosen >= 0)) {
    throw new InputError(`The header row must be a line number, or 0 for none, not ${chosen}.`);
  }
  const sample = sampleOf(file, separator, chosen || firstLine);
  if (sample.length === 0) {
    for (const { fault } of batchesOf(file, separator, chosen || firstLine)) if (fault) throw fault;
  }
  if (chosen && sample[0]?.line !== chosen) {
    throw new InputError(`Line ${chosen} has no column names. Choose another header row.`);
  }
  if (sample.length === 0) throw new InputError(`The file is empty; at least ${MIN_ROWS} rows of data are needed.`);
  return findHeader(sample, chosen);
}

function readColumns(
  file: TextFile,
  header: Header,
  format: TableFormat,
  notes: readonly Note[],
  progress: (fraction: number) => void,
): Table {
  const batches = batchesOf(file, format.separator, header.line || header.data[0].line);
  const body = readBody(batches, header, format, (fraction) => progress(READING_SHARE * fraction));
  const naming = nameColumns(header.names.map((name, position) => name.trim() || (header.labels[position] ?? '')));
  const columns = finishStores(body.stores, body.rows, (fraction) => progress(1 - (1 - READING_SHARE) * (1 - fraction)))
    .map((stored, position): Cells => {
      const cells = { ...naming.names[position], position, ...stored };
      const label = tidyName(header.labels[position] ?? '');
      return label && label !== cells.name ? { ...cells, label } : cells;
    })
    .filter(({ named, numbers, texts }) => named || numbers.length + texts.length > 0);

  const table: Table = { format, rows: body.rows, columns, place: 'line', notes };
  if (looksLikeMatrix(table)) return table;
  if (body.shortRow && format.separator === ' ') {
    throw new InputError(
      `Line ${body.shortRow.line} has ${counted(body.shortRow.cells.length, 'field')} but the table has ` +
        `${counted(header.names.length, 'column')}. With blanks as the separator, write NA in every empty cell.`,
    );
  }
  return { ...table, notes: [...notes, ...headerNotes(header), ...naming.notes, ...body.notes] };
}

function headerNotes({ line, extraLines }: Header): Note[] {
  if (line === 0) {
    const message = 'No row of column names is used, so the columns are numbered. Set the header row if there is one.';
    return [{ code: 'no-header', message, columns: [] }];
  }
  if (extraLines.length === 0) return [];
  return [
    { code: 'label-row', message: `Line ${extraLines[0]} is read as the columns' labels, not as data.`, columns: [] },
  ];
}
