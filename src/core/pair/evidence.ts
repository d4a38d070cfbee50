import { seededRandom } from '../../numerics/random';
import type { Column } from '../../table/types';
import type { Clusters } from '../correlation/clusters';
import { marginOf, normalScores } from '../correlation/margin';
import type { Options } from '../options';
import { valueAt } from '../resampling/quantile';
import { takeRows } from '../row-sets';
import type { PairEvidence } from '../types';
import { byLevel, levelName, positionsOf, residualsOf } from './categories';
import { atLevel, rowsByCluster } from './level';

const MOST_POINTS = 2000;

/** What the rows that have both values show. Every number comes from all of them; only the dots are a sample. */
export function evidenceOf(
  pair: readonly Column[],
  level: Options['level'] = 'pooled',
  clusters?: Clusters,
): PairEvidence {
  const columns = level === 'pooled' || !clusters ? pair : pair.map((column) => atLevel(column, clusters, level));
  const shared = Int32Array.from(columns[0].codes.keys()).filter((row) =>
    columns.every(({ codes }) => codes[row] >= 0),
  );
  const [first, second] = columns.map((column) => takeRows(column, shared));
  const [nominal, other] = first.kind === 'nominal' ? [first, second] : [second, first];
  const scores = (): Float64Array => perRow(other, level === 'pooled' ? normalScores(marginOf(other)) : other.values);
  const categories =
    nominal.kind === 'nominal' && other.kind !== 'nominal' && shared.length
      ? { categories: positionsOf(nominal, scores()) }
      : {};
  if (first.kind !== 'continuous' && second.kind !== 'continuous') {
    const strata =
      level === 'within' && clusters
        ? rowsByCluster({ ...clusters, codes: shared.map((row) => clusters.codes[row]) })
        : [shared.keys()];
    return { table: tableOf(first, second, strata), ...categories };
  }

  const [levelled, measured] = first.kind === 'continuous' ? [second, first] : [first, second];
  return {
    points: pointsOf(first, second),
    ...(levelled.kind !== 'continuous' && { strips: stripsOf(levelled, measured) }),
    ...categories,
  };
}

function perRow({ codes }: Column, values: Float64Array): Float64Array {
  return Float64Array.from(codes, (code) => values[code]);
}

/** One row at random from each of equal stretches: every k-th row would follow a pattern such as before, after, before. */
function pointsOf(first: Column, second: Column): PairEvidence['points'] {
  const { length } = first.codes;
  const count = Math.min(length, MOST_POINTS);
  const random = seededRandom(1);
  const start = (point: number): number => Math.floor((point * length) / count);
  const rows = Array.from({ length: count }, (_, at) => start(at) + Math.floor(random() * (start(at + 1) - start(at))));
  const [x, y] = [first, second].map(({ kind, codes, values }) =>
    rows.map((row) => (kind === 'continuous' ? values[codes[row]] : codes[row])),
  );
  return { x, y };
}

/** The quartiles are R's default, type 7. */
function stripsOf(levelled: Column, measured: Column): PairEvidence['strips'] {
  return byLevel(levelled, perRow(measured, measured.values)).map(({ code, values }) => {
    const sorted = Float64Array.from(values).sort();
    const [lower, median, upper] = [0.25, 0.5, 0.75].map((share) => valueAt(sorted, share * (sorted.length - 1)));
    return { level: levelName(levelled, code), rows: values.length, lower, median, upper };
  });
}

function tableOf(first: Column, second: Column, strata: readonly Iterable<number>[]): PairEvidence['table'] {
  const all = Array.from(first.values, () => Array.from(second.values, () => 0));
  first.codes.forEach((code, row) => all[code][second.codes[row]]++);
  const rows = [...first.values.keys()].filter((a) => all[a].some(Boolean));
  const columns = [...second.values.keys()].filter((b) => all.some((row) => row[b]));
  const seen = (cells: number[][]): number[][] => rows.map((a) => columns.map((b) => cells[a][b]));
  const isUnordered = first.kind === 'nominal' || second.kind === 'nominal';
  return {
    rowLevels: rows.map((a) => levelName(first, a)),
    columnLevels: columns.map((b) => levelName(second, b)),
    counts: seen(all),
    ...(isUnordered && { residuals: seen(residualsOf(first, second, strata)) }),
  };
}
