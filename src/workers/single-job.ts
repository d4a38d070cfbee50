// A thread that does one job and ends, for slow work that has no state to keep.
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';

/** Calls a function that the script offers through `offerJobs`. What that throws is thrown here. */
export async function runJob(script: string, name: string, args: readonly unknown[]): Promise<unknown> {
  const worker = new Worker(script, { workerData: { name, args } });
  try {
    const [result] = await once(worker, 'message');
    return result;
  } finally {
    void worker.terminate();
  }
}

export function offerJobs(jobs: Readonly<Record<string, (...args: never[]) => unknown>>): void {
  const { name, args } = workerData as { name: string; args: never[] };
  // A rejection is left unhandled, which makes it the worker's error.
  void Promise.resolve(jobs[name](...args)).then((result) => parentPort?.postMessage(result));
}
