import { basename } from 'node:path';
import { MatrixSource } from '../core/matrix-source';
import { RowSource } from '../core/row-source';
import { sourceOf } from '../core/table-source';
import { resultOf } from '../formats/result';
import type { Result } from '../formats/result-types';
import { tableFromValues } from '../table/from-values';
import { readTable } from '../table/read';
import { withBytes } from '../workers/data-source';
import { columnsOf, type Data, type MatrixLike, namesFor, symmetricOf } from './data';
import type { EstimateOptions, FileOptions, MatrixOptions } from './estimate-options';
import { run } from './run';

/** The mixed graph of a table. Its columns are read by the same rules as a file's. */
export function estimate(data: Data, options: EstimateOptions = {}): Result {
  const source = new RowSource(tableFromValues(columnsOf(data, options.names)));
  return resultOf(run(source, options).analysis, options);
}

/** The mixed graph of a delimited text file, as the command line gives it. */
export async function estimateFile(
  path: string,
  { format = {}, matrixRows, ...options }: FileOptions = {},
): Promise<Result> {
  const file = basename(path);
  const table = await withBytes({ file, path }, (bytes) => readTable(bytes, format));
  const base = { table: { format, columns: [] }, matrixRows: matrixRows === undefined ? null : [matrixRows] };
  return resultOf(run(sourceOf([{ file, table }], matrixRows !== undefined), options, base).analysis, options);
}

/** The graph of a correlation or covariance matrix, or the joint graph of one matrix a group, keyed as in `rows`. */
export function estimateMatrix(
  matrix: MatrixLike | Readonly<Record<string, MatrixLike>>,
  { rows, ...options }: MatrixOptions,
): Result {
  const groups = typeof rows === 'object' ? Object.entries(rows) : [['', rows] as const];
  const matrices = groups.map(([group]) => {
    const given = typeof rows === 'object' ? (matrix as Record<string, MatrixLike>)[group] : (matrix as MatrixLike);
    const values = symmetricOf(given ?? [], group ? `The matrix of ${group}` : 'The input');
    return { group, values, names: namesFor(Math.sqrt(values.length), options.names) };
  });
  const source = new MatrixSource(matrices, { separator: ',', decimal: '.', headerRow: 1 });
  return resultOf(run(source, options, { matrixRows: groups.map(([, count]) => count) }).analysis, options);
}
