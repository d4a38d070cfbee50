import { marginOf, moments, sampleDeviation } from '../core/correlation/margin';
import { pairNotes, repairNotes } from '../core/correlation/notes';
import { matrixRows } from '../core/network/edges';
import { prepareNodes } from '../core/nodes';
import { type Options, resolveOptions } from '../core/options';
import { splitRows, takeRows } from '../core/row-sets';
import { Sampler } from '../core/sampler';
import type { Column, Kind, Note } from '../table/types';
import { useTeam } from '../workers/team';
import { threadCount } from '../workers/threads';
import { columnsOf, type Data } from './data';
import { numericColumns } from './numeric-column';

export interface CorrelationOptions extends Partial<
  Pick<Options, 'levelThreshold' | 'missing' | 'correlation' | 'tiedAsOrdinal'>
> {
  /** The names of a matrix's columns. */
  readonly names?: readonly string[];
  /** How to repair the matrix, if at all; true means as `estimate` does. Latent matrices are repaired unless told not to be. */
  readonly repair?: boolean | Options['repair'];
  readonly threads?: number;
}

export interface NamedMatrix {
  readonly names: string[];
  readonly kinds: Kind[];
  readonly rows: number;
  readonly matrix: number[][];
  readonly notes: Note[];
}

type NumericData = Data<number | null | undefined>;
type EmpiricalOptions = Omit<CorrelationOptions, 'correlation' | 'levelThreshold' | 'tiedAsOrdinal'>;

/** S: each pair by the estimator for its kinds. */
export function latentCorrelation(data: NumericData, options: CorrelationOptions = {}): NamedMatrix {
  return matrixOf(data, options, () => 1);
}

/** S scaled by the standard deviations of the continuous columns. An ordinal column's latent variance is 1. */
export function latentCovariance(data: NumericData, options: CorrelationOptions = {}): NamedMatrix {
  return matrixOf(data, options, (column) => (column.kind === 'ordinal' ? 1 : deviation(column)));
}

/** Pearson's r of the values as they are. */
export function empiricalCorrelation(data: NumericData, options: EmpiricalOptions = {}): NamedMatrix {
  return matrixOf(data, asPearson(options), () => 1);
}

/** Pearson's r scaled by the standard deviations, with divisor n − 1. */
export function empiricalCovariance(data: NumericData, options: EmpiricalOptions = {}): NamedMatrix {
  return matrixOf(data, asPearson(options), deviation);
}

function asPearson({ repair = false, ...options }: EmpiricalOptions): CorrelationOptions {
  return { ...options, repair, correlation: 'pearson' };
}

function matrixOf(
  data: NumericData,
  { names, repair = true, threads, ...given }: CorrelationOptions,
  scaleOf: (column: Column) => number,
): NamedMatrix {
  const options = resolveOptions({ ...given, ...(repair !== true && { repair: repair || 'floor' }) });
  useTeam(threadCount(threads));
  const all = numericColumns(columnsOf(data, names), () => options.levelThreshold);
  const { sets, notes } = splitRows({ rows: all[0]?.codes.length ?? 0, columns: all, covariates: [] }, options.missing);
  const columns = all.map((column) => takeRows(column, sets[0].rows));
  const nodes = prepareNodes({ columns: all, covariates: [], sets }, options);
  const sample = new Sampler(sets[0]).sample(nodes, options);
  const columnNames = columns.map(({ name }) => name);
  const scales = columns.map(scaleOf);
  return {
    names: columnNames,
    kinds: columns.map(({ kind }) => kind),
    rows: sets[0].rows.length,
    matrix: matrixRows(repair ? sample.correlation : sample.unrepaired).map((row, i) =>
      row.map((value, j) => value * (scales[i] * scales[j])),
    ),
    notes: [
      ...notes,
      ...nodes.notes,
      ...pairNotes(columnNames, sample.states, ''),
      ...(repair ? repairNotes(sample, columnNames, nodes.map) : []),
    ],
  };
}

function deviation(column: Column): number {
  const margin = marginOf(column);
  return sampleDeviation(margin, moments(margin, column.values).spread);
}
