import { CENTRALITIES, mapCentralities } from '../network/centrality';
import { interval } from './quantile';
import { DROP_SHARES, type NetworkSummary, type Plan } from './replicate';
import type { Summary } from './summary';
import type { StabilityCurve } from './types';

const STABLE_CORRELATION = 0.7;
const STABLE_SHARE = 0.95;

export function stabilitySummary({ sets }: Plan, original: readonly NetworkSummary[]): Summary {
  // By group, centrality and drop share: the subsamples' correlations with the full sample.
  const found = sets.map(() => mapCentralities(() => DROP_SHARES.map((): number[] => [])));
  return {
    add(networks, index) {
      networks.forEach(({ centralities }, k) => {
        for (const name of CENTRALITIES) {
          const correlation = agreement(original[k].centralities?.[name], centralities?.[name]);
          if (!Number.isNaN(correlation)) found[k][name][index % DROP_SHARES.length].push(correlation);
        }
      });
    },
    result(tally) {
      const drawn = DROP_SHARES.map((_, step) => Math.ceil((tally.done - step) / DROP_SHARES.length));
      const groups = sets.map(({ name }, k) => ({
        name,
        curves: mapCentralities((centrality) => {
          const full = original[k].centralities?.[centrality];
          return curveOf(found[k][centrality], drawn, !Number.isNaN(agreement(full, full)));
        }),
      }));
      return { ...tally, kind: 'stability', dropShares: DROP_SHARES, groups };
    },
  };
}

/** A subsample that failed, or whose values do not vary, counts against the CS coefficient. */
function curveOf(correlations: readonly number[][], drawn: readonly number[], varies: boolean): StabilityCurve {
  const at = (statistic: (values: number[]) => number): (number | null)[] =>
    correlations.map((values) => (values.length ? statistic(values) : null));
  const isStable = (_: number, step: number): boolean =>
    correlations[step].filter((value) => value > STABLE_CORRELATION).length > STABLE_SHARE * drawn[step];
  return {
    mean: at((values) => values.reduce((sum, value) => sum + value, 0) / values.length),
    lower: at((values) => interval(Float64Array.from(values))[0]),
    upper: at((values) => interval(Float64Array.from(values))[1]),
    coefficient: varies ? (DROP_SHARES.findLast(isStable) ?? 0) : null,
  };
}

/** Pearson's r over the nodes, with an undefined closeness as 0; NaN when either side does not vary. */
function agreement(full: Float64Array = new Float64Array(), subsample: Float64Array = new Float64Array()): number {
  const [x, y] = [full, subsample].map((values) => {
    const shifted = values.map((value) => (value || 0) - (values[0] || 0));
    const mean = shifted.reduce((sum, value) => sum + value, 0) / shifted.length;
    return shifted.map((value) => value - mean);
  });
  const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, node) => sum + value * b[node], 0);
  return Math.max(-1, Math.min(1, dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))));
}
