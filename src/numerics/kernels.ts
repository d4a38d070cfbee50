import { KERNEL_BYTES } from './kernels.generated';
import { ARGUMENTS_ADDRESS, HEAP_ADDRESS, type Job } from './layout';
import { growTo, kernelMemory } from './memory';
import type { ArrayType } from './slab';

/** The exports of `assembly/index.ts`. Arrays go by address. */
interface Kernels {
  tabulate(): void;
  resize(size: number): void;
  lead(job: Job, tasks: number, scratch: number, scratchBytes: number, shared: boolean): number;
  normalDensity(x: number): number;
  logNormalBetween(lower: number, upper: number): number;
  normalQuantile(p: number, guess: number): number;
  logRectangle(x0: number, x1: number, y0: number, y1: number, rho: number): number;
  countTable(first: number, second: number, rows: number, table: number): number;
  solveTable(first: number, second: number, table: number, powers: number): number;
  factorRows(factor: number, stride: number, from: number, to: number, sums: number): number;
  measureAgainstBox(matrix: number, lower: number, upper: number, size: number, stride: number, out: number): void;
  sweepColumns(
    matrix: number,
    lower: number,
    upper: number,
    size: number,
    stride: number,
    sets: number,
    thetas: number,
    relaxation: number,
    scratch: number,
  ): number;
  eliminate(matrix: number, stride: number, size: number, order: number, steps: number, scratch: number): number;
  logPivots(steps: number, count: number): number;
  copyCore(
    matrix: number,
    stride: number,
    nodes: number,
    count: number,
    core: number,
    coreStride: number,
    back: boolean,
  ): void;
  extendInverse(matrix: number, stride: number, size: number, order: number, steps: number, eliminated: number): void;
  removeComponent(vector: number, unit: number, bytes: number): void;
  normalize(vector: number, bytes: number): void;
  weightedDot(a: number, b: number, weights: number, bytes: number, wide: boolean): number;
  addScaled(out: number, a: number, factor: number, b: number, bytes: number, wide: boolean): number;
  copySquare(out: number, outRow: number, source: number, sourceRow: number, size: number, wide: boolean): void;
  fill(start: number, bytes: number, value: number): void;
}

export const MAX_THREADS = 16;
const CACHE_LINE = 64;
/** Below this many flops, handing tasks to other threads costs more than it saves. */
const SHARED_WORK = 300_000;
/** Starting the other threads takes as long as this many flops, so a small table never starts them. */
const STARTING_WORK = 50_000_000;

export const kernelModule = new WebAssembly.Module(KERNEL_BYTES);
export const kernels = new WebAssembly.Instance(kernelModule, { env: { memory: kernelMemory } })
  .exports as unknown as Kernels;
kernels.tabulate();

let buffer = kernelMemory.buffer;
const jobArguments = new Uint32Array(buffer, ARGUMENTS_ADDRESS, 16);
let top = HEAP_ADDRESS;
let sharedFlops = 0;
let team = { size: 1, gather: (): void => {} };

/** Declares how many threads may serve these kernels. `gather` starts them, and is called when work first needs them. */
export function setTeam(size: number, gather: () => void): void {
  team = { size, gather };
  kernels.resize(size);
}

export function teamSize(): number {
  return team.size;
}

/** The address of room that only kernels will use. It is not zeroed, and lasts as an array from `allocate` does. */
export function reserve(bytes: number): number {
  const address = top;
  const end = address + Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
  if (end > buffer.byteLength) {
    growTo(end);
    buffer = kernelMemory.buffer;
  }
  top = end;
  return address;
}

/** An array in the kernels' memory, padded to a cache line. It lasts until the enclosing `scoped` returns. */
export function allocate<T>(type: ArrayType<T>, length: number, { zeroed } = { zeroed: true }): T {
  const address = reserve(length * type.BYTES_PER_ELEMENT);
  if (zeroed) kernels.fill(address, top - address, 0);
  return arrayAt(type, address, length);
}

/** An array at an address that `reserve` gave. */
export function arrayAt<T>(type: ArrayType<T>, address: number, length: number): T {
  return new type(buffer, address, length);
}

export function scoped<T>(work: () => T): T {
  const mark = top;
  try {
    return work();
  } finally {
    top = mark;
  }
}

/** Runs a job's tasks, on several threads if `flops` makes that worthwhile. Each thread gets its own scratch. */
export function runJob(
  job: Job,
  { tasks, flops, scratchBytes = 128 }: { tasks: number; flops: number; scratchBytes?: number },
  parameters: readonly number[],
): void {
  const shared = team.size > 1 && tasks > 1 && tasks < 2 ** 16 && flops > SHARED_WORK;
  if (shared && (sharedFlops += flops) > STARTING_WORK) team.gather();
  for (let index = 0; index < parameters.length; index++) jobArguments[index] = parameters[index];
  const spacing = Math.ceil(scratchBytes / CACHE_LINE) * CACHE_LINE;
  const scratch = reserve(spacing * (shared ? MAX_THREADS : 1));
  const whole = kernels.lead(job, tasks, scratch, spacing, shared);
  top = scratch;
  if (!whole) throw new Error('A computing thread stopped unexpectedly.');
}
