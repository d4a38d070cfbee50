import type { Note, Variable } from '../table/types';
import type { Description } from './descriptives';

/** One group's graph. The precision matrix is Θ_ii = diagonal[i], Θ_ij = −weight · √(Θ_ii Θ_jj). */
export interface Network {
  /** Each edge as i · d + j with i < j, ascending; d is `diagonal.length`. */
  readonly pairs: Int32Array;
  /** Partial correlations, one a pair; at a nominal variable, the first partial canonical correlation. */
  readonly weights: Float64Array;
  readonly diagonal: Float64Array;
  /** The share of each variable's latent variance that the others explain. */
  readonly predictability: Float64Array;
}

/** All that selection reads of a point. */
export interface ScoredPoint {
  readonly converged: true;
  readonly lambda: number;
  /** Pairs that are an edge in any group. */
  readonly edges: number;
  /** n (tr SΘ − log det Θ), summed over groups. eBIC = deviance + (ln n + 4γ ln d) · size. */
  readonly deviance: number;
  readonly size: number;
}

export interface FittedPoint extends ScoredPoint {
  /** One a group; one in all without groups. */
  readonly networks: readonly Network[];
}

export interface FailedPoint {
  readonly converged: false;
  readonly lambda: number;
}

export type PathPoint = FittedPoint | FailedPoint;
export type PathScore = ScoredPoint | FailedPoint;

export interface Group {
  /** Empty without groups. */
  readonly name: string;
  readonly rows: number;
  /**
   * S, after any repair and given any covariates: d × d, row by row. It is NaN for a pair that has no estimate, and at a
   * nominal variable it is the first canonical correlation, which has no sign.
   */
  readonly correlation: Float64Array;
  /** The largest change that repair made to a correlation; 0 when none was needed. */
  readonly repair: number;
}

/** What the calibrated score knows of all the pairs that could be an edge. */
export interface Guard {
  readonly falseDiscoveryRate: number;
  readonly pairs: number;
  /** The graph of all those pairs, with the deviance that chance alone gives one of size 1. Absent with no more rows than dimensions. */
  readonly saturated?: { readonly deviance: number; readonly size: number; readonly chance: number };
}

/** The outcome of fitting. It holds no γ, so a new γ only needs selection. */
export interface Estimate {
  readonly rows: number;
  /** The n in eBIC. */
  readonly sampleSize: number;
  /** Empty cells among the rows and variables used. */
  readonly missingCells: number;
  readonly variables: readonly Variable[];
  /** Held fixed, and no part of any network. */
  readonly covariates: readonly Variable[];
  /** Present when rows are clustered: the column that says so, and the clusters among the rows used. */
  readonly clusters?: { readonly column: string; readonly count: number };
  /** Of the variables and covariates. A matrix has none, and nor has an analysis that release 0.1.0 saved. */
  readonly descriptives?: readonly Description[];
  /** Present under the calibrated score. */
  readonly guard?: Guard;
  readonly groups: readonly Group[];
  readonly notes: readonly Note[];
  /** Every λ, largest first. After an early stop `path` covers only the first ones. */
  readonly grid: readonly number[];
  readonly path: readonly PathPoint[];
}

export type Stage = 'reading' | 'correlating' | 'repairing' | 'fitting';

/** Hears of a run as it goes. Throwing from any of these abandons the run. */
export interface Observer {
  progress?(stage: Stage, fraction: number): void;
  /** The correlations are ready; the path is still empty. */
  started?(estimate: Estimate): void;
  point?(point: PathPoint): void;
}

export type Estimator = 'spearman-sine' | 'rank-polyserial' | 'polyserial' | 'polychoric' | 'spearman' | 'pearson';

/** Thresholds and ρ estimated together, with standard errors. */
export interface FullPolychoric {
  readonly rho: number;
  readonly standardError: number;
  readonly rowThresholds: readonly number[];
  readonly columnThresholds: readonly number[];
  readonly rowThresholdErrors: readonly number[];
  readonly columnThresholdErrors: readonly number[];
}

export interface CategoryPosition {
  readonly level: string;
  readonly rows: number;
  /** The mean normal score of the other variable, in standard deviations from that of all shared rows. */
  readonly position: number;
}

/** What the rows that have both variables show. */
export interface PairEvidence {
  /** When neither is continuous: the levels seen on the shared rows, and rows a cell. */
  readonly table?: {
    readonly rowLevels: readonly string[];
    readonly columnLevels: readonly string[];
    readonly counts: readonly (readonly number[])[];
    /** When either is nominal: each count less what independence expects, in standard errors. */
    readonly residuals?: readonly (readonly number[])[];
  };
  /** For other pairs: up to 2,000 of the rows. An ordinal or nominal value is its index in `levels`. */
  readonly points?: { readonly x: readonly number[]; readonly y: readonly number[] };
  /** When just one is continuous: its quartiles in each level of the other. */
  readonly strips?: readonly {
    readonly level: string;
    readonly rows: number;
    readonly lower: number;
    readonly median: number;
    readonly upper: number;
  }[];
  /** When just one is nominal: its categories, the highest on the other variable first. */
  readonly categories?: readonly CategoryPosition[];
}

/** One pair of variables in depth. Plain JSON. */
export interface PairDetail extends PairEvidence {
  readonly variables: readonly [Variable, Variable];
  readonly group: string;
  /** Absent when rows are pooled. Otherwise an ordered variable's values are its scores at this level, and between, a row is a cluster. */
  readonly level?: 'within' | 'between';
  /** With a nominal variable, the first canonical correlation, which has no sign. */
  readonly estimator: Estimator | 'canonical';
  readonly sharedRows: number;
  /** The pair's own estimate, before any repair; null when it cannot be estimated. */
  readonly correlation: number | null;
  readonly notes: readonly Note[];
  /** Absent, with a note, when the likelihood has no interior maximum. */
  readonly fullML?: FullPolychoric;
}
