import type { Column } from '../table/types';
import { correlatePairwise, type Pairwise } from './correlation/pairwise';
import type { Options } from './options';
import { type RowSet, takeRows } from './row-sets';
import { type Sample, sampleOf } from './sample';
import type { Observer } from './types';

/** One group's correlations, recomputed only for the pairs whose columns have changed. */
export class SampleCache {
  private readonly subsets = new WeakMap<Int32Array, Int32Array>();
  private last?: { pairwise: Pairwise; sample: Sample };

  constructor(private readonly set: RowSet) {}

  isFor({ name, rows }: RowSet): boolean {
    return (
      name === this.set.name &&
      rows.length === this.set.rows.length &&
      rows.every((row, at) => row === this.set.rows[at])
    );
  }

  /** The column on this group's rows. Equal columns give the same array, which is what reuse goes by. */
  restrict(column: Column): Column {
    if (this.set.rows.length === column.codes.length) return column;
    const codes = this.subsets.get(column.codes) ?? takeRows(column, this.set.rows).codes;
    this.subsets.set(column.codes, codes);
    return { ...column, codes, counts: undefined };
  }

  correlate(
    all: readonly Column[],
    method: Options['correlation'],
    progress: Observer['progress'],
  ): { pairwise: Pairwise; sample: Sample } {
    const columns = all.map((column) => this.restrict(column));
    const earlier = this.last?.pairwise;
    const isSame = (column: Column, index: number): boolean =>
      (['name', 'kind', 'codes', 'values'] as const).every((field) => column[field] === columns[index][field]);
    if (
      this.last &&
      earlier?.method === method &&
      earlier.columns.length === columns.length &&
      earlier.columns.every(isSame)
    )
      return this.last;

    const pairwise = correlatePairwise(columns, method, {
      earlier,
      progress: (fraction) => progress?.('correlating', fraction),
    });
    return (this.last = {
      pairwise,
      sample: sampleOf(this.set.name, pairwise, (fraction) => progress?.('repairing', fraction)),
    });
  }
}
