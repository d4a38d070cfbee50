import { type Analysis, modelKey } from '../core/analysis';
import { planOf } from '../core/resampling/plan';
import type { Resampling } from '../core/resampling/types';
import { resultOf } from '../formats/result';
import type { Result } from '../formats/result-types';
import { InputError } from '../table/input-error';
import type { Note } from '../table/types';
import type { Engine } from '../workers/engine-types';
import { resampleOnPool } from '../workers/pool';
import { threadCount } from '../workers/threads';
import { checkReported } from '../workflow/finishing';
import type { Warn } from '../workflow/input';
import { requestsOf, resampleInTurn } from '../workflow/resampling';
import { checkedOptions, OF_FILES } from './check-options';
import type { Data } from './data';
import type { ResampleOptions, ResamplingOptions } from './estimate-options';
import { rowSourceOf, run } from './run';

/** `estimate`, with a bootstrap, case-dropping stability or a comparison of groups, computed on worker threads. */
export async function resample(data: Data, given: ResampleOptions): Promise<Result> {
  const options = checkedOptions(given, [...OF_FILES, 'rows']);
  const { analysis, pipeline } = run(rowSourceOf(data, options), options);
  checkReported(analysis, options);
  const engine: Pick<Engine, 'resample'> = {
    resample: async (settings, request, observer) =>
      resampleOnPool(planOf(pipeline, settings, request), modelKey(analysis), threadCount(options.threads), observer),
  };
  return withWarnings(async (warn) => resultOf(await resamplerOf(engine, analysis, options, warn)(analysis), options));
}

/** Checks at once what is asked of this analysis, and gives the step that does it. */
export function resamplerOf(
  engine: Pick<Engine, 'resample'>,
  analysis: Analysis,
  options: ResamplingOptions,
  warn: Warn,
): (start: Analysis) => Promise<Analysis> {
  const { onProgress, signal } = options;
  const requests = requestsOf(options, analysis);
  if (!requests.length) throw new InputError('Give a number of replicates for bootstrap, stability or compare.');
  const update = onProgress && (({ kind, done, requested }: Resampling): void => onProgress({ kind, done, requested }));
  return (start) => resampleInTurn(engine, start, requests, { update, signal }, warn);
}

/** What the command line would print as warnings joins the result's notes. */
export async function withWarnings<T extends Result>(work: (warn: Warn) => Promise<T>): Promise<T> {
  const warnings: Note[] = [];
  const result = await work((code, message) => warnings.push({ code, message, columns: [] }));
  return { ...result, notes: [...result.notes, ...warnings] };
}
