import { MatrixSource } from '../core/matrix-source';
import { resultOf } from '../formats/result';
import type { Result } from '../formats/result-types';
import { InputError } from '../table/input-error';
import { checkedOptions, OF_FILES, OF_RESAMPLING } from './check-options';
import { type Data, type MatrixLike, namesFor, symmetricOf } from './data';
import type { EstimateOptions, MatrixOptions } from './estimate-options';
import { rowSourceOf, run } from './run';

/** The mixed graph of a table. Its columns are read by the same rules as a file's. */
export function estimate(data: Data, given: EstimateOptions = {}): Result {
  const options = checkedOptions(given, [...OF_FILES, ...OF_RESAMPLING, 'rows']);
  const source = rowSourceOf(data, options);
  return resultOf(run(source, options).analysis, options);
}

/** The graph of a correlation or covariance matrix, or the joint graph of one matrix a group, keyed as in `rows`. */
export function estimateMatrix(
  matrix: MatrixLike | Readonly<Record<string, MatrixLike>>,
  given: MatrixOptions,
): Result {
  const { rows, ...options } = checkedOptions(given, [...OF_FILES, ...OF_RESAMPLING, 'format']);
  if (rows === undefined) throw new InputError('Give the number of rows behind the matrix, as rows.');
  const byGroup = (typeof rows === 'object' ? matrix : { '': matrix }) as Record<string, MatrixLike> | undefined;
  const counts = typeof rows === 'object' ? rows : { '': rows };
  const groups = Object.keys(counts);
  if (!groups.length || Object.keys(byGroup ?? {}).some((group) => !groups.includes(group)))
    throw new InputError('For groups, the matrices and rows must be objects with the same keys.');
  const matrices = groups.map((group) => {
    const values = symmetricOf(byGroup?.[group] ?? [], group ? `The matrix of ${group}` : 'The input');
    return { group, values, names: namesFor(Math.sqrt(values.length), options.names) };
  });
  const source = new MatrixSource(matrices, { format: { decimal: '.' } });
  return resultOf(run(source, options, { matrixRows: Object.values(counts) }).analysis, options);
}
