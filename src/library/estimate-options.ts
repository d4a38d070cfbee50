import type { OptionInput } from '../core/options';
import type { EdgeWeight } from '../core/settings';
import type { ColumnChoice, RowCondition, TableFormat } from '../table/types';
import type { Display } from '../workflow/display';
import type { ExportOptions } from '../workflow/finishing';

/** Every model option, a preset, and these. */
export interface EstimateOptions extends OptionInput {
  /** The names of a matrix's columns; V1, V2, … unless given. */
  readonly names?: readonly string[];
  /** Whether the variables are in rows, and how many of the most variable to keep. */
  readonly format?: Pick<TableFormat, 'transpose' | 'mostVariable'>;
  /** Use just these columns, even those that would be left out automatically. */
  readonly columns?: readonly string[];
  readonly exclude?: readonly string[];
  /** Kinds, level orders, yes/no indicators and missing codes, column by column. */
  readonly choices?: readonly ColumnChoice[];
  /** The column whose values split the rows into groups. */
  readonly group?: string | null;
  /** Covariates: held fixed, and not drawn. */
  readonly adjust?: readonly string[];
  /** The column that marks rows of one person or place. `findClusters: false` says that there is none. */
  readonly cluster?: string | null;
  /** Use only the rows that meet all of these. */
  readonly where?: readonly RowCondition[];
  readonly edgeWeights?: readonly EdgeWeight[];
  /** The members of each community, by its name. The other variables keep their detected one. */
  readonly communities?: Readonly<Record<string, readonly string[]>>;
  /** Also list the pairs whose plain correlation reaches this, as `correlationEdges`. */
  readonly correlationThreshold?: number;
  /** Add `correlation` and `precision` to the result. */
  readonly matrices?: boolean;
  /** List these variables' direct links, and what is linked to them only through others. */
  readonly links?: readonly string[];
  /** The result is the same on any number. */
  readonly threads?: number;
}

export interface MatrixOptions extends Omit<
  EstimateOptions,
  'group' | 'adjust' | 'cluster' | 'where' | 'choices' | 'format'
> {
  /** The rows behind the matrix, or behind each group's. */
  readonly rows: number | Readonly<Record<string, number>>;
}

export interface OutputOptions extends ExportOptions, Pick<EstimateOptions, 'matrices' | 'links'> {
  /** Bootstrap difference tests, each of two variables (two names) or of two edges (four names). */
  readonly differences?: readonly (readonly string[])[];
  /** How figures are drawn. */
  readonly display?: Display;
}

export interface ShowOptions extends OutputOptions {
  /** Add the methods text with its references to the result, as `methods`. */
  readonly methods?: boolean;
}

/** For a saved analysis, an option that is absent keeps its saved value. */
export interface FileOptions extends Omit<EstimateOptions, 'names'>, OutputOptions {
  /** The point of the path to report, from 0, in place of the eBIC minimum. */
  readonly point?: number | 'best';
  /** Write the analysis, with its edge and node tables, beside the data. */
  readonly save?: boolean;
  /** How to read the file, in place of what would be guessed. */
  readonly format?: Partial<TableFormat>;
  /** The file is a correlation or covariance matrix from this many rows. */
  readonly matrixRows?: number;
}

export interface ResamplingOptions extends Pick<OutputOptions, 'differences'> {
  /** How many resamples of rows, for edge intervals. */
  readonly bootstrap?: number;
  /** How many case-dropping subsamples, for CS coefficients. */
  readonly stability?: number;
  /** How many permutations, for the test of two groups; true for enough that an edge can pass Holm's adjustment. */
  readonly compare?: number | true;
  /** The groups to compare; the first two unless given. */
  readonly compareGroups?: readonly [string, string];
  /** 1 unless given. */
  readonly seed?: number;
  readonly onProgress?: (progress: { kind: string; done: number; requested: number }) => void;
  /** Aborting keeps the replicates that are done. */
  readonly signal?: AbortSignal;
}

export interface ResampleOptions extends EstimateOptions, ResamplingOptions {}

export interface ResampleFileOptions extends FileOptions, ResamplingOptions {}
