import type { Analysis } from '../core/analysis';
import type { Resampling, ResamplingKind, ResamplingRequest } from '../core/resampling/types';
import { hasGroups } from '../formats/result';
import { whole } from '../formats/text';
import { InputError } from '../table/input-error';
import type { Engine } from '../workers/engine-types';
import type { EstimateFlags } from './flags';
import { Names } from './names';
import { startProgress, tell } from './terminal';

const TITLES: Readonly<Record<ResamplingKind, string>> = {
  bootstrap: 'Bootstrap',
  stability: 'Stability',
  comparison: 'Comparison',
};

/** What the flags ask for, checked before any of it starts. */
export function requestsOf(flags: EstimateFlags, analysis: Analysis): ResamplingRequest[] {
  const { bootstrap, stability, compare, compareGroups, seed } = flags;
  if (compare && !hasGroups(analysis)) throw new InputError('--compare needs groups: name their column with --group.');
  if (compareGroups !== undefined && !compare) throw new InputError('--compare-groups needs --compare.');
  const names = new Names(
    analysis.estimate.groups.map(({ name }) => name),
    'group',
  );
  const [first, second] = compareGroups === undefined ? names.all : names.pair(compareGroups, '--compare-groups');
  const groups = [names.all.indexOf(first), names.all.indexOf(second)] as const;
  const requests: ResamplingRequest[] = [];
  if (bootstrap) requests.push({ kind: 'bootstrap', replicates: bootstrap, seed });
  if (stability) requests.push({ kind: 'stability', replicates: stability, seed });
  if (compare) requests.push({ kind: 'comparison', replicates: compare, seed, groups });
  return requests;
}

/** Ctrl-C ends the resampling that is running, keeps its finished replicates and skips the rest. */
export async function resample(
  engine: Engine,
  analysis: Analysis,
  requests: readonly ResamplingRequest[],
): Promise<Analysis> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.on('SIGINT', interrupt);
  let { resampling } = analysis;
  for (const request of requests) {
    const result = await runOne(engine, analysis, request, stop.signal);
    const title = TITLES[request.kind];
    if (result) resampling = { ...resampling, [request.kind]: result };
    if (result?.failed) tell(`warning: ${title}: ${whole(result.failed)} of ${whole(result.done)} gave no network.`);
    if (stop.signal.aborted) {
      tell(`warning: ${title} stopped after ${whole(result?.done ?? 0)} of ${whole(request.replicates)}.`);
      // The listener stays, since a launcher such as npx passes the same Ctrl-C on a second time.
      return { ...analysis, resampling };
    }
  }
  process.off('SIGINT', interrupt);
  return { ...analysis, resampling };
}

/** Undefined when it was stopped before its first replicate. */
async function runOne(
  engine: Engine,
  { settings }: Analysis,
  request: ResamplingRequest,
  signal: AbortSignal,
): Promise<Resampling | undefined> {
  const { show, clear } = startProgress();
  const start = Date.now();
  const update = ({ done, requested }: Resampling): void => {
    const left = done ? `, about ${Math.ceil(((Date.now() - start) / 1000) * (requested / done - 1))} s left` : '';
    show(`${TITLES[request.kind]}: ${whole(done)} of ${whole(requested)}${left}`);
  };
  try {
    return await engine.resample(settings, request, { update, signal });
  } catch (error) {
    if (signal.aborted && error === signal.reason) return undefined;
    throw error;
  } finally {
    clear();
  }
}
