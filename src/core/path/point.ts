import { mapped } from '../../aggregates';
import { temporary } from '../../numerics/slab';
import { NodeBlocks } from '../correlation/canonical';
import type { NodeMap } from '../correlation/dimensions';
import { noiseAt } from '../correlation/noise';
import { hasEstimate } from '../correlation/pairwise';
import { pairEnds, unionOfPairs } from '../network/edges';
import type { Options } from '../options';
import type { Fit } from '../solvers/problem';
import type { Network, ScoredPoint } from '../types';
import { isWide, type Sample } from '../sample';
import { type Model, totalSampleSize } from './model';

/** One group's Θ. */
export interface GroupFit {
  readonly codes: Int32Array;
  readonly values: Float64Array;
  readonly logDeterminant: number;
}

/**
 * After a refit, an edge's weight in each further group costs this share of the first. Under independence the gain
 * from q weights is χ² on q degrees of freedom, and this keeps its chance of passing no higher than with one group.
 */
const FURTHER_GROUP_COST = 0.5;

export function groupFits({ codes, values, logDeterminants }: Fit): GroupFit[] {
  return mapped(values, (group, k) => ({ codes, values: group, logDeterminant: logDeterminants[k] }));
}

/** The pairs that are an edge, as a `temporary`. */
export function supportOf({ codes, values }: GroupFit, size: number): Int32Array {
  const support = temporary(Int32Array, codes.length);
  let count = 0;
  // Diagonal codes are the multiples of d + 1.
  for (let entry = 0; entry < codes.length; entry++)
    if (values[entry] !== 0 && codes[entry] % (size + 1)) support[count++] = codes[entry];
  return support.subarray(0, count);
}

/** tr(SΘ). */
export function traceWith(matrix: Float64Array, { codes, values }: GroupFit): number {
  const diagonalStep = Math.sqrt(matrix.length) + 1;
  let trace = 0;
  for (let entry = 0; entry < codes.length; entry++)
    trace += (codes[entry] % diagonalStep ? 2 : 1) * matrix[codes[entry]] * values[entry];
  return trace;
}

export function scoreOf(model: Model, lambda: number, fits: readonly GroupFit[], score: Options['score']): ScoredPoint {
  const { map, samples, sampleSizes } = model;
  const graphs = mapped(fits, (fit) => map.pairsOf(supportOf(fit, map.dimensions)));
  const union = unionOfPairs(graphs);
  const deviance = fits.reduce(
    (sum, fit, k) => sum + sampleSizes[k] * (traceWith(samples[k].correlation, fit) - fit.logDeterminant),
    0,
  );
  const size =
    score === 'penalized' ? freeEntries(model, fits) : refitSize(model, graphs, union, score === 'calibrated');
  return { converged: true, lambda, edges: union.length, deviance, size };
}

/** `variance` is the diagonal of these Θs' inverses. */
export function networksOf({ map, samples }: Model, fits: readonly GroupFit[], variance: number): Network[] {
  return mapped(fits, (fit, k) =>
    map.hasNominal ? blockNetworkOf(fit, samples[k], variance) : networkOf(fit, map.nodes, variance),
  );
}

function networkOf(fit: GroupFit, size: number, variance: number): Network {
  const { codes, values } = fit;
  const pairs = supportOf(fit, size).slice();
  const diagonal = new Float64Array(size);
  const weights = new Float64Array(pairs.length);
  for (let entry = 0, edge = 0; entry < codes.length; entry++) {
    if (codes[entry] === pairs[edge]) weights[edge++] = values[entry];
    else if (codes[entry] % (size + 1) === 0) diagonal[codes[entry] % size] = values[entry];
  }
  for (let edge = 0; edge < pairs.length; edge++) {
    weights[edge] /= -Math.sqrt(diagonal[Math.floor(pairs[edge] / size)] * diagonal[pairs[edge] % size]);
  }
  return {
    pairs,
    weights,
    diagonal,
    predictability: predictabilityOf(diagonal, variance),
  };
}

/** The network of nodes from a Θ of dimensions. A nominal node's `diagonal` is the harmonic mean of its block's eigenvalues. */
function blockNetworkOf(fit: GroupFit, { map, states }: Sample, variance: number): Network {
  const size = map.dimensions;
  const entries = new Map(Array.from(fit.codes, (code, entry) => [code, fit.values[entry]]));
  const at = (i: number, j: number): number => entries.get(i * size + j) ?? 0;
  const blocks = new NodeBlocks(map, at);
  const diagonal = Float64Array.from(map.widths, (width, node) => {
    if (width === 1) return at(map.starts[node], map.starts[node]);
    const constant = map.dimensionsOf(node).filter((i) => !hasEstimate(states[i * size + i])).length;
    return constant < width ? (width - constant) / (blocks.traceOfInverse(node) - constant * variance) : 1 / variance;
  });
  const pairs = map.pairsOf(supportOf(fit, size)).slice();
  const weights = Float64Array.from(pairs, (pair) => {
    const [a, b] = pairEnds(pair, map.nodes);
    if (!map.isSigned(a, b)) return blocks.canonicalCorrelation(a, b);
    return -at(map.starts[a], map.starts[b]) / Math.sqrt(diagonal[a] * diagonal[b]);
  });
  return { pairs, weights, diagonal, predictability: predictabilityOf(diagonal, variance) };
}

function predictabilityOf(diagonal: Float64Array, variance: number): Float64Array {
  return diagonal.map((precision) => Math.max(0, 1 - 1 / (precision * variance)));
}

/** The entries between nodes that are not zero in some group. */
function freeEntries({ map: { dimensions, nodeOf } }: Model, fits: readonly GroupFit[]): number {
  const entries = unionOfPairs(mapped(fits, (fit) => supportOf(fit, dimensions)));
  return entries.reduce(
    (count, code) => count + Number(nodeOf[Math.floor(code / dimensions)] !== nodeOf[code % dimensions]),
    0,
  );
}

/** Each edge's size, averaged over the groups that have it. */
function refitSize(model: Model, graphs: readonly Int32Array[], union: Int32Array, calibrated: boolean): number {
  const { map, sampleSizes } = model;
  const cursors = mapped(graphs, () => 0);
  const logSize = Math.log(totalSampleSize(model));
  const inflations = mapped(graphs, (graph, k) => model.inflation * crowdingOf(map, graph, sampleSizes[k]));
  let total = 0;
  for (let edge = 0; edge < union.length; edge++) {
    const pair = union[edge];
    let groups = 0;
    let size = 0;
    for (let k = 0; k < graphs.length; k++) {
      if (graphs[k][cursors[k]] !== pair) continue;
      cursors[k]++;
      groups++;
      size += edgeSize(model.samples[k], pair, calibrated, logSize, inflations[k]);
    }
    total += (size / groups) * (1 + FURTHER_GROUP_COST * (groups - 1));
  }
  return total;
}

/**
 * Given k other dimensions, chance gives a block n / (n − k) times its usual deviance. On a wide table that would let
 * each block that enters pay for the next. k is the graph's mean degree, counted in dimensions.
 */
function crowdingOf({ isOneEach, dimensions, nodes, widths }: NodeMap, graph: Int32Array, sampleSize: number): number {
  if (isOneEach || !isWide(dimensions, sampleSize)) return 1;
  const entries = graph.reduce((sum, pair) => sum + widths[Math.floor(pair / nodes)] * widths[pair % nodes], 0);
  return sampleSize / Math.max(1, sampleSize - (2 * entries) / dimensions);
}

/**
 * v_ij if calibrated, and otherwise 1. A block of f entries has (√ln n + √φ (√f − 1))² / ln n times their mean, which is
 * close to the quantile of equal rarity where chance gives φ χ².
 */
function edgeSize(sample: Sample, pair: number, calibrated: boolean, logSize: number, inflation: number): number {
  const { map, blocked } = sample;
  if (map.isOneEach) return entrySize(sample, pair, calibrated);
  const block = map.blockOf(pair).filter((code) => !blocked?.[code]);
  const mean = block.reduce((sum, code) => sum + entrySize(sample, code, calibrated), 0) / block.length;
  return (mean * (Math.sqrt(logSize) + Math.sqrt(inflation) * (Math.sqrt(block.length) - 1)) ** 2) / logSize;
}

function entrySize({ map: { dimensions }, noise }: Sample, code: number, calibrated: boolean): number {
  return calibrated ? noiseAt(noise, dimensions, Math.floor(code / dimensions), code % dimensions) : 1;
}
