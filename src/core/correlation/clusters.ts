// What clusters of rows make of a dimension: its part within them, its part between them, and their likeness.
import { constantDimension, type Dimension } from './dimensions';
import { averageRanks, marginOf, moments, normalScores } from './margin';

/** Each row's cluster, from 0 up to `count`. */
export interface Clusters {
  readonly codes: Int32Array;
  readonly count: number;
}

/** A part whose variance is under this share of the whole is rounding. */
const NO_VARIANCE = 1e-12;

/** Normal scores less their cluster's mean. A cluster's only value says nothing of this, and counts as missing. */
export function withinClusters(dimension: Dimension, clusters: Clusters): Dimension {
  const scores = latentScores(dimension);
  const { sizes, means } = clusterMeans(dimension, scores, clusters);
  const { codes } = dimension;
  const departures = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) {
    const cluster = clusters.codes[row];
    departures[row] = codes[row] < 0 || sizes[cluster] < 2 ? NaN : scores[codes[row]] - means[cluster];
  }
  return partOf(dimension, scores, departures);
}

/** Each cluster's mean normal score. */
export function betweenClusters(dimension: Dimension, clusters: Clusters): Dimension {
  const scores = latentScores(dimension);
  return partOf(dimension, scores, clusterMeans(dimension, scores, clusters).means);
}

/** The one-way analysis-of-variance estimate on ranks, held within 0 and 1. */
export function intraclassCorrelation(dimension: Dimension, clusters: Clusters): number {
  const margin = marginOf(dimension);
  const scores = dimension.scale === 'observed' ? dimension.values : averageRanks(margin);
  const { mean, spread } = moments(margin, scores);
  const { sizes, means } = clusterMeans(dimension, scores, clusters);
  let [count, between, squaredSizes] = [0, 0, 0];
  sizes.forEach((size, cluster) => {
    if (!size) return;
    count++;
    between += size * (means[cluster] - mean) ** 2;
    squaredSizes += size * size;
  });
  const rows = margin.observed;
  const withinSquare = (rows * spread ** 2 - between) / (rows - count);
  const betweenSquare = between / (count - 1);
  const typicalSize = (rows - squaredSizes / rows) / (count - 1);
  const estimate = (betweenSquare - withinSquare) / (betweenSquare + (typicalSize - 1) * withinSquare);
  return Math.min(1, Math.max(0, estimate || 0));
}

export function clusterSizes({ codes, count }: Clusters): Int32Array {
  const sizes = new Int32Array(count);
  for (let row = 0; row < codes.length; row++) sizes[codes[row]]++;
  return sizes;
}

function latentScores(dimension: Dimension): Float64Array {
  return dimension.scale === 'observed' ? dimension.values : normalScores(marginOf(dimension));
}

/** The mean is NaN for a cluster with no value. */
function clusterMeans(
  { codes }: Dimension,
  scores: Float64Array,
  clusters: Clusters,
): { sizes: Int32Array; means: Float64Array } {
  const sizes = new Int32Array(clusters.count);
  const sums = new Float64Array(clusters.count);
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) continue;
    sizes[clusters.codes[row]]++;
    sums[clusters.codes[row]] += scores[codes[row]];
  }
  return { sizes, means: sums.map((total, cluster) => total / sizes[cluster]) };
}

/** The dimension with these values, one a row and NaN where missing, unless they are all alike. It takes the array over. */
function partOf(whole: Dimension, scores: Float64Array, values: Float64Array): Dimension {
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    codes[row] = Number.isNaN(values[row]) ? -1 : row;
    values[row] ||= 0;
  }
  const part: Dimension = { scale: 'observed', values, codes };
  const variance = (dimension: Dimension, of: Float64Array): number => moments(marginOf(dimension), of).spread ** 2;
  return variance(part, part.values) > NO_VARIANCE * variance(whole, scores) ? part : constantDimension(values.length);
}
