// The resampling sequence: what is asked for is checked first, and then run in turn.
import { type Analysis, currentResamplings } from '../core/analysis';
import { withResult } from '../core/resampling/held';
import type { Resampling, ResamplingKind, ResamplingRequest } from '../core/resampling/types';
import { usualPermutations } from '../core/resampling/verdict';
import { InputError } from '../table/input-error';
import { whole } from '../wording';
import type { Engine, ResamplingObserver } from '../workers/engine-types';
import type { Warn } from './input';

export const DEFAULT_SEED = 1;

export const RESAMPLING_TITLES: Readonly<Record<ResamplingKind, string>> = {
  bootstrap: 'Bootstrap',
  stability: 'Stability',
  comparison: 'Group comparison',
};

export interface Wanted {
  readonly bootstrap?: number;
  readonly stability?: number;
  /** True for enough permutations that an edge can pass Holm's adjustment. */
  readonly compare?: number | true;
  readonly compareGroups?: readonly [string, string];
  readonly differences?: readonly (readonly string[])[];
  readonly seed?: number;
}

export function checkBootstrapFor(differences: Wanted['differences'], analysis: Analysis): void {
  if (differences?.length && !currentResamplings(analysis).bootstrap)
    throw new InputError('A difference test needs a bootstrap.');
}

export function requestsOf(wanted: Wanted, analysis: Analysis): ResamplingRequest[] {
  const { bootstrap, stability, compare, compareGroups, differences, seed = DEFAULT_SEED } = wanted;
  const names = analysis.estimate.groups.map(({ name }) => name);
  if (compare !== undefined && names.length < 2)
    throw new InputError('A comparison needs groups: name the column to group by.');
  if (compareGroups && compare === undefined)
    throw new InputError('The groups to compare are named, but not the number of permutations.');
  if (bootstrap === undefined) checkBootstrapFor(differences, analysis);
  const [first, second] = (compareGroups ?? names).map((name) => {
    if (!names.includes(name)) throw new InputError(`There is no group called "${name}".`);
    return names.indexOf(name);
  });
  const requests: ResamplingRequest[] = [];
  if (bootstrap !== undefined) requests.push({ kind: 'bootstrap', replicates: bootstrap, seed });
  if (stability !== undefined) requests.push({ kind: 'stability', replicates: stability, seed });
  if (compare !== undefined) {
    const groups = [first, second] as const;
    const replicates = compare === true ? usualPermutations(analysis, groups) : compare;
    requests.push({ kind: 'comparison', replicates, seed, groups });
  }
  return requests;
}

/** Aborting ends the resampling that is running and skips the rest. */
export async function resampleInTurn(
  engine: Pick<Engine, 'resample'>,
  analysis: Analysis,
  requests: readonly ResamplingRequest[],
  observer: ResamplingObserver,
  warn: Warn,
): Promise<Analysis> {
  let { resampling } = analysis;
  for (const request of requests) {
    const result = await resampleOnce(engine, analysis, request, observer);
    const title = RESAMPLING_TITLES[request.kind];
    const before = resampling;
    if (result) resampling = withResult(before, result);
    if (result?.failed)
      warn('failed-resamples', `${title}: ${whole(result.failed)} of ${whole(result.done)} gave no network.`);
    if (!observer.signal?.aborted) continue;
    const kept = result && resampling === before ? ' The earlier one is kept.' : '';
    warn('stopped', `${title} stopped after ${whole(result?.done ?? 0)} of ${whole(request.replicates)}.${kept}`);
    break;
  }
  return { ...analysis, resampling };
}

/** Undefined when it was stopped before its first replicate. */
export async function resampleOnce(
  engine: Pick<Engine, 'resample'>,
  { settings, view }: Pick<Analysis, 'settings' | 'view'>,
  request: ResamplingRequest,
  observer: ResamplingObserver,
): Promise<Resampling | undefined> {
  const { signal } = observer;
  try {
    signal?.throwIfAborted();
    const result = await engine.resample(settings, { ...request, communities: view.communities }, observer);
    return result.done ? result : undefined;
  } catch (error) {
    if (signal?.aborted && error === signal.reason) return undefined;
    throw error;
  }
}

/** From the pace since `started`, a time in milliseconds; null before the first replicate. */
export function secondsLeft({ done, requested }: Resampling, started: number): number | null {
  return done ? ((Date.now() - started) / 1000) * (requested / done - 1) : null;
}
