import type { Settings } from '../../../src/core/settings';
import { LIMITS } from '../../../src/table/limits';
import type { ColumnChoice, ColumnReport, Kind, TableFormat, Variable } from '../../../src/table/types';

/** A field set to undefined goes back to the automatic rule. */
export type Change = Omit<ColumnChoice, 'name' | 'inherited'>;

/** A column's report with the user's choices laid over it. The report lags during a run, and after a failed one. */
export interface Entry {
  readonly name: string;
  readonly report: ColumnReport;
  readonly choice?: ColumnChoice;
  readonly used: boolean;
  readonly kind?: Kind;
  /** Its part in the study's design, which keeps it out of the network. */
  readonly role?: Role;
}

export type Role = 'groups' | 'covariate' | 'clusters';

export const AUTOMATIC: Required<Record<keyof Change, undefined>> = {
  use: undefined,
  kind: undefined,
  order: undefined,
  indicator: undefined,
  missing: undefined,
};

export function entriesOf(
  reports: readonly ColumnReport[],
  choices: readonly ColumnChoice[],
  group: string | null,
  adjust: readonly string[] = [],
  cluster?: string,
): Entry[] {
  const chosen = new Map(choices.map((choice) => [choice.name, choice]));
  return reports.map((report) => {
    const { name } = report;
    const choice = chosen.get(name);
    const role =
      name === group ? 'groups' : adjust.includes(name) ? 'covariate' : name === cluster ? 'clusters' : undefined;
    const used = !role && (choice?.use ?? report.used);
    return { name, report, choice, used, kind: report.kind && (choice?.kind ?? report.kind), role };
  });
}

/** The choices with these changes made, and without any that no longer says anything. */
export function withChanges(choices: readonly ColumnChoice[], changes: ReadonlyMap<string, Change>): ColumnChoice[] {
  const byName = new Map(choices.map((choice) => [choice.name, choice]));
  for (const [name, change] of changes) {
    const { use, kind, order, indicator, missing } = { ...byName.get(name), ...change };
    const fields = Object.entries({ use, kind, order, indicator, missing }).filter(([, value]) => value !== undefined);
    if (fields.length) byName.set(name, { name, ...Object.fromEntries(fields) });
    else byName.delete(name);
  }
  return [...byName.values()];
}

/** Settings that name no column. */
export const NO_NAMES: Partial<Settings> = { group: null, adjust: [], cluster: null, where: [], edgeWeights: [] };

/** These give other columns, so nothing that names a column can stay when one changes. */
const RENAMING = ['separator', 'headerRow', 'encoding', 'sheet', 'transpose'] as const;

export function withFormat(settings: Settings, change: Partial<TableFormat>): Partial<Settings> {
  const fields = Object.entries({ ...settings.table.format, ...change }).filter(([, value]) => value !== undefined);
  const format: Partial<TableFormat> = Object.fromEntries(fields);
  const before = settings.table.format;
  const renames = RENAMING.some((field) => format[field] !== before[field]);
  if (!renames) return { table: { ...settings.table, format } };
  // Another sheet is another table, which may be no matrix, or one of other rows.
  return { ...NO_NAMES, ...(format.sheet !== before.sheet && { matrixRows: null }), table: { format, columns: [] } };
}

/** A variable such as "species: Gentoo" has a name that no column has. */
export function sourceColumns({ name, columns = [name] }: Variable): readonly string[] {
  return columns;
}

export function withoutVariable({ table }: Settings, variable: Variable): Partial<Settings> {
  const changes = new Map(sourceColumns(variable).map((name) => [name, { use: false }]));
  return { table: { ...table, columns: withChanges(table.columns, changes) } };
}

export function isUsable({ kind, role }: Entry): boolean {
  return kind !== undefined && !role;
}

/** Categories that become a variable once they have an order, or once one of them is picked. */
export function isUnordered({ kind, report }: Entry): boolean {
  return !kind && (report.levels?.length ?? 0) > 1;
}

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  ordinal: 'ordinal',
  continuous: 'continuous',
  nominal: 'unordered',
};

export function canHaveKind(entry: Entry, wanted: Kind): boolean {
  const { kind, report, choice } = entry;
  if (wanted === kind) return true;
  if (wanted === 'nominal') return (report.levels?.length ?? 0) > 2 && choice?.indicator === undefined;
  if (wanted === 'ordinal') return kind !== undefined && report.distinct <= LIMITS.levels;
  // Words need an order before they can be numbers.
  return kind === 'nominal' ? isNumbered(entry) : kind !== undefined;
}

export function isNumbered({ report }: Entry): boolean {
  return report.levels?.every((level) => Number.isFinite(Number(level))) ?? true;
}

/** Lowest first. A chosen order shows before the report has caught up with it. */
export function levelsOf({ report, choice }: Entry): readonly string[] {
  return inOrder(report.levels ?? [], choice?.order);
}

export function inOrder(levels: readonly string[], order: readonly string[] | undefined): readonly string[] {
  const ordered = order?.filter((level) => levels.includes(level));
  return ordered?.length === levels.length ? ordered : levels;
}

export function moved(levels: readonly string[], level: string, to: number): string[] {
  return levels.filter((other) => other !== level).toSpliced(to, 0, level);
}

export function missingCodesOf({ report, choice }: Entry): readonly string[] {
  return choice?.missing ?? report.missingCodes;
}

/**
 * A chosen order must list every level, so codes that become values again join it. They take their own place where the
 * order follows the numbers or the `earlier` order, in either direction, and otherwise go last.
 */
export function orderWith(entry: Entry, codes: readonly string[], earlier: readonly string[] = []): Change['order'] {
  const order = entry.choice?.order;
  if (!order) return undefined;
  const all = [...new Set([...order, ...codes.filter((code) => entry.report.missingCodes.includes(code))])];
  const byNumber = all.every((level) => Number.isFinite(Number(level)))
    ? all.toSorted((a, b) => Number(a) - Number(b))
    : [];
  const agrees = (known: readonly string[]): boolean =>
    known.length === all.length &&
    known.filter((level) => order.includes(level)).every((level, at) => level === order[at]);
  return (
    [earlier.filter((level) => all.includes(level)), byNumber]
      .flatMap((known) => [known, known.toReversed()])
      .find(agrees) ?? all
  );
}

/**
 * Semicolons separate codes. So do commas and blanks between numbers, unless they can be decimal marks or group thousands:
 * "9,999" is one code, and "98,999" is two only where the columns reach 999 but not 98,999.
 */
export function parseCodes(text: string, decimal: TableFormat['decimal'], reports: readonly ColumnReport[]): string[] {
  const reaches = (size: number): boolean =>
    reports.some(({ range, levels, missingCodes }) =>
      [...(range ?? levels ?? []), ...missingCodes].some((value) => Math.abs(parseFloat(String(value))) >= size),
    );
  const thousands = decimal === ',' ? /^-?[1-9]\d{0,2}(?:[. ]\d{3})+$/ : /^-?[1-9]\d{0,2}(?:[, ]\d{3})+$/;
  const between = decimal === ',' ? /,?\s+|,(?=-)|,$/ : /[,\s]/;
  const numbersIn = (part: string): string[] => {
    const whole = part.replace(/[^-\d]/g, '');
    const isOne = thousands.test(part) && (reaches(Math.abs(Number(whole))) || !reaches(Number(whole.slice(-3))));
    return isOne ? [whole] : part.split(between);
  };
  return text
    .replaceAll('−', '-')
    .split(';')
    .flatMap((part) => (/^[-\d.,\s]+$/.test(part) ? numbersIn(part.trim()) : part.trim()))
    .filter(Boolean);
}
