import { InputError } from './input-error';
import { LIMITS } from './limits';
import type { Progress } from './raw-table';
import { guessDecimal, needsOtherMark, otherMark } from './reading/decimal';
import { detectEncoding } from './reading/encoding';
import { type Grid, readGrid, readHeader } from './reading/grid';
import { checkLength } from './reading/length';
import { batchesOf } from './reading/records';
import { findSeparator } from './reading/separator';
import { readSeriesPreamble } from './reading/series-matrix';
import { decoderFor, openText } from './reading/text';
import { checkBytes, checkEnoughRows, checkShape } from './size';
import type { Table } from './table';
import type { ByteSource, TableFormat } from './types';

/** Reads a delimited text file, guessing whatever `chosen` leaves open. A throw from `progress` abandons it. */
export function readTable(source: ByteSource, chosen: Partial<TableFormat> = {}, progress: Progress = () => {}): Table {
  checkBytes(source.size);
  const encoding = chosen.encoding === undefined ? detectEncoding(source) : decoderFor(chosen.encoding).encoding;
  const file = openText(source, encoding);
  const series = readSeriesPreamble(file);
  const { separator, firstLine } = series ? { ...series, separator: '\t' } : findSeparator(file, chosen);
  const grid: Grid = {
    format: { separator, encoding },
    place: 'line',
    traits: series?.traits,
    batches: (line) => batchesOf(file, separator, line),
  };
  const header = readHeader(grid, firstLine, chosen.headerRow ?? series?.firstLine);
  if (series && header.data.length === 0) {
    throw new InputError(
      'This GEO series matrix holds no values. For sequencing studies, they are in the supplementary files.',
    );
  }
  checkShape(0, header.names.length);
  if (source.size > LIMITS.rows) checkLength(file, header.names.length);

  const { decimal, note } = chosen.decimal ? { decimal: chosen.decimal } : guessDecimal(header.data, separator);
  let table = readGrid(grid, header, { decimal, notes: note ? [note] : [] }, chosen, progress);
  if (!chosen.decimal && needsOtherMark(table)) {
    table = readGrid(grid, header, { decimal: otherMark(decimal), notes: [] }, chosen, progress);
  }
  checkEnoughRows(table);
  return table;
}
