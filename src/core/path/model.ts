import { mapped, sum } from '../../aggregates';
import { logDeterminantOf } from '../../numerics/dense';
import { InputError } from '../../table/input-error';
import type { ColumnReport, Variable } from '../../table/types';
import type { NodeMap } from '../correlation/dimensions';
import { noiseAt } from '../correlation/noise';
import { pairCode } from '../network/edges';
import type { Options } from '../options';
import type { Sample } from '../sample';
import type { EdgeWeight } from '../settings';
import type { Guard } from '../types';

/** What a path is fitted to. */
export interface Model {
  readonly map: NodeMap;
  readonly samples: readonly Sample[];
  /** Each group's n in the objective and in eBIC. */
  readonly sampleSizes: readonly number[];
  /** w_ij, by dimension, in the upper triangle. */
  readonly weights: Float64Array;
  /** The pairs of nodes that can be an edge. */
  readonly pairs: number;
  readonly saturated?: Guard['saturated'];
  /** The variance that chance gives a correlation, over a fresh sample's. A bootstrap resample has the sample's and its own, so 2. */
  readonly inflation: number;
}

/** The user's weights by pair code. Infinity forbids. */
export type Priors = ReadonlyMap<number, number>;

/** A weight on a column that exists but is not in use is set aside, so that leaving a column out stays one step. */
export function priorsOf(
  edgeWeights: readonly EdgeWeight[],
  variables: readonly Variable[],
  columns: readonly ColumnReport[],
): Priors {
  const places = new Map([
    ...columns.flatMap(({ name, variable }) => [name, variable ?? name].map((known) => [known, -1] as const)),
    // A variable that was made from one column answers to that column's name too.
    ...variables.flatMap(({ columns: sources }, index) =>
      sources?.length === 1 ? [[sources[0], index] as const] : [],
    ),
    ...variables.map(({ name }, index) => [name, index] as const),
  ]);
  const priors = new Map<number, number>();
  for (const { source, target, weight } of edgeWeights) {
    const [i, j] = [source, target].map((name) => {
      const place = places.get(name);
      if (place === undefined) throw new InputError(`An edge weight names "${name}", which is not a column.`);
      return place;
    });
    if (source === target || (i >= 0 && i === j)) throw new InputError(`An edge weight joins "${source}" to itself.`);
    if (weight !== 'forbid' && !(weight >= 0))
      throw new InputError(`The weight of ${source} – ${target} must be 0 or more, not ${weight}.`);
    if (i >= 0 && j >= 0) priors.set(pairCode(i, j, variables.length), weight === 'forbid' ? Infinity : weight);
  }
  return priors;
}

type ModelOptions = Pick<Options, 'weightByOverlap' | 'sampleSize' | 'score'>;

export function modelOf(
  samples: readonly Sample[],
  priors: Priors,
  options: ModelOptions,
  inflation: number = 1,
): Model {
  const { map } = samples[0];
  const sampleSizes = mapped(samples, (sample) =>
    options.sampleSize === 'rows' ? sample.sampleSize : Math.max(1, sample.sampleSize * meanOverlap(sample)),
  );
  const weights = noiseWeights(samples, options);
  if (!map.isOneEach) weighBlocks(map, weights, sum(sampleSizes), inflation);
  for (const [pair, weight] of priors) {
    for (const code of map.blockOf(pair)) if (weights[code] < Infinity) weights[code] *= weight;
  }
  const saturated = options.score === 'calibrated' ? saturatedOf(samples, sampleSizes) : undefined;
  return { map, samples, sampleSizes, weights, pairs: countPossible(map, weights), saturated, inflation };
}

/** Not a spread: V8 gives such copies new shapes, and compiles the fits anew for each. */
export function withWeights(
  { map, samples, sampleSizes, pairs, saturated, inflation }: Model,
  weights: Float64Array,
): Model {
  return { map, samples, sampleSizes, weights, pairs, saturated, inflation };
}

export function totalSampleSize({ sampleSizes }: Model): number {
  return sum(sampleSizes);
}

/** Calibrated, √v_ij, so that pairs enter in the order of their evidence; otherwise only its part √(n / n_ij). */
function noiseWeights(samples: readonly Sample[], { score, weightByOverlap }: ModelOptions): Float64Array {
  const size = samples[0].map.dimensions;
  const weights = new Float64Array(size * size);
  const cases = sum(mapped(samples, ({ noise }) => noise.cases));
  const isCalibrated = score === 'calibrated';
  for (let i = 0; i < size; i++) {
    for (let j = i + 1, code = i * size + j; j < size; j++, code++) {
      // The groups' shared rows add up, and so do the complete, independent rows that those are worth.
      let [usable, worth] = [0, 0];
      for (let k = 0; k < samples.length; k++) {
        const { noise, blocked } = samples[k];
        if (blocked?.[code]) continue;
        usable += noise.shared[code];
        worth += isCalibrated ? noise.cases / noiseAt(noise, size, i, j) : noise.shared[code];
      }
      weights[code] = usable ? Math.sqrt((weightByOverlap ? cases : usable) / worth) : Infinity;
    }
  }
  return weights;
}

/**
 * Frees the entries inside a node. A block of f entries has f chances to enter, so the z² that each needs rises by
 * 2φ ln f above an edge's ln n, where φ is the inflation, which makes the block as rare by chance as one entry.
 */
function weighBlocks(map: NodeMap, weights: Float64Array, sampleSize: number, inflation: number): void {
  const logSize = Math.log(Math.max(sampleSize, 2));
  for (let a = 0; a < map.nodes; a++) {
    for (let b = a; b < map.nodes; b++) {
      if (map.isSigned(a, b)) continue;
      const block = map.blockOf(a * map.nodes + b).filter((code) => weights[code] < Infinity);
      const factor = a === b ? 0 : Math.sqrt(1 + (2 * inflation * Math.log(block.length)) / logSize);
      for (const code of block) weights[code] *= factor;
    }
  }
}

function countPossible(map: NodeMap, weights: Float64Array): number {
  const { dimensions: size, nodeOf, nodes } = map;
  const lastPartner = new Int32Array(nodes).fill(-1);
  let count = 0;
  for (let i = 0; i < size; i++) {
    for (let j = map.starts[nodeOf[i] + 1]; j < size; j++) {
      if (weights[i * size + j] === Infinity || lastPartner[nodeOf[j]] === nodeOf[i]) continue;
      lastPartner[nodeOf[j]] = nodeOf[i];
      count++;
    }
  }
  return count;
}

/** Between d independent columns, −n log det S is about −n Σ ln(1 − j/n) over j < d, which is 1 a pair when n is large. */
function saturatedOf(samples: readonly Sample[], sampleSizes: readonly number[]): Guard['saturated'] {
  const { dimensions, nodeOf } = samples[0].map;
  if (sampleSizes.some((n) => n <= dimensions)) return undefined;
  let [deviance, size, chance] = [0, 0, 0];
  samples.forEach(({ correlation, noise, blocked }, k) => {
    const n = sampleSizes[k];
    deviance += n * (dimensions + logDeterminantOf(correlation));
    for (let i = 0; i < dimensions; i++) {
      chance -= n * Math.log(1 - i / n);
      for (let j = i + 1; j < dimensions; j++) {
        if (nodeOf[i] !== nodeOf[j] && !blocked?.[i * dimensions + j]) size += noiseAt(noise, dimensions, i, j);
      }
    }
  });
  return { deviance, size, chance: chance / ((samples.length * dimensions * (dimensions - 1)) / 2) };
}

/** The mean share of the rows that a pair has. */
function meanOverlap({ map: { dimensions: size }, noise: { shared, cases } }: Sample): number {
  let total = 0;
  for (let i = 0; i < size; i++) for (let code = i * size + i + 1; code < (i + 1) * size; code++) total += shared[code];
  return total / ((size * (size - 1)) / 2) / cases;
}
