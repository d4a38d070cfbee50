import { type Analysis, modelKey } from '../core/analysis';
import { planOf } from '../core/resampling/plan';
import type { ResamplingKind } from '../core/resampling/types';
import { RowSource } from '../core/row-source';
import { resultOf } from '../formats/result';
import type { Result } from '../formats/result-types';
import { tableFromValues } from '../table/from-values';
import { InputError } from '../table/input-error';
import { resampleOnPool } from '../workers/pool';
import { threadCount } from '../workers/threads';
import { columnsOf, type Data } from './data';
import type { ResampleOptions } from './estimate-options';
import { run } from './run';

/** `estimate`, with a bootstrap, case-dropping stability or a comparison of groups, computed on worker threads. */
export async function resample(data: Data, given: ResampleOptions): Promise<Result> {
  const { bootstrap, stability, compare, compareGroups, differences, seed = 1, onProgress, signal, ...options } = given;
  const counts = Object.entries({ bootstrap, stability, comparison: compare }).filter(
    ([, count]) => count !== undefined,
  ) as [ResamplingKind, number][];
  if (!counts.length) throw new InputError('Give a number of replicates for bootstrap, stability or compare.');

  const { analysis, pipeline } = run(new RowSource(tableFromValues(columnsOf(data, options.names))), options);
  const groups =
    compareGroups && ([groupIndex(analysis, compareGroups[0]), groupIndex(analysis, compareGroups[1])] as const);
  const plans = counts.map(([kind, replicates]) =>
    planOf(pipeline, analysis.settings, { kind, replicates, seed, groups }),
  );
  let { resampling } = analysis;
  for (const plan of plans) {
    const result = await resampleOnPool(plan, modelKey(analysis), threadCount(options.threads), {
      signal,
      update: onProgress && (({ kind, done, requested }) => onProgress({ kind, done, requested })),
    });
    resampling = { ...resampling, [result.kind]: result };
    if (signal?.aborted) break;
  }
  return resultOf({ ...analysis, resampling }, { matrices: options.matrices, differences });
}

function groupIndex({ estimate }: Analysis, name: string): number {
  const index = estimate.groups.findIndex((group) => group.name === name);
  if (index < 0) throw new InputError(`There is no group called "${name}".`);
  return index;
}
