import { resolve } from 'node:path';

/** Stands in for the source's own, which expects to be bundled beside the worker. */
export const WORKER_FILE = resolve('dist/worker.js');
