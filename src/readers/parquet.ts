import type { ColumnData, ColumnMetaData, FileMetaData, RowGroup, SchemaTree } from 'hyparquet';
import { sum } from '../aggregates';
import type { Scalar } from '../table/cell-store';
import { InputError } from '../table/input-error';
import { LIMITS } from '../table/limits';
import { finishTable, type Progress, type RawColumn, READING_SHARE, storesFor } from '../table/raw-table';
import { checkBytes, checkEnoughRows } from '../table/size';
import type { Table } from '../table/table';
import type { ByteSource, Note, TableFormat } from '../table/types';
import { list, quote } from '../table/wording';
import { orderedFields } from './arrow-schema';
import { damaged } from './bytes';
import { parquetHeader, parquetMetadataAsync, parquetRead, parquetSchema, readPage } from './libraries';
import { checkPages, compressors, openChunk } from './parquet-pages';

/** Cells that are decoded at once. */
const BATCH_CELLS = 2_000_000;
/** What pandas calls an index that has no name. */
const UNNAMED_INDEX = /^__index_level_\d+__$/;
const INDEX = { aside: 'The index of a pandas data frame.' };

/** Reads the plain columns of a Parquet file, and the order of any that pandas or R saved as ordered categories. */
export async function readParquet(
  source: ByteSource,
  chosen: Partial<TableFormat>,
  progress: Progress,
): Promise<Table> {
  const file = {
    byteLength: source.size,
    slice: (start: number, end: number = source.size) => new Uint8Array(source.read(start, end - start)).buffer,
  };
  const { metadata, fields, counts, ordered } = await decoding(async () => {
    const metadata = await parquetMetadataAsync(file, { geoparquet: false });
    const counts = metadata.row_groups.map(({ num_rows }) => Number(num_rows));
    if (counts.some((count) => !(count >= 0)) || sum(counts) !== Number(metadata.num_rows))
      throw new Error('its row counts disagree');
    const chunks = metadata.row_groups.flatMap(({ columns }) => columns);
    if (chunks.some((chunk) => chunk.crypto_metadata))
      throw new InputError(
        'This Parquet file has encrypted columns. Save a copy without encryption, and use that file.',
      );
    checkBytes(sum(chunks.map(({ meta_data }) => Number(meta_data?.total_uncompressed_size))), 'Unpacked, the file');
    const schema = metadata.key_value_metadata?.find(({ key }) => key === 'ARROW:schema')?.value;
    return {
      metadata,
      fields: parquetSchema(metadata).children,
      counts,
      ordered: new Set(schema ? orderedFields(schema) : []),
    };
  });

  const plain = fields.filter(isPlain);
  const names = plain.map(({ element }) => element.name);
  if (new Set(names).size < names.length)
    throw new InputError('Some columns of this Parquet file share a name. Rename them.');
  const required = new Set(names.filter((_, k) => plain[k].element.repetition_type === 'REQUIRED'));
  const floats = new Set(names.filter((_, k) => plain[k].element.type === 'FLOAT'));
  const rows = sum(counts);
  const decimal = chosen.decimal ?? '.';
  const stores = storesFor(names, rows, decimal, chosen);
  const storeOf = new Map(names.map((name, k) => [name, stores[k]]));
  let rowStart = 0;
  for (const group of metadata.row_groups.filter(({ num_rows }) => num_rows > 0)) {
    const count = Number(group.num_rows);
    const step = Math.ceil(BATCH_CELLS / count);
    for (let first = 0; first < names.length; first += step) {
      progress((READING_SHARE * (rowStart + (count * first) / names.length)) / rows);
      const columns = names.slice(first, first + step);
      const chunks: ColumnData[] = [];
      await decoding(async () => {
        for (const chunk of chunksOf(group, columns))
          checkPages(source, chunk, count, !required.has(chunk.path_in_schema[0]));
        const range = { columns, rowStart, rowEnd: rowStart + count };
        await parquetRead({ file, metadata, compressors, ...range, onChunk: (chunk) => chunks.push(chunk) });
        if (sum(chunks.map(({ columnData }) => columnData.length)) !== count * columns.length)
          throw new Error('a column has the wrong number of rows');
      });
      for (const { columnName, columnData, rowStart: start } of chunks) {
        const store = storeOf.get(columnName);
        const values = (
          floats.has(columnName) ? Array.from(columnData as ArrayLike<number | null>, asTyped) : columnData
        ) as ArrayLike<Scalar>;
        for (let k = 0; k < values.length; k++) store?.setValue(start + k, values[k], start + k + 1);
      }
    }
    rowStart += count;
  }

  const columns: RawColumn[] = [];
  for (const [k, name] of names.entries()) {
    const levels = ordered.has(name) ? await decoding(async () => categoriesOf(source, metadata, plain[k])) : undefined;
    const declared = levels && ({ levels, measure: 'ordinal' } as const);
    columns.push({ name, store: stores[k], declared: UNNAMED_INDEX.test(name) ? INDEX : declared });
  }
  const notes = nestedNotes(fields.filter((field) => !isPlain(field)).map(({ element }) => element.name));
  const table = finishTable({ format: { decimal }, rows, columns, place: 'row', notes }, chosen, progress);
  checkEnoughRows(table);
  return table;
}

function decoding<T>(decode: () => Promise<T>): Promise<T> {
  return decode().catch((error) => {
    throw damaged('Parquet file', error);
  });
}

/** A 32-bit float holds 0.1 as 0.100000001…. Where seven digits give the same float, they are what was typed. */
function asTyped(value: number | null): number | null {
  if (!value) return value;
  const scale = 10 ** Math.max(0, 6 - Math.floor(Math.log10(Math.abs(value))));
  const rounded = Math.round(value * scale) / scale;
  return Math.fround(rounded) === value ? rounded : value;
}

function isPlain({ children, element }: SchemaTree): boolean {
  return children.length === 0 && element.repetition_type !== 'REPEATED';
}

function chunksOf({ columns }: RowGroup, names: readonly string[]): ColumnMetaData[] {
  const wanted = new Set(names);
  return columns.flatMap(({ meta_data: chunk }) => (chunk && wanted.has(chunk.path_in_schema[0]) ? chunk : []));
}

/** Arrow writes the categories, in their order, as the dictionary page of each chunk of the column. */
function categoriesOf(source: ByteSource, metadata: FileMetaData, field: SchemaTree): string[] | undefined {
  const orders = metadata.row_groups.map((group) => {
    const chunk = chunksOf(group, [field.element.name]).at(0);
    if (!chunk?.dictionary_page_offset || chunk.type !== 'BYTE_ARRAY') return [];
    const reader = openChunk(source, chunk);
    const decoder = { type: chunk.type, element: field.element, codec: chunk.codec, compressors };
    const { data = [] } = readPage(
      reader,
      parquetHeader(reader),
      decoder as Parameters<typeof readPage>[2],
      undefined,
      0,
    );
    return Array.from(data as Uint8Array[], (text) => Buffer.from(text).toString().trim());
  });
  // Dictionaries that differ were made as the rows came, and say nothing of the order.
  const [order = []] = orders;
  const agreed = orders.every((other) => other.join('\n') === order.join('\n'));
  return agreed && order.length > 0 && order.length <= LIMITS.levels ? order : undefined;
}

function nestedNotes(names: readonly string[]): Note[] {
  const message = `Columns of lists or records are not read: ${list(names.map(quote))}.`;
  return names.length > 0 ? [{ code: 'nested-columns', message, columns: [] }] : [];
}
