import { mapped } from '../../aggregates';
import { allocate, runJob, scoped } from '../../numerics/kernels';
import { Job, MAX_CORRELATION, PairMethod, PairOutcome, SERIES_TERMS } from '../../numerics/layout';
import { MIN_ROWS } from '../../table/limits';
import { ColumnStore } from './column-store';
import { type Dimension, SCALES } from './dimensions';
import { solveStaircase } from './empty-cells';
import { type Method, PLAIN_METHODS, type Recipe, recipeNameFor, RECIPES } from './estimators';
import { information } from './margin';

export enum PairState {
  Estimated,
  /** Estimated after the empty-cell rule. */
  Adjusted,
  TooFewRows,
  Constant,
  /** The covariates leave nothing of one of the two. */
  Determined,
}

export function hasEstimate(state: PairState): boolean {
  return state === PairState.Estimated || state === PairState.Adjusted;
}

/** Every pair's own estimate. Matrices are d × d, row by row; a pair with no estimate has 0. */
export interface Pairwise {
  readonly dimensions: readonly Dimension[];
  readonly method: Method;
  readonly correlation: Float64Array;
  /** Rows where both are observed. */
  readonly shared: Int32Array;
  /** On the diagonal, `Constant` marks a dimension that does not vary at all. */
  readonly states: Uint8Array;
  /** Each dimension's information on a correlation, relative to a continuous one's. */
  readonly information: Float64Array;
}

export interface PairwiseContext {
  /** Pairs of dimensions that are unchanged since this result are taken from it. */
  readonly earlier?: Pairwise;
  readonly progress?: (fraction: number) => void;
}

/** Rows × pairs in one task, and tasks between two reports of progress. */
const TASK_CELLS = 100_000;
const BATCH_TASKS = 256;

export function correlatePairwise(
  dimensions: readonly Dimension[],
  method: Method,
  context: PairwiseContext = {},
): Pairwise {
  return correlate(dimensions, method, context);
}

/** The plain counterpart of these latent correlations. */
export function correlatePlainly(latent: Pairwise, context: PairwiseContext = {}): Pairwise {
  const method = PLAIN_METHODS[latent.method];
  const isPlain = method === latent.method || latent.dimensions.every(({ scale }) => scale === 'observed');
  return isPlain ? latent : correlate(latent.dimensions, method, context, latent);
}

function correlate(
  dimensions: readonly Dimension[],
  method: Method,
  { earlier, progress }: PairwiseContext,
  latent?: Pairwise,
): Pairwise {
  return scoped(() => {
    const size = dimensions.length;
    const store = new ColumnStore(dimensions);
    const isLatent = PLAIN_METHODS[method] !== method;
    const result: Pairwise = {
      dimensions,
      method,
      correlation: new Float64Array(size * size),
      shared: latent?.shared ?? new Int32Array(size * size),
      states: latent?.states.slice() ?? new Uint8Array(size * size),
      information: Float64Array.from(store.cuts, (cuts) => (cuts && isLatent ? information(cuts) : 1)),
    };
    store.margins.forEach(({ observed, counts }, i) =>
      record(
        result,
        i,
        i,
        1,
        observed,
        observed && counts.includes(observed) ? PairState.Constant : PairState.Estimated,
      ),
    );

    let done = 0;
    for (const [recipe, pairs] of pairsToEstimate(result, earlier, latent)) {
      estimatePairs(store, recipe, pairs, result, (count) => progress?.((done += count) / ((size * (size - 1)) / 2)));
    }
    return result;
  });
}

/** Copies what `earlier` has or `latent` implies, and lists the other pairs, as two indices each, by recipe. */
function pairsToEstimate(result: Pairwise, earlier?: Pairwise, latent?: Pairwise): [Recipe, Int32Array][] {
  const { dimensions, method } = result;
  const before = earlier?.method === method ? earlier.dimensions : [];
  const positions = new Map(before.map((dimension, index) => [dimension, index]));
  const unchanged = Int32Array.from(dimensions, (dimension) => positions.get(dimension) ?? -1);
  const members = mapped(SCALES, (scale) =>
    [...dimensions.keys()].filter((index) => dimensions[index].scale === scale),
  );

  const lists: [Recipe, Int32Array][] = [];
  const add = (first: number, second: number): void => {
    const [firsts, seconds] = [members[first], members[second]];
    const recipe = RECIPES[recipeNameFor(method, SCALES[first], SCALES[second])];
    const toPlain = latent && RECIPES[recipeNameFor(latent.method, SCALES[first], SCALES[second])].toPlain;
    const pairs = new Int32Array(toPlain ? 0 : 2 * firsts.length * seconds.length);
    let end = 0;
    for (let a = 0; a < firsts.length; a++) {
      for (let b = firsts === seconds ? a + 1 : 0; b < seconds.length; b++) {
        const i = firsts[a];
        const j = seconds[b];
        if (toPlain) {
          const at = i * dimensions.length + j;
          record(result, i, j, toPlain(latent.correlation[at]), latent.shared[at], latent.states[at]);
        } else if (earlier && unchanged[i] >= 0 && unchanged[j] >= 0 && unchanged[i] !== unchanged[j]) {
          const at = unchanged[i] * before.length + unchanged[j];
          record(result, i, j, earlier.correlation[at], earlier.shared[at], earlier.states[at]);
        } else {
          pairs[end++] = i;
          pairs[end++] = j;
        }
      }
    }
    if (end) lists.push([recipe, pairs.subarray(0, end)]);
  };
  for (let first = 0; first < SCALES.length; first++)
    for (let second = first; second < SCALES.length; second++) add(first, second);
  return lists;
}

function estimatePairs(
  store: ColumnStore,
  recipe: Recipe,
  pairs: Int32Array,
  result: Pairwise,
  advance: (pairs: number) => void,
): void {
  const needed = new Uint8Array(store.dimensions.length);
  for (let at = 0; at < pairs.length; at++) needed[pairs[at]] = 1;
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
      batch.set(pairs.subarray(start, start + 2 * count));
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
  const across = i * result.dimensions.length + j;
  const down = j * result.dimensions.length + i;
  result.correlation[across] = result.correlation[down] = correlation;
  result.shared[across] = result.shared[down] = shared;
  result.states[across] = result.states[down] = state;
}
