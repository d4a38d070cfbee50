import { InputError } from '../table/input-error';
import { MIN_ROWS } from '../table/limits';
import { hasEstimate, type Pairwise } from './correlation/pairwise';
import { repairCorrelation, toCorrelation } from './correlation/repair';
import type { Group } from './types';

/** All that fitting needs to know of one group. */
export interface Sample extends Group, Pick<Pairwise, 'shared' | 'information'> {
  /** The correlations before any repair. */
  readonly unrepaired: Float64Array;
  /** 1 at the pairs that have no estimate; absent when all have one. */
  readonly blocked?: Uint8Array;
}

/** A correlation past 1 by more than a table's rounding is no correlation. */
const ROUNDING = 1e-6;

export function sampleOf(name: string, pairwise: Pairwise, progress?: (fraction: number) => void): Sample {
  const { columns, states, shared, information } = pairwise;
  const blocked = states.map((state) => Number(!hasEstimate(state)));
  return {
    name,
    rows: columns[0].codes.length,
    ...repairCorrelation(pairwise.correlation, progress),
    unrepaired: pairwise.correlation,
    shared,
    information,
    blocked: blocked.includes(1) ? blocked : undefined,
  };
}

/** From a correlation or covariance matrix of these variables, taken as complete and continuous. */
export function sampleOfMatrix(name: string, names: readonly string[], matrix: Float64Array, rows: number): Sample {
  if (!Number.isInteger(rows) || rows < MIN_ROWS || rows >= 2 ** 31) {
    throw new InputError(`A matrix's sample size must be a whole number of at least ${MIN_ROWS} rows, not ${rows}.`);
  }
  const size = names.length;
  const flat = names.find((_, i) => !(matrix[i * size + i] > 0));
  if (flat !== undefined) throw new InputError(`The matrix gives ${flat} no positive variance on its diagonal.`);
  const correlation = toCorrelation(matrix);
  const wrong = correlation.findIndex((value) => !(Math.abs(value) <= 1 + ROUNDING));
  if (wrong >= 0) {
    const pair = `${names[Math.floor(wrong / size)]} and ${names[wrong % size]}`;
    throw new InputError(
      `The matrix gives ${pair} a correlation of ${correlation[wrong].toPrecision(3)}, outside −1 to 1.`,
    );
  }
  return {
    name,
    rows,
    ...repairCorrelation(correlation),
    unrepaired: correlation,
    shared: new Int32Array(size * size).fill(rows),
    information: new Float64Array(size).fill(1),
  };
}
