import { normalDensity, normalQuantile, toNormalQuantiles } from '../../numerics/normal';
import { sum } from '../../table/counts';
import type { Encoded } from '../../table/types';

/** A column's own distribution. Entries follow `values`; in a group or resample some may have no rows. */
export interface Margin {
  readonly counts: Int32Array;
  readonly observed: number;
}

/** An ordinal column as cuts of a standard normal. Only the levels that have rows count. */
export interface Cuts {
  /** Each value's rank among those levels, from 0. */
  readonly levelOf: Float64Array;
  readonly shares: Float64Array;
  /** One more than the levels, from −∞ to ∞. */
  readonly thresholds: Float64Array;
}

export function marginOf({ values, codes, counts: known }: Encoded & { readonly counts?: Int32Array }): Margin {
  if (known) return { counts: known, observed: sum(known) };
  const counts = new Int32Array(values.length);
  return { counts, observed: tally(codes, counts) };
}

function tally(codes: Int32Array, counts: Int32Array): number {
  let observed = codes.length;
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) observed--;
    else counts[codes[row]]++;
  }
  return observed;
}

/** Each value's average rank, from 1. */
export function averageRanks({ counts }: Margin, ranks: Float64Array = new Float64Array(counts.length)): Float64Array {
  for (let value = 0, below = 0; value < counts.length; below += counts[value++]) {
    ranks[value] = below + (counts[value] + 1) / 2;
  }
  return ranks;
}

/** Each value's Φ⁻¹(rank / (m + 1)), with the share held within δ = 1 / (4 m^¼ √(π ln m)) of 0 and 1. */
export function normalScores(margin: Margin, room?: Float64Array): Float64Array {
  const m = margin.observed;
  const delta = Math.min(0.5, 1 / (4 * m ** 0.25 * Math.sqrt(Math.PI * Math.log(m))));
  const shares = averageRanks(margin, room);
  for (let value = 0; value < shares.length; value++)
    shares[value] = Math.min(Math.max(shares[value] / (m + 1), delta), 1 - delta);
  return toNormalQuantiles(shares);
}

export function cutsOf({ counts, observed }: Margin): Cuts {
  const levelOf = new Float64Array(counts.length);
  const shares: number[] = [];
  const thresholds = [-Infinity];
  let below = 0;
  counts.forEach((count, value) => {
    levelOf[value] = shares.length;
    if (!count) return;
    below += count;
    shares.push(count / observed);
    // Summing whole counts makes the top share exactly 1.
    thresholds.push(normalQuantile(below / observed));
  });
  return { levelOf, shares: Float64Array.from(shares), thresholds: Float64Array.from(thresholds) };
}

/** The mean and the standard deviation (divisor m) of a column whose values are given these scores. */
export function moments({ counts, observed }: Margin, scores: Float64Array): { mean: number; spread: number } {
  if (!observed) return { mean: 0, spread: 0 };
  let largest = 1e-300;
  for (let value = 0; value < counts.length; value++)
    if (counts[value] && Math.abs(scores[value]) > largest) largest = Math.abs(scores[value]);
  // Units of about the largest score keep the squares of huge or tiny values in range, and a power of two adds no rounding.
  const unit = 2 ** Math.floor(Math.log2(largest) - 1);
  const inverse = 1 / unit;
  let mean = 0;
  for (let value = 0; value < counts.length; value++)
    if (counts[value]) mean += counts[value] * (scores[value] * inverse);
  mean /= observed;
  let squares = 0;
  for (let value = 0; value < counts.length; value++)
    if (counts[value]) squares += counts[value] * (scores[value] * inverse - mean) ** 2;
  return { mean: mean * unit, spread: Math.sqrt(squares / observed) * unit };
}

/** The standard deviation with divisor m − 1, from that with divisor m; 0 for a single value. */
export function sampleDeviation({ observed }: Margin, spread: number): number {
  return spread * Math.sqrt(observed / Math.max(1, observed - 1));
}

/** s / Σ φ(τ): turns the correlation of level codes with normal scores into a latent one. */
export function polyserialFactor(margin: Margin, { levelOf, thresholds }: Cuts): number {
  return (
    sampleDeviation(margin, moments(margin, levelOf).spread) /
    thresholds.reduce((total, threshold) => total + normalDensity(threshold), 0)
  );
}

/** The share of a continuous column's information on a correlation that these levels keep. */
export function information({ shares, thresholds }: Cuts): number {
  return shares.reduce(
    (sum, share, level) => sum + (normalDensity(thresholds[level]) - normalDensity(thresholds[level + 1])) ** 2 / share,
    0,
  );
}
