import { CENTRALITIES } from '../core/network/centrality';
import { edgesOf, pairCode } from '../core/network/edges';
import { differenceTest } from '../core/resampling/quantile';
import type { Bootstrap, GroupBootstrap, Resamplings, Tally } from '../core/resampling/types';
import { InputError } from '../table/input-error';
import type { DifferenceResult, EdgeInterval, Result, ResultTally } from './result-types';

export function intervalsOf({ pairs, inclusion, lower, upper }: GroupBootstrap): Map<number, EdgeInterval> {
  return new Map(
    Array.from(pairs, (code, at) => [code, { inclusion: inclusion[at], lower: lower[at], upper: upper[at] }]),
  );
}

export function resamplingResults({
  bootstrap,
  stability,
  comparison,
}: Resamplings): Pick<Result, 'bootstrap' | 'stability' | 'comparison'> {
  return {
    ...(bootstrap && {
      bootstrap: {
        ...tallyOf(bootstrap),
        groups: bootstrap.groups.map((group) => ({
          name: group.name,
          edges: edgesOf(group, bootstrap.names.length)
            .map(({ i, j, weight }, at) => ({
              source: bootstrap.names[i],
              target: bootstrap.names[j],
              weight,
              inclusion: group.inclusion[at],
              lower: group.lower[at],
              upper: group.upper[at],
            }))
            .filter(({ weight, inclusion }) => weight !== 0 || inclusion > 0),
        })),
      },
    }),
    ...(stability && {
      stability: { ...tallyOf(stability), dropShares: stability.dropShares, groups: stability.groups },
    }),
    ...(comparison && {
      comparison: {
        ...tallyOf(comparison),
        groups: comparison.groups,
        structure: comparison.structure,
        globalStrength: comparison.globalStrength,
        strengths: comparison.strengths,
        edges: comparison.edges,
      },
    }),
  };
}

/** Tests two variables (two names) on each centrality, or two edges (four names) on their weight, in every group. */
export function differencesOf(bootstrap: Bootstrap | undefined, names: readonly string[]): DifferenceResult[] {
  if (!bootstrap) throw new InputError('A difference test needs a bootstrap.');
  if (names.length !== 2 && names.length !== 4) {
    throw new InputError('A difference test takes two names (two variables) or four (two edges).');
  }
  const size = bootstrap.names.length;
  const nodes = names.map((name) => bootstrap.names.indexOf(name));
  if (nodes.includes(-1)) throw new InputError(`"${names[nodes.indexOf(-1)]}" is not a variable of the network.`);
  const [first, second] = [names.slice(0, names.length / 2), names.slice(names.length / 2)];

  return bootstrap.groups.flatMap(({ name: group, pairs, edgeSamples, nodeSamples }) => {
    const test = (measure: DifferenceResult['measure'], [a, b]: readonly number[]): DifferenceResult => {
      const { lower, upper, differs } =
        measure === 'weight'
          ? differenceTest(edgeSamples, pairs.length, a, b)
          : differenceTest(nodeSamples[measure], size, a, b);
      return { group, measure, first, second, lower: orNull(lower), upper: orNull(upper), differs };
    };
    if (names.length === 2) return CENTRALITIES.map((measure) => test(measure, nodes));
    const places = [0, 2].map((at) => pairs.indexOf(pairCode(nodes[at], nodes[at + 1], size)));
    if (!places.includes(-1)) return test('weight', places);
    throw new InputError(`The bootstrap holds no samples of ${(places[0] < 0 ? first : second).join(' – ')}.`);
  });
}

/** JSON has no NaN. */
export function orNull(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

function tallyOf({ seed, requested, done, repaired, degenerate, failed }: Tally): ResultTally {
  return { seed, requested, done, repaired, degenerate, failed };
}
