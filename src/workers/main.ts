import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { replicateOf } from '../core/resampling/replicate';
import { fingerprintOf } from './fingerprint';
import { localEngine } from './local-engine';
import type { ReplicateMessage, WorkerStart } from './messages';
import { serveEngine } from './serve-engine';

const start = workerData as WorkerStart;
const port = parentPort as MessagePort;

if (start.role === 'engine') serveEngine(localEngine(start.sources, start.options), port);
else if (start.role === 'fingerprint') void fingerprintOf(start.source).then((hash) => port.postMessage(hash));
else {
  const { plan, next } = start;
  for (let index; (index = Atomics.add(next, 0, 1)) < plan.request.replicates;) {
    port.postMessage({ index, replicate: replicateOf(plan, index) } satisfies ReplicateMessage);
  }
}
