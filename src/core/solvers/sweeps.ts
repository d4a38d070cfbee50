import { allocate, kernels, reserve, scoped } from '../../numerics/kernels';
import type { Block } from './block';
import type { Box, Standing } from './box';
import { emptyEntries, type Entries } from './parts';

const MOST_SWEEPS = 300;
const MOST_RELAXATION = 1.7;
/** Sweeps under one factor, after which the rate of convergence can be read. */
const SETTLING_SWEEPS = 4;
/** Allows for a rate of convergence that is read too low. */
const SAFETY = 2;
/** A sweep passes over all of W, which on more variables than this no longer fits in the cache. */
export const MOST_SWEPT_SIZE = 1000;
/** Up to this size a Newton step's set-up alone costs more than the sweeps. */
const SMALL_SIZE = 48;
/** A column costs its degree cubed, and a Newton step size² for each column, times the strength of W's factors and this. */
const NEWTON_COST = { penalised: 1.2, refit: 6 };
/** Ill-conditioning slows Newton's steps and not the sweeps, which take over after this many iterations times degree² / size. */
const PATIENCE = 8;

export function suitsSweeps(
  { members: { length: size }, problem, work }: Block,
  { entries, amplification }: Standing,
): boolean {
  const degree = (2 * entries) / size;
  const newtonCost = NEWTON_COST[problem.support ? 'refit' : 'penalised'] * amplification * size ** 2;
  return size <= SMALL_SIZE || degree ** 3 <= newtonCost || work > (PATIENCE * degree ** 2) / size;
}

/** Each column of Θ as `sweepColumns` holds it: its rows, ending with their count, and its Θ_ij / Θ_jj, ending with 1 / Θ_jj. */
interface Columns {
  readonly sets: Int32Array;
  readonly thetas: Float64Array;
}

/**
 * A new Θ from sweeps over the columns of W, each solved exactly (Friedman, Hastie and Tibshirani 2008). A strong common
 * factor, which makes the Newton equations ill-conditioned, does not slow these. They overwrite the block's W, and
 * promise nothing: the result may not even be positive definite.
 */
export function sweptStep(block: Block, box: Box, current: Entries, tolerance: number): Entries | undefined {
  return scoped(() => {
    const { size, stride } = block.dense[0];
    const columns = columnsOf(current, size, stride);
    // The start lies outside the box. That is usually quickest, but only from inside is W sure to stay positive definite.
    if (!converges(block, box, columns, tolerance)) {
      startFromCovariance(block);
      if (!converges(block, box, columns, tolerance)) return undefined;
    }
    return symmetricEntries(columns, size, stride);
  });
}

function converges(block: Block, { lower, upper }: Box, { sets, thetas }: Columns, tolerance: number): boolean {
  const { values: inverse, size, stride } = block.dense[0];
  const scratch = reserve(8 * (stride + 4) * (stride + 4));
  for (let sweep = 0, relaxation = 1, before = Infinity, settled = 0; sweep < MOST_SWEEPS; sweep++) {
    block.problem.onStep?.();
    const change = kernels.sweepColumns(
      inverse.byteOffset,
      lower.byteOffset,
      upper.byteOffset,
      size,
      stride,
      sets.byteOffset,
      thetas.byteOffset,
      relaxation,
      scratch,
    );
    if (Number.isNaN(change)) return false;
    // Where the changes shrink fast, what is left is much less than the last of them.
    if (change * (sweep ? Math.min(1, (SAFETY * change) / before) : 1) <= tolerance) return true;

    if (++settled >= SETTLING_SWEEPS && change < before) {
      relaxation = betterRelaxation(relaxation, change / before);
      settled = 0;
    }
    before = change;
  }
  return false;
}

/** Young's best factor for over-relaxation, from the rate at which the changes shrink under the present one. */
function betterRelaxation(relaxation: number, rate: number): number {
  const jacobiSquared = (rate + relaxation - 1) ** 2 / (relaxation ** 2 * rate);
  return rate > relaxation - 1 ? Math.min(MOST_RELAXATION, 2 / (1 + Math.sqrt(1 - jacobiSquared))) : relaxation;
}

function startFromCovariance({ members, problem: { size, groups, ridge }, dense: [{ values, stride }] }: Block): void {
  for (let i = 0; i < members.length; i++) {
    for (let j = i; j < members.length; j++)
      values[i * stride + j] = values[j * stride + i] =
        groups[0].covariance[members[i] * size + members[j]] + (i === j ? ridge : 0);
  }
}

/** Only the signs matter at the start. */
function columnsOf({ rows, columns, values }: Entries, size: number, stride: number): Columns {
  const sets = allocate(Int32Array, size * stride, { zeroed: false });
  const thetas = allocate(Float64Array, size * stride, { zeroed: false });
  for (let end = stride - 1; end < sets.length; end += stride) sets[end] = 0;
  for (let entry = 0; entry < rows.length; entry++) {
    const i = rows[entry];
    const j = columns[entry];
    if (i === j || !values[entry]) continue;
    const across = i * stride + sets[(i + 1) * stride - 1]++;
    const down = j * stride + sets[(j + 1) * stride - 1]++;
    sets[across] = j;
    sets[down] = i;
    thetas[across] = thetas[down] = values[entry];
  }
  return { sets, thetas };
}

/** The mean of each pair's two estimates, where both columns have one. */
function symmetricEntries({ sets, thetas }: Columns, size: number, stride: number): Entries {
  let room = 0;
  for (let end = stride - 1; end < sets.length; end += stride) room += sets[end];
  const { rows, columns, values } = emptyEntries(size + (room >> 1), 1);
  // Rows come in order, so the search for row i in column j goes on from where the last one ended.
  const cursors = allocate(Int32Array, size);
  let count = 0;
  for (let i = 0; i < size; i++) {
    rows[count] = columns[count] = i;
    const variance = thetas[(i + 1) * stride - 1];
    values[count++] = 1 / variance;
    for (let across = i * stride + cursors[i], end = i * stride + sets[(i + 1) * stride - 1]; across < end; across++) {
      const j = sets[across];
      if (j < i) continue;
      const length = sets[(j + 1) * stride - 1];
      while (cursors[j] < length && sets[j * stride + cursors[j]] < i) cursors[j]++;
      const down = j * stride + cursors[j];
      if (cursors[j] === length || sets[down] !== i) continue;
      rows[count] = i;
      columns[count] = j;
      values[count++] = (thetas[across] / variance + thetas[down] / thetas[(j + 1) * stride - 1]) / 2;
    }
  }
  return { rows: rows.subarray(0, count), columns: columns.subarray(0, count), values: values.subarray(0, count) };
}
