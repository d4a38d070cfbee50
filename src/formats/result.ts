import { type Analysis, currentResamplings, shownIndex, shownPoint } from '../core/analysis';
import { bridgeStrength, centralities } from '../core/network/centrality';
import { communitiesOf, NO_COMMUNITY } from '../core/network/communities';
import { correlationNetwork, edgesOf, matrixRows, precisionMatrix, weightsAt } from '../core/network/edges';
import { bestPoint, ebic } from '../core/selection';
import type { FittedPoint, Group, Network } from '../core/types';
import { InputError } from '../table/input-error';
import type { Variable } from '../table/types';
import { averageIntervals, averageNetwork, type AverageNetwork } from './average';
import { differencesOf, intervalsOf, orNull, resamplingResults } from './resampling-result';
import type { CorrelationEdge, EdgeInterval, Result, ResultNetwork, ResultPoint } from './result-types';

export type * from './result-types';

export interface ResultOptions {
  /** Adds `correlation` and `precision`. */
  readonly matrices?: boolean;
  /** Bootstrap difference tests, each of two variables (two names) or of two edges (four names). */
  readonly differences?: readonly (readonly string[])[];
}

/** What `--json` prints and the library returns. Stale resampling results are left out. */
export function resultOf(analysis: Analysis, { matrices = false, differences = [] }: ResultOptions = {}): Result {
  const { estimate, settings, table, view } = analysis;
  const { variables, groups } = estimate;
  const { networks } = reportedPoint(analysis);
  const selected = shownIndex(analysis);
  const best = bestPoint(estimate, settings.options.gamma);
  const resamplings = currentResamplings(analysis);
  // Each resample selects by eBIC, so its intervals say nothing of another point on the path.
  const bootstraps = selected === best ? resamplings.bootstrap?.groups : undefined;
  const names = variables.map(({ name }) => name);
  const communities = communitiesOf(networks, names, view.communities);

  const described = networks.map((network, at) => ({
    ...describe(network, variables, communities, bootstraps && intervalsOf(bootstraps[at])),
    ...(view.network === 'correlation' && {
      correlationEdges: correlationEdges(groups[at], network, names, view.correlationThreshold),
    }),
    ...(matrices && {
      correlation: matrixRows(groups[at].correlation),
      precision: matrixRows(precisionMatrix(network)),
    }),
  }));
  const average = hasGroups(analysis) ? averageNetwork(networks, groups) : undefined;

  return {
    format: 'mixed-graph',
    version: 1,
    rows: estimate.rows,
    options: settings.options,
    excluded: table.columns.filter(({ used }) => !used).map(({ name, reason }) => ({ name, reason })),
    notes: estimate.notes,
    path: pathOf(analysis),
    selected,
    best,
    ...(average
      ? {
          ...describe(
            average,
            variables,
            communities,
            bootstraps && averageIntervals(bootstraps, groups, average.pairs),
          ),
          groups: groups.map(({ name, rows }, at) => ({ name, rows, ...described[at] })),
        }
      : described[0]),
    ...resamplingResults(resamplings),
    ...(differences.length > 0 && {
      differences: differences.flatMap((tested) => differencesOf(resamplings.bootstrap, tested)),
    }),
  };
}

/** The path point that every output describes. */
export function reportedPoint(analysis: Analysis): FittedPoint {
  const point = shownPoint(analysis);
  if (!point) throw new InputError('No fit converged, so there is no network to report. Try a larger λ.');
  return point;
}

export function hasGroups({ estimate }: Pick<Analysis, 'estimate'>): boolean {
  return estimate.groups.length > 1;
}

/** Each group's network, or the only one under an empty name. */
export function networksOf(result: Result): readonly (ResultNetwork & { readonly name: string })[] {
  return result.groups ?? [{ ...result, name: '' }];
}

function pathOf({ estimate, settings }: Analysis): ResultPoint[] {
  return estimate.path.map((point) =>
    point.converged
      ? {
          lambda: point.lambda,
          converged: true,
          edges: point.edges,
          ebic: ebic(estimate, point, settings.options.gamma),
        }
      : { lambda: point.lambda, converged: false },
  );
}

function describe(
  network: AverageNetwork,
  variables: readonly Variable[],
  communities: readonly string[],
  intervals: ReadonlyMap<number, EdgeInterval> | undefined,
): Pick<ResultNetwork, 'variables' | 'edges'> {
  const { strength, expectedInfluence, closeness, betweenness } = centralities(network, variables.length);
  const bridges = bridgeStrength(network, communities);
  return {
    variables: variables.map(({ name, kind, label, levels }, node) => ({
      name,
      kind,
      ...(label !== undefined && { label }),
      ...(levels && { levels }),
      strength: strength[node],
      expectedInfluence: expectedInfluence[node],
      closeness: orNull(closeness[node]),
      betweenness: betweenness[node],
      predictability: network.predictability[node],
      community: communities[node] === NO_COMMUNITY ? null : communities[node],
      bridgeStrength: bridges[node],
    })),
    edges: edgesOf(network, variables.length).map(({ i, j, weight }, edge) => ({
      source: variables[i].name,
      target: variables[j].name,
      weight,
      ...intervals?.get(network.pairs[edge]),
    })),
  };
}

function correlationEdges(
  { correlation }: Group,
  network: Network,
  names: readonly string[],
  threshold: number,
): CorrelationEdge[] {
  const plain = correlationNetwork(correlation, names.length, threshold);
  const partial = weightsAt(network, plain.pairs);
  return edgesOf(plain, names.length).map(({ i, j, weight }, edge) => ({
    source: names[i],
    target: names[j],
    correlation: weight,
    direct: partial[edge] !== 0,
  }));
}
