import { mapped } from '../aggregates';
import { sum } from '../table/counts';
import { InputError } from '../table/input-error';
import { MIN_ROWS } from '../table/limits';
import type { Column } from '../table/types';
import {
  betweenClusters,
  type Clusters,
  clusterSizes,
  intraclassCorrelation,
  withinClusters,
} from './correlation/clusters';
import { categoryOrder, contrastsOf } from './correlation/contrasts';
import { binned, type Dimension, dimensionOf } from './correlation/dimensions';
import { recipeNameFor } from './correlation/estimators';
import { correlatePairwise, correlatePlainly, type Pairwise } from './correlation/pairwise';
import type { Nodes, PreparedNode } from './nodes';
import type { Options } from './options';
import { type RowSet, takeRows } from './row-sets';
import { type Sample, sampleOf } from './sample';
import type { Observer } from './types';

export type SampleOptions = Pick<Options, 'level' | 'correlation' | 'repair'>;

/**
 * The one way from columns and rows to a sample, for an estimate and for a resample alike. Asked again, it redoes only
 * the pairs whose columns have changed.
 */
export class Sampler {
  private readonly subsets = new WeakMap<Int32Array, Int32Array>();
  private readonly derived = new WeakMap<Int32Array, { key: string; values: Float64Array; dimensions: Dimension[] }>();
  private last?: { key: string; pairwise: Pairwise; plain?: Pairwise; sample: Sample };

  constructor(private readonly set: RowSet) {}

  isFor({ name, rows, clusters }: RowSet): boolean {
    const same = (a?: Int32Array, b?: Int32Array): boolean =>
      a?.length === b?.length && (a ?? []).every((value, at) => value === b?.[at]);
    return name === this.set.name && same(rows, this.set.rows) && same(clusters?.codes, this.set.clusters?.codes);
  }

  /** Each node's dimensions on these rows, at the level asked for. */
  dimensionsOf({ all }: Nodes, level: Options['level']): Dimension[][] {
    const columns = mapped(all, ({ column }) => this.restrict(column));
    return mapped(all, (node, index) => {
      const column = columns[index];
      const order = column.kind === 'nominal' ? categoryOrder(column, columns) : [];
      const key = [column.kind, node.isTied, node.width, level, order].join();
      const known = this.derived.get(column.codes);
      if (known?.key === key && known.values === column.values) return known.dimensions;
      const dimensions = pooledDimensions(node, column, order).map((dimension) => this.atLevel(dimension, level));
      this.derived.set(column.codes, { key, values: column.values, dimensions });
      return dimensions;
    });
  }

  sample(nodes: Nodes, options: SampleOptions, progress?: Observer['progress']): Sample {
    const { level, correlation: method, repair } = options;
    const sampleSize = this.sampleSizeAt(level);
    const dimensions = this.dimensionsOf(nodes, level).flat();
    const key = JSON.stringify([level, method, repair, nodes.map.widths]);
    const earlier = this.last;
    const before = earlier?.pairwise.dimensions;
    if (
      earlier?.key === key &&
      before?.length === dimensions.length &&
      dimensions.every((one, at) => one === before[at])
    )
      return earlier.sample;

    const pairwise = correlatePairwise(dimensions, method, {
      earlier: earlier?.pairwise,
      progress: (fraction) => progress?.('correlating', fraction),
    });
    let plain: Pairwise | undefined;
    const { name, rows, clusters } = this.set;
    const noise = {
      cases: level === 'between' ? sampleSize : level === 'within' ? repeatedRows(clusters as Clusters) : rows.length,
      shared: pairwise.shared,
      information: pairwise.information,
      ranked: Uint8Array.from(dimensions, ({ scale }) =>
        Number(recipeNameFor(method, scale, scale).startsWith('spearman')),
      ),
      clustering: clusters && level === 'pooled' ? clusteringOf(dimensions, clusters) : undefined,
    };
    const sample = sampleOf(
      {
        correlation: pairwise.correlation,
        states: pairwise.states,
        name,
        rows: rows.length,
        sampleSize,
        map: nodes.map,
        noise,
        plain: () =>
          (plain ??= correlatePlainly(pairwise, {
            earlier: earlier?.plain,
            progress: () => progress?.('repairing', 0),
          })).correlation,
      },
      repair,
      (fraction) => progress?.('repairing', fraction),
    );
    this.last = { key, pairwise, plain, sample };
    return sample;
  }

  /** The column on these rows. Equal columns give the same array, which is what reuse goes by. */
  private restrict(column: Column): Column {
    if (this.set.isWhole) return column;
    const codes = this.subsets.get(column.codes) ?? takeRows(column, this.set.rows).codes;
    this.subsets.set(column.codes, codes);
    return { ...column, codes, counts: undefined };
  }

  private atLevel(dimension: Dimension, level: Options['level']): Dimension {
    if (level === 'pooled') return dimension;
    return (level === 'within' ? withinClusters : betweenClusters)(dimension, this.set.clusters as Clusters);
  }

  private sampleSizeAt(level: Options['level']): number {
    const { name, rows, clusters } = this.set;
    if (level === 'pooled') return rows.length;
    if (!clusters)
      throw new InputError(
        `The ${level} level needs clusters. Name the column that marks them, or use the pooled level.`,
      );
    const size = level === 'within' ? rows.length - clusters.count : clusters.count;
    if (size >= MIN_ROWS) return size;
    const needed = level === 'within' ? 'rows beyond each cluster’s first' : 'clusters';
    throw new InputError(
      `The ${level} level needs at least ${MIN_ROWS} ${needed}, and ${name ? `group "${name}"` : 'the table'} has ${size}.`,
    );
  }
}

function pooledDimensions({ isTied, width }: PreparedNode, column: Column, order: readonly number[]): Dimension[] {
  if (column.kind === 'nominal') return contrastsOf(column, order, width);
  return [isTied ? binned(column) : dimensionOf(column)];
}

function repeatedRows(clusters: Clusters): number {
  return sum(clusterSizes(clusters).filter((size) => size > 1));
}

function clusteringOf(dimensions: readonly Dimension[], clusters: Clusters): Sample['noise']['clustering'] {
  return {
    meanSize: clusterSizes(clusters).reduce((total, size) => total + size * size, 0) / clusters.codes.length,
    intraclass: Float64Array.from(dimensions, (dimension) => intraclassCorrelation(dimension, clusters)),
  };
}
