// What the kernels and their callers must agree on. AssemblyScript compiles this file too.

/** Fixed addresses, above the compiler's static data: starting another thread rewrites that. */
export const JOB_ADDRESS = 65536;
export const ARGUMENTS_ADDRESS = JOB_ADDRESS + 256;
export const TABLES_ADDRESS = JOB_ADDRESS + 1024;
export const HEAP_ADDRESS = 131072;

export enum Job {
  Substitute,
  InvertFactor,
  Gram,
  Product,
  Sandwich32,
  Sandwich64,
  BoxDescend,
  BoxGradient,
  Reflect,
  UpdateAndMultiply,
  Pairs,
  Rank,
  Gather,
}

/** Rows that one task of dense algebra takes. */
export const TASK_ROWS = 16;
/** The width of a sandwich product's panel: eight SIMD registers. */
export const PANEL_BYTES = 128;
/** Eigenvectors that one task reflects. */
export const PANEL_VECTORS = 8;
/** Past this degree, eliminating one more variable costs more than leaving it to the dense core. */
export const MOST_DEGREE = 24;
/** The record of one elimination: a pivot, a degree, and a slope and an index for each neighbour. */
export const STEP_BYTES = 16 + 12 * MOST_DEGREE;
/** The most buckets of one radix pass. */
export const SORT_BUCKETS = 8192;
/** Terms kept of the tetrachoric series: enough up to |ρ| = 0.866. */
export const SERIES_TERMS = 192;
export const MAX_CORRELATION = 0.9999;

/** The square arrays of a box-constrained quadratic, in the order in which they lie in memory. */
export enum BoxArray {
  Point,
  Lower,
  Upper,
  Linear,
  /** Θ M Θ. */
  Product,
  /** M Θ. */
  HalfProduct,
  LastGradient,
  LastMove,
  Count,
}

export enum PairMethod {
  Pearson,
  Polyserial,
  Polychoric,
}

export enum PairOutcome {
  Estimated,
  Constant,
  /** The table has no discordant pair of rows, so its likelihood peaks at +1. */
  Concordant,
  Discordant,
}

/** The 32-bit fields that describe a column to the pair kernels. */
export enum ColumnField {
  /** Standardised values, NaN where missing. */
  Scores,
  Complete,
  /** One byte a row; `Levels` itself marks a missing one. */
  Codes,
  Levels,
  /** Levels + 1 values, from −∞ to ∞. */
  Thresholds,
  Series,
  Count,
}
