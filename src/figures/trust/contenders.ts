import { centralities, type Centrality } from '../../core/network/centrality';
import { differenceTest } from '../../core/resampling/quantile';
import type { GroupBootstrap } from '../../core/resampling/types';
import { clamp } from '../layout/geometry';
import { formatNumber } from '../text';
import { edgeIntervals, pairName } from './readings';

export type Compared = Centrality | 'weight';

export interface Contender {
  readonly label: string;
  /** In the full sample. */
  readonly value: number;
  /** Its column of the samples. */
  readonly index: number;
}

/** The edges, or the nodes on one measure, that a bootstrap can test against each other. */
export interface Contenders {
  readonly noun: 'edge' | 'variable';
  /** The largest in size first. */
  readonly all: readonly Contender[];
  /** A value or a difference, to three digits of the largest value. */
  format(value: number): string;
  test(first: Contender, second: Contender): ReturnType<typeof differenceTest>;
}

export function contendersOf(group: GroupBootstrap, names: readonly string[], compared: Compared): Contenders {
  const edges = edgeIntervals(group, names, false);
  const tester =
    (samples: Float32Array, width: number): Contenders['test'] =>
    (first, second) =>
      differenceTest(samples, width, first.index, second.index);
  if (compared === 'weight') {
    const all = edges.map(({ pair, weight, index }) => ({ label: pairName(pair), value: weight, index }));
    return { noun: 'edge', all, format: formatLike(all), test: tester(group.edgeSamples, group.pairs.length) };
  }
  const graph = { pairs: group.pairs.filter((_, at) => group.weights[at]), weights: group.weights.filter(Boolean) };
  const values = centralities(graph, names.length)[compared];
  const all = names
    .map((label, index) => ({ label, value: values[index], index }))
    .filter(({ value }) => !Number.isNaN(value))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
  return { noun: 'variable', all, format: formatLike(all), test: tester(group.nodeSamples[compared], names.length) };
}

function formatLike(all: readonly Contender[]): Contenders['format'] {
  const digits = clamp(2 - Math.floor(Math.log10(Math.abs(all[0]?.value) || 1)), 0, 10);
  return (value) => formatNumber(value, digits);
}
