import { dateText } from '../table/cell-store';
import { InputError } from '../table/input-error';
import { type Decimal, parsePlain } from '../table/numbers';
import type { Progress } from '../table/raw-table';
import { guessDecimal } from '../table/reading/decimal';
import { type Grid, readGrid, readHeader } from '../table/reading/grid';
import type { Batch } from '../table/reading/records';
import { checkEnoughRows } from '../table/size';
import type { Table } from '../table/table';
import type { ByteSource, Note, TableFormat } from '../table/types';
import { list, quote } from '../table/wording';
import { damaged, wholeOf } from './bytes';
import { readXlsxFile } from './libraries';
import { unpackWorkbook } from './workbook-archive';

const POINT = '.'.charCodeAt(0);
const BATCH_CELLS = 20_000;
/** The share of the progress that is parsing the workbook. */
const PARSING_SHARE = 0.7;

interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly unknown[])[];
  readonly filled: number;
  readonly hidden: boolean;
}

/** Reads one sheet of an .xlsx workbook as a text file's cells are read: titles, label rows and totals included. */
export async function readWorkbook(
  source: ByteSource,
  chosen: Partial<TableFormat>,
  progress: Progress,
): Promise<Table> {
  const sheets = await sheetsOf(wholeOf(source), (fraction) => progress(PARSING_SHARE * fraction));
  const { name, rows } = sheetFor(sheets, chosen.sheet);
  const grid: Grid = {
    format: { sheet: name },
    place: 'row',
    sheets: sheets.map((sheet) => sheet.name),
    batches: (firstLine, decimal) => batchesOf(rows, firstLine, decimal),
  };
  const header = readHeader(grid, 1, chosen.headerRow);
  // Only numbers that were typed as text have a decimal mark.
  const typed = header.data.map(({ line }) => ({
    line,
    cells: rows[line - 1].map((cell) => (typeof cell === 'string' ? cell : '')),
  }));
  const { decimal, note } = chosen.decimal ? { decimal: chosen.decimal } : guessDecimal(typed);
  const notes = [...(chosen.sheet === undefined ? sheetNotes(sheets, name) : []), ...(note ? [note] : [])];
  const table = readGrid(grid, header, { decimal, notes }, chosen, (fraction) =>
    progress(1 - (1 - PARSING_SHARE) * (1 - fraction)),
  );
  checkEnoughRows(table);
  return table;
}

/** The sheets that hold any cells. */
async function sheetsOf(file: Buffer, progress: Progress): Promise<Sheet[]> {
  const { archive, hidden, cells } = unpackWorkbook(file, progress);
  let parsed = 0;
  let abandoned: unknown;
  // The library's only callback, and so the place to report progress and to be abandoned.
  const parseNumber = (text: string): number | string => {
    try {
      if (++parsed % BATCH_CELLS === 0) progress(Math.min(1, parsed / cells));
    } catch (reason) {
      throw (abandoned = reason);
    }
    const value = parsePlain(text, POINT) || Number(text);
    return Number.isFinite(value) ? value : text;
  };
  const read = await readXlsxFile(archive, { parseNumber }).catch((error) => {
    throw abandoned ?? damaged('workbook', error);
  });
  return read
    .map(({ sheet: name, data: rows = [] }, k) => {
      let filled = 0;
      for (const row of rows) for (const cell of row) if (cell !== null) filled++;
      return { name, rows, filled, hidden: hidden[k] };
    })
    .filter(({ filled }) => filled > 0);
}

/** The sheet of that name, or else the fullest that is on show. */
function sheetFor(sheets: readonly Sheet[], wanted?: string): Sheet {
  if (sheets.length === 0) throw new InputError('The workbook is empty.');
  if (wanted === undefined) return sheets.toSorted((a, b) => +a.hidden - +b.hidden || b.filled - a.filled)[0];
  const keyOf = (name: string): string => name.trim().normalize().toLowerCase();
  const sheet = sheets.find(({ name }) => name === wanted) ?? sheets.find(({ name }) => keyOf(name) === keyOf(wanted));
  if (sheet) return sheet;
  const names = list(sheets.map(({ name }) => quote(name)));
  throw new InputError(`The workbook has no sheet ${quote(wanted)} with cells in it. It has ${names}.`);
}

function sheetNotes(sheets: readonly Sheet[], read: string): Note[] {
  const others = sheets.filter(({ name }) => name !== read).map(({ name }) => quote(name));
  const message = `Sheet ${quote(read)} is read, as the fullest on show. The workbook also has ${list(others)}.`;
  return others.length > 0 ? [{ code: 'sheet', message, columns: [] }] : [];
}

function* batchesOf(rows: Sheet['rows'], firstLine: number, decimal: Decimal): Generator<Batch> {
  const textOf = (cell: unknown): string => {
    if (typeof cell === 'number') return decimal === '.' ? String(cell) : String(cell).replace('.', ',');
    return cell instanceof Date ? dateText(cell) : String(cell ?? '');
  };
  const step = Math.ceil(BATCH_CELLS / rows[0].length);
  for (let start = firstLine - 1; start < rows.length; start += step) {
    const batch = rows
      .slice(start, start + step)
      .map((cells, k) => ({ cells: cells.map(textOf), line: start + k + 1 }));
    yield { rows: batch, fraction: (start + batch.length) / rows.length };
  }
}
