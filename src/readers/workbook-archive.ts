import { crc32 } from 'node:zlib';
import type { ZipInputFile } from 'fflate';
import { sum } from '../aggregates';
import { InputError } from '../table/input-error';
import { LIMITS } from '../table/limits';
import type { Progress } from '../table/raw-table';
import { counted } from '../wording';
import { bufferOf, damaged } from './bytes';
import { unzipSync, Zip } from './libraries';

const WORKBOOK_PART = 'xl/workbook.xml';
const XML_PART = /\.(?:xml|rels)$/;
/** Parts on which no cell's value depends. A pivot table's cache can be as large as its sheet. */
const UNUSED_PART = /^(?:docProps|customXml|xl\/(?:pivot\w+|externalLinks|drawings|charts|theme))\/|^xl\/calcChain/;

const ATTRIBUTES = '[^<>/]{0,300}';
/**
 * The address of a row or a cell, and the slash that closes an empty cell. A plain value that another follows cannot be
 * the last of its row, so it is passed over, and a full row gives two matches.
 */
const ADDRESS = new RegExp(
  String.raw`\sr=["']([A-Z]*)(\d+)["'](?!${ATTRIBUTES}><v>[^<]*</v></c><c ${ATTRIBUTES}>)${ATTRIBUTES}(/?)`,
  'g',
);

export interface Unpacked {
  /** The parts that hold cells, as a zip archive with no compression: read-excel-file takes only an archive. */
  readonly archive: Buffer;
  /** One for each sheet, in the workbook's order. */
  readonly hidden: readonly boolean[];
  /** The cells that the sheets span. */
  readonly cells: number;
}

/** Inflates a workbook and holds it to its checksums and to the limits, neither of which read-excel-file does. */
export function unpackWorkbook(file: Buffer, progress: Progress): Unpacked {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  let hidden: boolean[] = [];
  let cells = 0;
  for (const name of neededParts(file)) {
    progress(0);
    const part = bufferOf(unzip(file, (entry) => entry.name === name)[name]);
    const crc = crc32(part);
    if (crc !== (checksumOf(file, name) ?? crc)) throw damaged('workbook', `${name} fails its checksum`);
    if (name === WORKBOOK_PART) hidden = hiddenSheets(part.toString('latin1'));
    else if (part.includes('sheetData')) cells += extentOf(part.toString('latin1'));
    if (cells > LIMITS.workbookCells) {
      throw new InputError(
        `The workbook's sheets span more than the limit of ${counted(LIMITS.workbookCells, 'cell')}. ` +
          'Delete any stray cells far from the table, or save the sheet as CSV.',
      );
    }
    const entry: ZipInputFile = { filename: name, size: part.length, crc, compression: 0 };
    zip.add(entry);
    entry.ondata?.(null, part as Uint8Array<ArrayBuffer>, true);
  }
  zip.end();
  return { archive: Buffer.concat(chunks), hidden, cells };
}

function unzip(
  file: Buffer,
  filter: (entry: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(file, { filter });
  } catch (error) {
    throw damaged('workbook or zip archive', error);
  }
}

/** From the zip directory alone, so that a workbook that is too large is refused before any of it is inflated. */
function neededParts(file: Buffer): string[] {
  const sizes = new Map<string, number>();
  unzip(file, ({ name, originalSize }) => {
    sizes.set(name, originalSize);
    return false;
  });
  if (!sizes.has(WORKBOOK_PART)) throw notWorkbook(sizes);
  const parts = [...sizes].filter(([name]) => XML_PART.test(name) && !UNUSED_PART.test(name));
  const bytes = sum(parts.map(([, size]) => size));
  if (bytes > LIMITS.workbookBytes) {
    const [size, limit] = [bytes, LIMITS.workbookBytes].map((count) => Math.ceil(count / 2 ** 20));
    throw new InputError(`Unpacked, the workbook has ${size} MB and the limit is ${limit} MB. Save the sheet as CSV.`);
  }
  return parts.map(([name]) => name);
}

function notWorkbook(entries: ReadonlyMap<string, number>): InputError {
  const other = entries.has('xl/workbook.bin') ? 'binary (.xlsb)' : entries.has('content.xml') ? 'OpenDocument' : '';
  return new InputError(
    other
      ? `This is a workbook in the ${other} format, which cannot be read. Save it as .xlsx or CSV, and use that file.`
      : 'This is a zip archive, not a workbook. Unpack it, and use the table inside.',
  );
}

/** From the entry's record in the zip directory, which fflate reads but does not check the data against. */
function checksumOf(file: Buffer, name: string): number | undefined {
  const [CHECKSUM_AT, NAME_AT] = [16, 46];
  for (let at = file.length; (at = file.lastIndexOf(name, at - 1)) > NAME_AT;) {
    const record = file.subarray(at - NAME_AT);
    if (record.toString('latin1', 0, 4) === 'PK\x01\x02') return record.readUInt32LE(CHECKSUM_AT);
  }
  return undefined;
}

function hiddenSheets(xml: string): boolean[] {
  const tags = xml.match(/<(?:\w+:)?sheet\s[^<]*/g) ?? [];
  return tags.map((tag) => /\sstate=["'](?:hidden|veryHidden)["']/.test(tag));
}

/** Rows × columns, as far as the last row and the last column that is not empty. read-excel-file fills in all of them. */
function extentOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, row, isEmpty] of xml.matchAll(ADDRESS)) {
    rows = Math.max(rows, Number(row));
    if (!isEmpty) columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

/** 1 for "A", 27 for "AA". */
function columnNumber(letters: string): number {
  let number = 0;
  for (let at = 0; at < letters.length; at++) number = 26 * number + letters.charCodeAt(at) - 64;
  return number;
}
