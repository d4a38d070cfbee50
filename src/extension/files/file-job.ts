import { join } from 'node:path';
import { runJob } from '../../workers/single-job';
import type { FileJobs } from './file-worker';

type Outcome<Name extends keyof FileJobs> = Promise<Awaited<ReturnType<FileJobs[Name]>>>;

export function fileJob<Name extends keyof FileJobs>(name: Name, ...args: Parameters<FileJobs[Name]>): Outcome<Name> {
  return runJob(join(__dirname, 'file-worker.js'), name, args) as Outcome<Name>;
}
