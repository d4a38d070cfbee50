import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ByteSource } from '../table/types';
import { withBytes } from './data-source';
import type { DataSource } from './engine-types';
import type { WorkerStart } from './messages';
import { WORKER_FILE } from './worker-file';

const CHUNK_BYTES = 2 ** 22;

/** SHA-256 in hexadecimal. It yields between chunks, so that a large file does not hold up its thread. */
export async function hashBytes(bytes: ByteSource): Promise<string> {
  const hash = createHash('sha256');
  for (let offset = 0; offset < bytes.size; offset += CHUNK_BYTES) {
    if (offset) await new Promise(setImmediate);
    hash.update(bytes.read(offset, CHUNK_BYTES));
  }
  return hash.digest('hex');
}

export function fingerprintOf(source: DataSource): Promise<string> {
  return withBytes(source, hashBytes);
}

/**
 * Starts the fingerprint on a thread of its own, which holds the process open only once its answer is asked for. That
 * answer is undefined if the thread fails.
 */
export function hashAside(source: DataSource): () => Promise<string | undefined> {
  const workerData: WorkerStart = { role: 'fingerprint', source };
  const worker = new Worker(WORKER_FILE, { workerData, execArgv: [] });
  const answer = once(worker, 'message').catch(() => []);
  worker.unref();
  return async () => {
    worker.ref();
    return (await answer)[0];
  };
}
