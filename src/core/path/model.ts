import { InputError } from '../../table/input-error';
import { pairCode } from '../network/edges';
import type { Options } from '../options';
import type { Sample } from '../sample';
import type { EdgeWeight } from '../settings';

/** What a path is fitted to. */
export interface Model {
  readonly size: number;
  readonly samples: readonly Sample[];
  /** Each group's n in the objective and in eBIC. */
  readonly sampleSizes: readonly number[];
  /** w_ij, in the upper triangle. */
  readonly weights: Float64Array;
}

/** The user's weights by pair code. Infinity forbids. */
export type Priors = ReadonlyMap<number, number>;

/** A weight on a column that exists but is not in use is set aside, so that leaving a column out stays one step. */
export function priorsOf(
  edgeWeights: readonly EdgeWeight[],
  variables: readonly string[],
  columns: readonly string[],
): Priors {
  const places = new Map([
    ...columns.map((name) => [name, -1] as const),
    ...variables.map((name, index) => [name, index] as const),
  ]);
  const priors = new Map<number, number>();
  for (const { source, target, weight } of edgeWeights) {
    const [i, j] = [source, target].map((name) => {
      const place = places.get(name);
      if (place === undefined) throw new InputError(`An edge weight names "${name}", which is not a column.`);
      return place;
    });
    if (source === target) throw new InputError(`An edge weight joins "${source}" to itself.`);
    if (weight !== 'forbid' && !(weight >= 0))
      throw new InputError(`The weight of ${source} – ${target} must be 0 or more, not ${weight}.`);
    if (i >= 0 && j >= 0) priors.set(pairCode(i, j, variables.length), weight === 'forbid' ? Infinity : weight);
  }
  return priors;
}

export function modelOf(
  samples: readonly Sample[],
  priors: Priors,
  options: Pick<Options, 'weightByOverlap' | 'sampleSize'>,
): Model {
  const size = samples[0].information.length;
  const rows = samples.reduce((sum, sample) => sum + sample.rows, 0);
  const weights = new Float64Array(size * size);
  const overlaps = samples.map(() => 0);
  for (let i = 0; i < size; i++) {
    for (let code = i * size + i + 1; code < (i + 1) * size; code++) {
      let usable = 0;
      for (let k = 0; k < samples.length; k++) {
        const { shared, blocked } = samples[k];
        overlaps[k] += shared[code];
        if (!blocked?.[code]) usable += shared[code];
      }
      weights[code] = !usable ? Infinity : options.weightByOverlap ? Math.sqrt(rows / usable) : 1;
    }
  }
  for (const [code, weight] of priors) if (weights[code] < Infinity) weights[code] *= weight;

  const meanOverlap = (k: number): number => Math.max(1, overlaps[k] / ((size * (size - 1)) / 2));
  const sampleSizes = samples.map((sample, k) => (options.sampleSize === 'rows' ? sample.rows : meanOverlap(k)));
  return { size, samples, sampleSizes, weights };
}

export function totalSampleSize({ sampleSizes }: Model): number {
  return sampleSizes.reduce((sum, size) => sum + size, 0);
}
