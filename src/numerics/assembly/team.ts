// Threads share one job at a time, each claiming its next task. A task's result does not depend on who ran it.
import { Job, JOB_ADDRESS } from '../layout';
import { completeGradient, descend } from './box';
import { gram, invertFactor, product, substitute } from './cholesky';
import { reflect, updateAndMultiply } from './eigen';
import { correlatePairs } from './pairs';
import { sandwich } from './sandwich';
import { rankColumn } from './sort';
import { gather } from './vectors';

// The two counters have a cache line each.
const UNCLAIMED = JOB_ADDRESS;
const UNFINISHED = JOB_ADDRESS + 64;
const KIND = JOB_ADDRESS + 128;
const SCRATCH = KIND + 4;
const SCRATCH_BYTES = KIND + 8;
const PAGES = KIND + 12;
const SLEEPERS = JOB_ADDRESS + 192;
const BROKEN = SLEEPERS + 4;
const TEAM_SIZE = SLEEPERS + 8;

/** A few tenths of a millisecond: most gaps between jobs are shorter, and waking a thread costs more. */
const SPINS = 600000;

function perform(kind: i32, task: usize, scratch: usize): void {
  if (kind == Job.Substitute) substitute(task, scratch);
  else if (kind == Job.InvertFactor) invertFactor(task, scratch);
  else if (kind == Job.Gram) gram(task, scratch);
  else if (kind == Job.Product) product(task, scratch);
  else if (kind == Job.Sandwich32) sandwich<f32>(task, scratch);
  else if (kind == Job.Sandwich64) sandwich<f64>(task, scratch);
  else if (kind == Job.BoxDescend) descend(task);
  else if (kind == Job.BoxGradient) completeGradient(task);
  else if (kind == Job.Reflect) reflect(task);
  else if (kind == Job.UpdateAndMultiply) updateAndMultiply(task);
  else if (kind == Job.Rank) rankColumn(task, scratch);
  else if (kind == Job.Gather) gather(task);
  else correlatePairs(task, scratch);
}

/**
 * UNCLAIMED holds the range of open tasks, its end in the high half, or 0. The leader takes from the front and helpers
 * from the back, so that from one job to the next a thread mostly meets the data that is already in its cache.
 */
function performUnclaimed(thread: usize): void {
  for (let open = atomic.load<u32>(UNCLAIMED); open; open = atomic.load<u32>(UNCLAIMED)) {
    const first = open & 0xffff,
      last = (open >> 16) - 1;
    const rest: u32 = first == last ? 0 : thread ? open - 0x10000 : open + 1;
    if (atomic.cmpxchg<u32>(UNCLAIMED, open, rest) != open) continue;
    // Growing by nothing makes this thread see memory that the leader has added.
    if (memory.size() < load<i32>(PAGES)) memory.grow(0);
    perform(load<i32>(KIND), thread ? last : first, load<usize>(SCRATCH) + thread * load<usize>(SCRATCH_BYTES));
    atomic.sub<i32>(UNFINISHED, 1);
  }
}

/** Runs a job to its end, with whichever helpers turn up. False if one of them broke. */
export function lead(kind: i32, tasks: i32, scratch: usize, scratchBytes: usize, shared: bool): bool {
  if (!shared) {
    for (let task = 0; task < tasks; task++) perform(kind, task, scratch);
    return true;
  }
  store<i32>(KIND, kind);
  store<usize>(SCRATCH, scratch);
  store<usize>(SCRATCH_BYTES, scratchBytes);
  store<i32>(PAGES, memory.size());
  atomic.store<i32>(UNFINISHED, tasks);
  atomic.store<u32>(UNCLAIMED, tasks << 16);
  if (atomic.load<i32>(SLEEPERS)) atomic.notify(UNCLAIMED, -1);
  performUnclaimed(0);
  for (let spin = 0; atomic.load<i32>(UNFINISHED) > 0; spin++) {
    if (atomic.load<i32>(BROKEN)) return false;
    // A helper that has lost its core may need this one.
    if (spin > SPINS) atomic.wait<i32>(BROKEN, 0, 20000);
  }
  return true;
}

/** A helper thread's whole life. */
export function serve(thread: usize): void {
  for (;;) {
    const size = atomic.load<i32>(TEAM_SIZE);
    if ((thread as i32) >= size) atomic.wait<i32>(TEAM_SIZE, size, -1);
    performUnclaimed(thread);
    let spin = 0;
    while (spin < SPINS && !atomic.load<i32>(UNCLAIMED)) spin++;
    if (spin < SPINS) continue;
    atomic.add<i32>(SLEEPERS, 1);
    atomic.wait<i32>(UNCLAIMED, 0, -1);
    atomic.sub<i32>(SLEEPERS, 1);
  }
}

/** Helpers numbered `size` and up rest until the team grows again. */
export function resize(size: i32): void {
  if (atomic.xchg<i32>(TEAM_SIZE, size) != size) atomic.notify(TEAM_SIZE, -1);
}

export function reportBroken(): void {
  atomic.store<i32>(BROKEN, 1);
}
