import type { Steps } from '../../src/core/steps';

export interface Job {
  /** From 0 to 1. */
  progress: number;
  cancel(): void;
}

const SLICE_MS = 10;

/** Runs steps in short slices, between which the view paints and answers the user. */
export function startJob<Result>(steps: Steps<Result>, onSlice: () => void, onDone: (result: Result) => void): Job {
  let timer = setTimeout(slice);
  const job: Job = { progress: 0, cancel: () => clearTimeout(timer) };

  function slice(): void {
    const end = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    if (step.done) onDone(step.value);
    else {
      job.progress = Math.max(job.progress, step.value);
      timer = setTimeout(slice);
    }
    onSlice();
  }
  return job;
}
