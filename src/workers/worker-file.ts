import { join } from 'node:path';

/** Every bundle lies beside the worker's. */
export const WORKER_FILE = join(__dirname, 'worker.js');
