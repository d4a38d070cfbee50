import { allocate, runJob, scoped } from '../../numerics/kernels';
import { Job, MAX_CORRELATION, PairMethod, PairOutcome, SERIES_TERMS } from '../../numerics/layout';
import { MIN_ROWS } from '../../table/limits';
import type { Column } from '../../table/types';
import type { Options } from '../options';
import type { Estimator } from '../types';
import { ColumnStore } from './column-store';
import { solveStaircase } from './empty-cells';
import { estimatorFor, type Recipe, RECIPES } from './estimators';
import { information } from './margin';

export enum PairState {
  Estimated,
  /** Estimated after the empty-cell rule. */
  Adjusted,
  TooFewRows,
  Constant,
}

export function hasEstimate(state: PairState): boolean {
  return state === PairState.Estimated || state === PairState.Adjusted;
}

/** Every pair's own estimate. Matrices are d × d, row by row; a pair with no estimate has 0. */
export interface Pairwise {
  readonly columns: readonly Column[];
  readonly method: Options['correlation'];
  readonly correlation: Float64Array;
  /** Rows where both are observed. */
  readonly shared: Int32Array;
  readonly states: Uint8Array;
  /** Each column's information on a correlation, relative to a continuous one's. */
  readonly information: Float64Array;
}

export interface PairwiseContext {
  /** Pairs of columns that are unchanged since this result are taken from it. */
  readonly earlier?: Pairwise;
  readonly progress?: (fraction: number) => void;
}

/** Rows × pairs in one task, and tasks between two reports of progress. */
const TASK_CELLS = 100_000;
const BATCH_TASKS = 256;

export function correlatePairwise(
  columns: readonly Column[],
  method: Options['correlation'],
  { earlier, progress }: PairwiseContext = {},
): Pairwise {
  return scoped(() => {
    const size = columns.length;
    const store = new ColumnStore(columns);
    const usesKinds = method === 'latent' || method === 'gaussian';
    const result: Pairwise = {
      columns,
      method,
      correlation: new Float64Array(size * size),
      shared: new Int32Array(size * size),
      states: new Uint8Array(size * size),
      information: Float64Array.from(store.cuts, (cuts) => (cuts && usesKinds ? information(cuts) : 1)),
    };
    store.margins.forEach(({ observed }, i) => record(result, i, i, 1, observed, PairState.Estimated));

    let done = 0;
    for (const [estimator, pairs] of pairsToEstimate(result, earlier)) {
      estimatePairs(store, RECIPES[estimator], pairs, result, (count) =>
        progress?.((done += count) / ((size * (size - 1)) / 2)),
      );
    }
    return result;
  });
}

/** Copies what `earlier` already has, and lists the other pairs, as two indices each, by estimator. */
function pairsToEstimate(result: Pairwise, earlier?: Pairwise): Map<Estimator, number[]> {
  const { columns, method } = result;
  const before = earlier?.method === method ? earlier.columns : [];
  const positions = new Map(before.map(({ codes }, index) => [codes, index]));
  const unchanged = Int32Array.from(columns, ({ codes, values, kind }) => {
    const index = positions.get(codes) ?? -1;
    return index >= 0 && before[index].kind === kind && before[index].values === values ? index : -1;
  });

  const [continuous, ordinal] = ['continuous', 'ordinal'].map((kind) =>
    [...columns.keys()].filter((index) => columns[index].kind === kind),
  );
  const lists = new Map<Estimator, number[]>();
  for (const [firsts, seconds] of [
    [continuous, continuous],
    [continuous, ordinal],
    [ordinal, ordinal],
  ]) {
    if (!firsts.length || !seconds.length) continue;
    const estimator = estimatorFor(method, columns[firsts[0]].kind, columns[seconds[0]].kind);
    const pairs = lists.get(estimator) ?? [];
    lists.set(estimator, pairs);
    for (let a = 0; a < firsts.length; a++) {
      for (let b = firsts === seconds ? a + 1 : 0; b < seconds.length; b++) {
        const i = firsts[a];
        const j = seconds[b];
        if (earlier && unchanged[i] >= 0 && unchanged[j] >= 0 && unchanged[i] !== unchanged[j]) {
          const at = unchanged[i] * before.length + unchanged[j];
          record(result, i, j, earlier.correlation[at], earlier.shared[at], earlier.states[at]);
        } else pairs.push(i, j);
      }
    }
  }
  return lists;
}

function estimatePairs(
  store: ColumnStore,
  recipe: Recipe,
  pairs: readonly number[],
  result: Pairwise,
  advance: (pairs: number) => void,
): void {
  const needed = new Uint8Array(store.columns.length);
  for (const index of pairs) needed[index] = 1;
  needed.forEach((isNeeded, index) => {
    if (!isNeeded) return;
    recipe.load(store, index);
    advance(0);
  });
  const finish = recipe.finisher?.(store);

  const rowCost = recipe.method === PairMethod.Polyserial ? 50 : 1;
  const perTask = Math.ceil(TASK_CELLS / (rowCost * store.rows + 2000));
  const mostLevels = store.cuts.reduce((most, cuts) => Math.max(most, cuts?.shares.length ?? 0), 0);
  const scratchBytes = 8 * (3 * SERIES_TERMS + (mostLevels + 1) ** 2);
  const batchLength = 2 * perTask * BATCH_TASKS;
  for (let start = 0; start < pairs.length; start += batchLength) {
    scoped(() => {
      const count = Math.min(batchLength, pairs.length - start) / 2;
      const batch = allocate(Int32Array, 2 * count);
      batch.set(pairs.slice(start, start + 2 * count));
      const found = allocate(Float64Array, 3 * count);
      const tasks = Math.ceil(count / perTask);
      runJob(Job.Pairs, { tasks, flops: 2 * tasks * TASK_CELLS, scratchBytes }, [
        recipe.method,
        store.address(0),
        store.rows,
        batch.byteOffset,
        count,
        perTask,
        found.byteOffset,
      ]);

      for (let pair = 0; pair < count; pair++) {
        const i = batch[2 * pair];
        const j = batch[2 * pair + 1];
        const shared = found[3 * pair + 1];
        const outcome: PairOutcome = found[3 * pair + 2];
        if (shared < MIN_ROWS) record(result, i, j, 0, shared, PairState.TooFewRows);
        else if (outcome === PairOutcome.Constant) record(result, i, j, 0, shared, PairState.Constant);
        else if (outcome !== PairOutcome.Estimated)
          record(result, i, j, clip(solveStaircase(store, i, j, outcome)), shared, PairState.Adjusted);
        else
          record(
            result,
            i,
            j,
            clip(finish ? finish(found[3 * pair], j) : found[3 * pair]),
            shared,
            PairState.Estimated,
          );
      }
      advance(count);
    });
  }
}

function clip(correlation: number): number {
  return Math.min(Math.max(correlation, -MAX_CORRELATION), MAX_CORRELATION);
}

function record(result: Pairwise, i: number, j: number, correlation: number, shared: number, state: PairState): void {
  const across = i * result.columns.length + j;
  const down = j * result.columns.length + i;
  result.correlation[across] = result.correlation[down] = correlation;
  result.shared[across] = result.shared[down] = shared;
  result.states[across] = result.states[down] = state;
}
