import type { Steps } from '../../src/core/steps';

export interface Job {
  /** From 0 to 1. */
  progress: number;
  cancel(): void;
}

const SLICE_MS = 10;
/** A small job then ends in one slice, with no paint of its progress. */
const FIRST_SLICE_MS = 45;

/** Runs steps in short slices, between which the view paints and answers the user. */
export function startJob<Result>(steps: Steps<Result>, onSlice: () => void, onDone: (result: Result) => void): Job {
  let timer = setTimeout(() => slice(FIRST_SLICE_MS));
  const job: Job = { progress: 0, cancel: () => clearTimeout(timer) };

  function slice(milliseconds: number): void {
    const end = performance.now() + milliseconds;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    if (step.done) onDone(step.value);
    else {
      job.progress = Math.max(job.progress, step.value);
      timer = setTimeout(() => slice(SLICE_MS));
    }
    onSlice();
  }
  return job;
}
