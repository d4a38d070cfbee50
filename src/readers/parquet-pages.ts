// hyparquet trusts every size in a page and ignores its checksum, so one changed byte can make it fill the memory.
import { crc32 } from 'node:zlib';
import type { ColumnMetaData, Compressors, DataReader } from 'hyparquet';
import { LIMITS } from '../table/limits';
import type { ByteSource } from '../table/types';
import { compressors as codecs, decompressPage, parquetHeader, readVarInt } from './libraries';

type PageHeader = ReturnType<typeof parquetHeader>;

/** The library's LZ4 fails on an empty page, such as the dictionary of a column with no values. */
export const compressors: Compressors = {
  ...codecs,
  LZ4_RAW: (input, length) => (length > 0 && codecs.LZ4_RAW?.(input, length)) || new Uint8Array(0),
};

/** At the first page of a column's chunk. */
export function openChunk(source: ByteSource, chunk: ColumnMetaData): DataReader {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const length = Number(chunk.total_compressed_size);
  if (start < 0 || !isUpTo(length, source.size - start)) throw new Error('a column lies outside the file');
  return readerOf(source.read(start, length));
}

/** Throws unless the pages of a plain column's chunk fit the footer's counts and their own checksums. */
export function checkPages(source: ByteSource, chunk: ColumnMetaData, rows: number, isOptional: boolean): void {
  const reader = openChunk(source, chunk);
  const { buffer, byteOffset, byteLength } = reader.view;
  for (let left = rows; left > 0;) {
    const header = parquetHeader(reader);
    const { compressed_page_size: packedSize, uncompressed_page_size: size, crc } = header;
    const values = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    const fits =
      isUpTo(packedSize, byteLength - reader.offset) &&
      isUpTo(size, LIMITS.bytes) &&
      isUpTo(values, left) &&
      isUpTo(header.data_page_header_v2?.num_nulls ?? 0, values) &&
      isUpTo(header.dictionary_page_header?.num_values ?? 0, 8 * size);
    if (!fits) throw new Error('a page is larger than its column');
    const packed = new Uint8Array(buffer, byteOffset + reader.offset, packedSize);
    if (crc !== undefined && crc >>> 0 !== crc32(packed)) throw new Error('a page fails its checksum');
    checkEncodedValues(packed, header, chunk, isOptional);
    reader.offset += packedSize;
    left -= values;
  }
}

/** Dictionary indexes and booleans are stored in runs. Such pages are small, so unpacking them here too costs little. */
function checkEncodedValues(packed: Uint8Array, header: PageHeader, chunk: ColumnMetaData, isOptional: boolean): void {
  const { data_page_header: v1, data_page_header_v2: v2, uncompressed_page_size: size } = header;
  const { encoding = '', num_values: values = 0 } = v1 ?? v2 ?? {};
  // Which rows have a value is told first, in runs of one bit. Version 2 leaves those uncompressed.
  const levelBytes = v2 ? v2.definition_levels_byte_length + v2.repetition_levels_byte_length : 0;
  if (!isUpTo(levelBytes, packed.length)) throw new Error('a page has a header that is not valid');
  if (v2 && isOptional) checkRuns(packed.subarray(v2.repetition_levels_byte_length), 1, values);
  if (!/^RLE|DICTIONARY$/.test(encoding) || size === levelBytes) return;
  const codec = v2?.is_compressed === false ? 'UNCOMPRESSED' : chunk.codec;
  let page = decompressPage(packed.subarray(levelBytes), size - levelBytes, codec, compressors);
  if (v1 && isOptional) {
    checkRuns(page.subarray(4), 1, values);
    page = page.subarray(4 + readerOf(page).view.getUint32(0, true));
  }
  // Booleans follow their length in bytes, and indexes their width in bits.
  if (chunk.type === 'BOOLEAN') checkRuns(page.subarray(4), 1, values);
  else checkRuns(page.subarray(1), page[0], values);
}

/** Walks Parquet's hybrid encoding: each run is one value repeated, or groups of eight values of `width` bits. */
function checkRuns(bytes: Uint8Array, width: number, values: number): void {
  const reader = readerOf(bytes);
  for (let seen = 0; seen < values && reader.offset < bytes.length;) {
    const head = readVarInt(reader);
    const [isPacked, count] = [head & 1, head >>> 1];
    const length = isPacked ? 8 * count : count;
    // Some writers pad the last run, so it is held only to the limit on any table.
    if (length > LIMITS.rows) throw new Error('a run of values is longer than its column');
    reader.offset += isPacked ? count * width : Math.ceil(width / 8);
    seen += length;
  }
}

function readerOf(bytes: Uint8Array): DataReader {
  return { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 };
}

function isUpTo(count: number, most: number): boolean {
  return count >= 0 && count <= most;
}
