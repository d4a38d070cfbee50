// A bundle of its own (dist/libraries.js), so that only a workbook or a Parquet file pays for loading it.
export { unzipSync, Zip } from 'fflate';
export { parquetMetadataAsync, parquetRead, parquetSchema } from 'hyparquet';
export { compressors } from 'hyparquet-compressors';
export { parquetHeader, readPage } from 'hyparquet/src/column.js';
export { decompressPage } from 'hyparquet/src/datapage.js';
export { readVarInt } from 'hyparquet/src/thrift.js';
export { default as readXlsxFile } from 'read-excel-file/universal';
