import { InputError } from '../table/input-error';
import { MIN_ROWS } from '../table/limits';
import { corner, givenCovariates } from './correlation/adjust';
import { NodeBlocks } from './correlation/canonical';
import { completed } from './correlation/completion';
import { NodeMap } from './correlation/dimensions';
import { type Noise, shrinkageOf } from './correlation/noise';
import { hasEstimate, PairState, type Pairwise } from './correlation/pairwise';
import { repairBounded, repairBoundedWide, repairToFloor, toCorrelation } from './correlation/repair';
import type { Options } from './options';
import type { Group } from './types';

/** All that fitting needs to know of one group. Its matrices have a row for each dimension of `map`. */
export interface Sample {
  readonly name: string;
  /** The rows of the table behind it. */
  readonly rows: number;
  /** The n of its likelihood. */
  readonly sampleSize: number;
  readonly map: NodeMap;
  /** S. */
  readonly correlation: Float64Array;
  /** The correlations before repair, where S is not given covariates. */
  readonly unrepaired: Float64Array;
  /** The changes that repair made, largest first; only the first few. */
  readonly repairs: readonly Repair[];
  readonly states: Uint8Array;
  /** 1 at the pairs that have no estimate; absent when all have one. */
  readonly blocked?: Uint8Array;
  readonly noise: Noise;
}

export interface Repair {
  /** Dimensions, those of covariates included. */
  readonly ends: readonly [number, number];
  readonly before: number;
  readonly after: number;
}

/** Pairs' own estimates, of the variables' dimensions and then of any covariates'. */
export interface Estimates
  extends Pick<Sample, 'name' | 'rows' | 'sampleSize' | 'map' | 'noise'>, Pick<Pairwise, 'correlation' | 'states'> {
  /** M, which bounds the repair. */
  plain(): Float64Array;
}

/** A correlation past 1 by more than a table's rounding is no correlation. */
const ROUNDING = 1e-6;
const REPAIRS_KEPT = 3;
/** With this many dimensions to a row, repair shrinks noise along with signal. */
const WIDE_SHARE = 0.25;
/** Under this many dimensions, the exact bounded repair takes no time worth saving. */
const SLOW_REPAIR = 150;

export function isWide(dimensions: number, sampleSize: number): boolean {
  return dimensions >= WIDE_SHARE * sampleSize;
}

/** Completes, repairs and adjusts. */
export function sampleOf(
  estimates: Estimates,
  repair: Options['repair'],
  progress?: (fraction: number) => void,
): Sample {
  const { name, rows, sampleSize, map } = estimates;
  const unknown = blockedBy(estimates.states);
  const width = Math.sqrt(estimates.states.length);
  const wide = isWide(width, sampleSize);
  const whole = (matrix: Float64Array): Float64Array =>
    unknown && repair === 'bounded' ? completed(matrix, unknown) : matrix;
  const latent = whole(estimates.correlation);
  const plain = (): Float64Array => (estimates.plain() === estimates.correlation ? latent : whole(estimates.plain()));
  const repaired =
    repair === 'floor'
      ? repairToFloor(latent, progress)
      : (wide && width >= SLOW_REPAIR ? repairBoundedWide : repairBounded)(latent, plain(), progress);
  const size = map.dimensions;
  const adjusted = width > size ? givenCovariates(repaired, size) : undefined;
  const states = corner(estimates.states, size);
  for (const i of adjusted?.determined ?? []) {
    for (let j = 0; j < size; j++) states[i * size + j] = states[j * size + i] = PairState.Determined;
  }
  const { cases, shared, information, ranked, clustering } = estimates.noise;
  const shrinkage = wide && repaired !== latent ? shrinkageOf(repaired, estimates.correlation) : undefined;
  return {
    name,
    rows,
    sampleSize: adjusted ? Math.max(MIN_ROWS, sampleSize - (width - size)) : sampleSize,
    map,
    correlation: adjusted?.correlation ?? repaired,
    unrepaired: adjusted?.correlation ?? latent,
    repairs: repaired === latent ? [] : largestRepairs(latent, repaired, unknown),
    states,
    blocked: adjusted ? blockedBy(states) : unknown,
    noise: { cases, shared: corner(shared, size), information, ranked, clustering, shrinkage },
  };
}

/** From a correlation or covariance matrix, taken as complete and continuous. Columns after the first `variables` are covariates. */
export function sampleOfMatrix(
  { name, names, values: matrix, rows }: { name: string; names: readonly string[]; values: Float64Array; rows: number },
  repair: Options['repair'],
  variables: number = names.length,
): Sample {
  if (!Number.isInteger(rows) || rows < MIN_ROWS || rows >= 2 ** 31) {
    throw new InputError(`A matrix's sample size must be a whole number of at least ${MIN_ROWS} rows, not ${rows}.`);
  }
  const size = names.length;
  const flat = names.find((_, i) => !(matrix[i * size + i] > 0));
  if (flat !== undefined) throw new InputError(`The matrix gives ${flat} no positive variance on its diagonal.`);
  const correlation = toCorrelation(matrix);
  const wrong = correlation.findIndex((value) => !(Math.abs(value) <= 1 + ROUNDING));
  if (wrong >= 0) {
    const pair = `${names[Math.floor(wrong / size)]} and ${names[wrong % size]}`;
    throw new InputError(
      `The matrix gives ${pair} a correlation of ${correlation[wrong].toPrecision(3)}, outside −1 to 1.`,
    );
  }
  const noise = {
    cases: rows,
    shared: new Int32Array(size * size).fill(rows),
    information: new Float64Array(size).fill(1),
    ranked: new Uint8Array(size),
  };
  const states = new Uint8Array(size * size);
  return sampleOf(
    {
      name,
      rows,
      sampleSize: rows,
      map: NodeMap.oneEach(variables),
      noise,
      correlation,
      states,
      plain: () => correlation,
    },
    repair,
  );
}

/** Node by node, the state of the pair of dimensions that fared best. */
export function nodeStates({ map, states }: Pick<Sample, 'map' | 'states'>): Uint8Array {
  if (map.isOneEach) return states;
  const { nodes, dimensions, nodeOf } = map;
  const best = new Uint8Array(nodes * nodes).fill(PairState.Determined);
  states.forEach((state, code) => {
    const pair = nodeOf[Math.floor(code / dimensions)] * nodes + nodeOf[code % dimensions];
    // A node's own state is that of its dimensions, not of their pairs.
    if (pair % (nodes + 1) || code % (dimensions + 1) === 0) best[pair] = Math.min(best[pair], state);
  });
  return best;
}

/** The sample as an estimate shows it, node by node. */
export function groupOf(sample: Sample): Group {
  const { name, rows, map, repairs, correlation: all, blocked } = sample;
  const repair = repairs.length ? Math.abs(repairs[0].after - repairs[0].before) : 0;
  if (map.isOneEach && !blocked && !map.hasNominal) return { name, rows, correlation: all, repair };
  const { nodes, dimensions, starts } = map;
  const states = nodeStates(sample);
  const blocks = new NodeBlocks(map, (i, j) => all[i * dimensions + j]);
  const correlation = new Float64Array(nodes * nodes).fill(1);
  for (let a = 0; a < nodes; a++) {
    for (let b = a + 1; b < nodes; b++) {
      correlation[a * nodes + b] = correlation[b * nodes + a] = !hasEstimate(states[a * nodes + b])
        ? NaN
        : map.isSigned(a, b)
          ? all[starts[a] * dimensions + starts[b]]
          : blocks.canonicalCorrelation(a, b);
    }
  }
  return { name, rows, correlation, repair };
}

function blockedBy(states: Uint8Array): Uint8Array | undefined {
  const lacksAny = [PairState.TooFewRows, PairState.Constant, PairState.Determined].some((state) =>
    states.includes(state),
  );
  const diagonalStep = Math.sqrt(states.length) + 1;
  return lacksAny ? states.map((state, code) => Number(!hasEstimate(state) && code % diagonalStep !== 0)) : undefined;
}

function largestRepairs(before: Float64Array, after: Float64Array, unknown?: Uint8Array): Repair[] {
  const size = Math.sqrt(before.length);
  const change = (code: number): number => Math.abs(after[code] - before[code]);
  let largest: number[] = [];
  for (let i = 0, least = 0; i < size; i++) {
    for (let code = i * size + i + 1; code < (i + 1) * size; code++) {
      if (Math.abs(after[code] - before[code]) <= least || unknown?.[code]) continue;
      largest = [...largest, code].sort((a, b) => change(b) - change(a)).slice(0, REPAIRS_KEPT);
      if (largest.length === REPAIRS_KEPT) least = change(largest[REPAIRS_KEPT - 1]);
    }
  }
  return largest.map((code) => ({
    ends: [Math.floor(code / size), code % size],
    before: before[code],
    after: after[code],
  }));
}
