// A result as tables of text, for the terminal and the report alike.
import { MEASURE_TEXT } from '../../core/view-choices';
import { groupLabel } from '../../table/wording';
import type { DifferenceResult, Result } from '../result';
import { decimal } from '../text';

export interface Section {
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
  readonly header: readonly string[];
  /** How many columns, from the left, hold words; the rest hold numbers. */
  readonly textColumns: number;
  /** The most telling first, so that a long table can be cut. */
  readonly rows: readonly (readonly string[])[];
}

export function measureName(measure: DifferenceResult['measure']): string {
  return measure === 'weight' ? 'Weight' : MEASURE_TEXT[measure].label;
}

export function titled(title: string, { groupedBy }: Result, group: string): string {
  return group ? `${title} in ${groupLabel(groupedBy, group)}` : title;
}

export function range(lower: number | null | undefined, upper: number | null | undefined, digits?: number): string {
  return typeof lower === 'number' ? `${decimal(lower, digits)} to ${decimal(upper, digits)}` : '–';
}

export function bySize<T>(items: readonly T[], sizeOf: (item: T) => number): T[] {
  return items.toSorted((a, b) => Math.abs(sizeOf(b)) - Math.abs(sizeOf(a)));
}
