import Papa from 'papaparse';
import { InputError } from '../input-error';
import { checkShape } from '../size';
import type { TextFile } from './text';

/** Far above the widest table allowed; it stops an unclosed quote from swallowing a large file. */
const LONGEST_RECORD = 2 ** 23;
const SAMPLE_ROWS = 200;
const SAMPLE_CELLS = 4000;
const FEWEST_SAMPLE_ROWS = 12;

export interface Row {
  readonly cells: readonly string[];
  /** The line on which it starts, from 1. */
  readonly line: number;
}

export interface Batch {
  readonly rows: readonly Row[];
  readonly fraction: number;
  /** A fault in the quoting, just after these rows. The caller decides whether it matters. */
  readonly fault?: InputError;
}

/** Splits the file into fields, a chunk at a time, from a given line on. */
export function* batchesOf(file: TextFile, separator: string, firstLine: number = 1): Generator<Batch> {
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  const tidy = tidierFor(separator);
  let pending = '';
  let line = 1;
  let width = 0;
  for (const { text, fraction } of file()) {
    pending += fraction < 1 ? text : `${text}\n`;
    for (let end; line < firstLine && (end = pending.indexOf('\n')) >= 0; line++) pending = pending.slice(end + 1);

    const end = pending.lastIndexOf('\n') + 1;
    const lines = tidy(pending.slice(0, end));
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(lines, 0, true);
    const open = lines.slice(meta.cursor);
    pending = open + pending.slice(end);

    const quoted = lines.includes('"');
    const doubtful = new Set(errors.map(({ row = 0 }) => row));
    const broken = [...doubtful].find((row) => !holdsBareQuotes(data[row], data[row - 1]?.length ?? width));
    width = data.at(-1)?.length ?? width;
    const rows = data.slice(0, broken).map((cells) => {
      const row = { cells, line: line++ };
      if (quoted) for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
      return row;
    });
    const tooLong = pending.length > LONGEST_RECORD;
    if (broken !== undefined || (open && (tooLong || fraction === 1))) {
      return yield { rows, fraction, fault: unclosedQuote(line) };
    }
    if (tooLong)
      throw new InputError(`Line ${line} is too long to be a row of a table. Check that this is a CSV file.`);
    yield { rows, fraction };
  }
}

/**
 * LimeSurvey leaves the quotes inside a quoted field single. They are text if the row has as many fields as the one
 * before it and no such field runs over a line end, since a quote that is not closed would swallow one or the other.
 */
function holdsBareQuotes(cells: readonly string[] | undefined, width: number): boolean {
  return width > 1 && cells?.length === width && !cells.some((cell) => cell.includes('"') && cell.includes('\n'));
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}

/** The first rows that are not blank: enough to judge the layout by, and fewer of a wide table. */
export function sampleOf(batches: Iterable<Batch>, separator?: string): Row[] {
  const sample: Row[] = [];
  let cells = 0;
  for (const { rows } of batches) {
    for (const row of rows) {
      if (isBlank(row.cells) || isRemark(row.cells)) continue;
      if (separator !== ' ') checkShape(0, row.cells.length);
      sample.push(row);
      cells += row.cells.length;
      if (sample.length >= (cells > SAMPLE_CELLS ? FEWEST_SAMPLE_ROWS : SAMPLE_ROWS)) return sample;
    }
  }
  return sample;
}

/** A "# comment", a Markdown fence, the last line of a GEO series matrix or a rule of dashes. */
export function isRemark(cells: readonly string[]): boolean {
  if (cells.length === 1 && /^#|^```|^!series_matrix_table_end/.test(cells[0])) return true;
  return /-{3}|={3}/.test(cells[0] || (cells[1] ?? '')) && cells.every((cell) => /^[-=+:|\s]*$/.test(cell));
}

/** Rewrites what Papa Parse has no setting for: runs of blanks, R's \" and blanks before an opening quote. */
function tidierFor(separator: string): (lines: string) => string {
  if (separator === ' ') {
    return (lines) =>
      lines.replace(/"[^"\\]*(?:\\[^][^"\\]*)*"?|^[ \t]+|[ \t]+$|([ \t]{2,}|\t)/gm, (match, run?: string) =>
        match[0] === '"' ? match.replaceAll('\\"', '""') : run ? ' ' : '',
      );
  }
  const padded = new RegExp(`"[^"]*"|(\\u{${separator.charCodeAt(0).toString(16)}}) +(?=")`, 'gu');
  return (lines) => (lines.includes(' "') ? lines.replace(padded, (match, mark?: string) => mark ?? match) : lines);
}

function unclosedQuote(line: number): InputError {
  return new InputError(
    `A quote (") that opens in the row on line ${line} is not closed at the end of its field. ` +
      'Close it or remove it; a quote inside a quoted field is written twice.',
  );
}
