import type { Column } from '../table/types';
import { type Margin, marginOf, moments, sampleDeviation } from './correlation/margin';
import { type RowSet, takeRows } from './row-sets';

/** One variable on the rows that one group uses, as it was recorded. */
export interface Description {
  readonly name: string;
  /** Empty without groups. */
  readonly group: string;
  readonly observed: number;
  readonly missing: number;
  /** These five are there for numbers, ordered levels among them. `sd` needs two values. */
  readonly mean?: number;
  readonly sd?: number;
  readonly median?: number;
  readonly min?: number;
  readonly max?: number;
  /** The rows of each level, for a variable that has levels. */
  readonly counts?: readonly { readonly level: string; readonly count: number }[];
}

/** Variable by variable, and within each by group. */
export function describeColumns(columns: readonly Column[], sets: readonly RowSet[]): Description[] {
  return columns.flatMap((column) => {
    const { name, levels } = column;
    const numbers = numbersOf(column);
    return sets.map(({ name: group, rows, isWhole }) => {
      const margin = marginOf(isWhole ? column : takeRows(column, rows));
      const { counts, observed } = margin;
      return {
        name,
        group,
        observed,
        missing: rows.length - observed,
        ...(numbers && observed > 0 && summaryOf(numbers, margin, levels !== undefined)),
        ...(levels && { counts: levels.map((level, at) => ({ level, count: counts[at] })) }),
      };
    });
  });
}

/** Levels that were reordered keep their numbers in their labels. Words and categories have no mean. */
function numbersOf({ kind, levels, values }: Column): Float64Array | undefined {
  if (!levels) return values;
  const numbers = Float64Array.from(levels, Number);
  return kind === 'ordinal' && numbers.every(Number.isFinite) ? numbers : undefined;
}

/** Levels can be out of order; any other column's values are ascending already. */
function summaryOf(numbers: Float64Array, margin: Margin, areLevels: boolean): Partial<Description> {
  const { counts, observed } = margin;
  const order = areLevels ? [...numbers.keys()].sort((a, b) => numbers[a] - numbers[b]) : undefined;
  const ranked = (rank: number): number => {
    for (let step = 0, passed = 0; ; step++) {
      const at = order ? order[step] : step;
      if ((passed += counts[at]) > rank) return numbers[at];
    }
  };
  const { mean, spread } = moments(margin, numbers);
  const sd = sampleDeviation(margin, spread);
  const median = ranked(Math.floor((observed - 1) / 2)) / 2 + ranked(Math.floor(observed / 2)) / 2;
  return {
    mean,
    ...(observed > 1 && Number.isFinite(sd) && { sd }),
    median,
    min: ranked(0),
    max: ranked(observed - 1),
  };
}
