import { mapped } from '../../aggregates';
import { seededRandom } from '../../numerics/random';
import { InputError } from '../../table/input-error';
import { MIN_ROWS } from '../../table/limits';
import type { Column } from '../../table/types';
import { hasEstimate } from '../correlation/pairwise';
import { type Centrality, centralities } from '../network/centrality';
import type { WeightedPairs } from '../network/edges';
import { mapOf, type PreparedNode } from '../nodes';
import type { Options } from '../options';
import { modelOf, type Priors } from '../path/model';
import { fitterFor, tracePath } from '../path/trace';
import type { RowSet } from '../row-sets';
import { nodeStates } from '../sample';
import { Sampler } from '../sampler';

import { Draws } from './draws';
import type { Resampling, ResamplingRequest, Tally } from './types';

/** All that a thread needs to compute any replicate. The columns keep the kinds of the full sample. */
export interface Plan {
  readonly request: ResamplingRequest;
  readonly columns: readonly Column[];
  /** The columns as prepared on the full sample, and then the covariates. */
  readonly nodes: readonly PreparedNode[];
  readonly sets: readonly RowSet[];
  /** Each table row's cluster. */
  readonly clusters?: Int32Array;
  readonly options: Options;
  readonly priors: Priors;
}

export interface NetworkSummary extends WeightedPairs {
  /** Absent in a comparison, which does not use them. */
  readonly centralities?: Readonly<Record<Centrality, Float64Array>>;
}

/** What one kind of resampling makes of its replicates. Failed ones never reach it. */
export interface Summary {
  add(networks: readonly NetworkSummary[], index: number): void;
  result(tally: Tally, final: boolean): Resampling;
}

export interface Replicate {
  /** One a group; absent when the replicate failed. */
  readonly networks?: readonly NetworkSummary[];
  readonly repaired: boolean;
  /** The pairs with no estimate, over all groups. */
  readonly lostPairs: number;
}

export const DROP_SHARES = Array.from({ length: 10 }, (_, step) => 0.05 + (step * 0.7) / 9);

/** The index that stands for the sample itself. */
export const ORIGINAL = -1;

/** Estimates from the start, selection included. It depends on nothing but the plan and the index. */
export function replicateOf(plan: Plan, index: number): Replicate {
  const { request, columns, options, priors } = plan;
  const sets = index === ORIGINAL ? plan.sets : drawSets(plan, index);
  let flags = { repaired: false, lostPairs: 0 };
  if (sets.some(({ rows }) => rows.length < MIN_ROWS)) return flags;
  try {
    const nodes = { all: plan.nodes, map: mapOf(plan.nodes.slice(0, columns.length)) };
    const samples = mapped(sets, (set) => new Sampler(set).sample(nodes, options));
    flags = {
      repaired: samples.some(({ repairs }) => repairs.length > 0),
      lostPairs: samples.reduce(
        (sum, sample) =>
          sum + (sample.blocked ? nodeStates(sample).filter((state) => !hasEstimate(state)).length / 2 : 0),
        0,
      ),
    };
    const inflation = request.kind === 'bootstrap' && index !== ORIGINAL ? 2 : 1;
    const fitter = fitterFor(modelOf(samples, priors, options, inflation), options);
    const { best } = tracePath(fitter, options);
    if (best < 0) return flags;
    const networks = fitter.networks(best).map(({ pairs, weights }) => ({
      pairs,
      weights,
      centralities: request.kind === 'comparison' ? undefined : centralities({ pairs, weights }, columns),
    }));
    return { ...flags, networks };
  } catch (error) {
    if (error instanceof InputError) return flags;
    throw error;
  }
}

const drawsByPlan = new WeakMap<Plan, Draws>();

function drawSets(plan: Plan, index: number): RowSet[] {
  const { request, sets, clusters } = plan;
  const draws = drawsByPlan.get(plan) ?? new Draws(sets, clusters);
  drawsByPlan.set(plan, draws);
  const random = seededRandom(request.seed, index);
  switch (request.kind) {
    case 'bootstrap':
      return draws.bootstrap(random);
    case 'stability':
      return draws.subsample(1 - DROP_SHARES[index % DROP_SHARES.length], random);
    case 'comparison':
      return draws.permutation(request.groups ?? [0, 1], random);
  }
}
