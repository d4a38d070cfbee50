import { defaultSettings } from '../../src/core/settings';
import type { Table } from '../../src/table/table';
import { prepareDataset } from '../../src/table/dataset';
import { tableFromValues } from '../../src/table/from-values';
import { readTable } from '../../src/table/read';
import { inMemory } from '../../src/table/reading/text';
import type { ByteSource, Column, ColumnChoice, ColumnRules, Design, TableFormat } from '../../src/table/types';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function sourceOf(content: string | Uint8Array): ByteSource {
  return inMemory(typeof content === 'string' ? new TextEncoder().encode(content) : content);
}

export function prepareWith(
  table: Table,
  choices: readonly ColumnChoice[] = [],
  rules: Partial<ColumnRules> = {},
  design: Partial<Design> = {},
) {
  const settings = defaultSettings(rules);
  return prepareDataset(table, choices, settings.options, { ...settings, ...design });
}

export function fromText(content: string | Uint8Array, format?: Partial<TableFormat>) {
  return prepareWith(readTable(sourceOf(content), format));
}

export function tableOf(columns: Record<string, ArrayLike<unknown>>) {
  return tableFromValues(Object.entries(columns).map(([name, values]) => ({ name, values })));
}

export function fromColumns(
  columns: Record<string, ArrayLike<unknown>>,
  choices: ColumnChoice[] = [],
  group: string | null = null,
) {
  return prepareWith(tableOf(columns), choices, {}, { group });
}

export function leftOut({ report }: ReturnType<typeof prepareDataset>) {
  return Object.fromEntries(report.columns.filter(({ used }) => !used).map(({ name, reason }) => [name, reason]));
}

export function valuesOf({ values, codes }: Column) {
  return Array.from(codes, (code) => (code < 0 ? null : values[code]));
}

export function times<T>(length: number, make: (index: number) => T) {
  return Array.from({ length }, (_, index) => make(index));
}

export function cycle<T>(items: readonly T[], length = 60) {
  return times(length, (index) => items[index % items.length]);
}

export function draws(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const uniform = () => uniformFloat64(generator);
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  const integer = (low: number, high: number) => low + Math.floor(uniform() * (high - low + 1));
  return { uniform, normal, integer };
}

export const NAMES = ['age', 'Größe', 'sleep', 'income'];

export function survey(rows = 40): (number | null)[][] {
  const { integer } = draws(1);
  return times(rows, (row) => [
    integer(18, 80),
    row % 9 === 4 ? null : integer(1500, 1990) / 10,
    integer(1, 5),
    integer(50, 9000) * 10,
  ]);
}

export function lines(rows: readonly (readonly unknown[])[], separator = ',', end = '\n') {
  return rows.map((row) => row.join(separator) + end).join('');
}
