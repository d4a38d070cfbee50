import { totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { collectorFor, type Collector } from '../core/resampling/collector';
import { ORIGINAL, type Plan, type Replicate } from '../core/resampling/replicate';
import type { Resampling } from '../core/resampling/types';
import { crashError } from './crash';
import type { ResamplingObserver } from './engine-types';
import type { ReplicateMessage, WorkerStart } from './messages';
import { WORKER_FILE } from './worker-file';

const UPDATE_MILLISECONDS = 250;

/**
 * The one resampling loop. Threads claim indices from a shared counter and results are collected in index order, so
 * the answer, and any part of it that a cancel leaves, is the same on any number of threads.
 */
export async function resampleOnPool(
  plan: Plan,
  model: string,
  threads: number,
  { update, signal }: ResamplingObserver = {},
): Promise<Resampling> {
  const { replicates } = plan.request;
  const next = new Int32Array(new SharedArrayBuffer(4)).fill(ORIGINAL);
  const workerData: WorkerStart = { role: 'replicates', plan, next };
  const count = Math.min(threads, replicates + 1, threadsThatFit(plan));
  const workers = Array.from({ length: count }, () => new Worker(WORKER_FILE, { workerData, execArgv: [] }));
  const waiting = new Map<number, Replicate>();
  let collector: Collector | undefined;
  let nextUpdate = 0;
  let stop = (): void => {};

  /** Takes every result that is next in order, and says whether that was the last. */
  const collect = ({ index, replicate }: ReplicateMessage): boolean => {
    if (index === ORIGINAL) collector = collectorFor(plan, replicate, model);
    else waiting.set(index, replicate);
    if (!collector) return false;
    for (let due; (due = waiting.get(collector.done)); collector.add(due)) waiting.delete(collector.done);
    const now = performance.now();
    if (update && collector.done > 0 && now >= nextUpdate) {
      update(collector.result(false));
      // Summarising takes longer as replicates gather, and may not take over a tenth of the time.
      nextUpdate = now + Math.max(UPDATE_MILLISECONDS, 10 * (performance.now() - now));
    }
    return collector.done === replicates;
  };

  try {
    await new Promise<void>((resolve, reject) => {
      stop = (): void => resolve();
      if (signal?.aborted) stop();
      signal?.addEventListener('abort', stop);
      for (const worker of workers) {
        worker.on('error', (error) => reject(crashError(error)));
        worker.on('exit', (status) => status && reject(crashError()));
        worker.on('message', (message: ReplicateMessage) => {
          try {
            if (collect(message)) resolve();
          } catch (error) {
            reject(error);
          }
        });
      }
    });
  } finally {
    signal?.removeEventListener('abort', stop);
    await Promise.all(workers.map((worker) => worker.removeAllListeners('message').terminate()));
  }
  if (!collector?.done) throw signal?.reason;
  return collector.result(true);
}

/** Each thread holds its own rows and d × d matrices; together they get half of the machine's memory. */
function threadsThatFit({ columns, sets }: Plan): number {
  const bytes = 150 * sets.length * columns.length ** 2 + 30 * columns.length * columns[0].codes.length;
  return Math.max(1, Math.floor(totalmem() / 2 / bytes));
}
