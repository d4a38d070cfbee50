import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../../core/settings';
import type { TableReport } from '../../table/types';
import type { Engine } from '../../workers/engine-types';
import { tableOf } from '../../workflow/fitting';

/** Whether two settings fit the same points, and differ at most in how far along the path they go. */
export function sharePath(first: Settings, second: Settings): boolean {
  // The nested adaptive penalty takes its weights from the fit that γ selects.
  const gamma = first.options.penalty === 'adaptive-nested' ? first.options.gamma : second.options.gamma;
  const options = { ...first.options, gamma, fullPath: second.options.fullPath };
  return isDeepStrictEqual({ ...first, options }, second);
}

/** The columns that the settings have a choice about. */
function namedColumns({ table, edgeWeights, group, adjust, cluster, where }: Settings): string[] {
  const ends = edgeWeights.flatMap(({ source, target }) => [source, target]);
  const design = [group, cluster, ...adjust, ...where.map(({ column }) => column)].filter((name) => name !== null);
  return [...new Set([...table.columns.map(({ name }) => name), ...ends, ...design])];
}

/** Those of them that the table lacks. */
export function absentColumns(settings: Settings, table: TableReport): string[] {
  const present = new Set(table.columns.map(({ name }) => name));
  // A weight may name a variable that is made from columns, as "species: Gentoo" is.
  for (const { variable } of table.columns) if (variable) present.add(variable);
  for (const { name, indicator } of settings.table.columns) {
    if (indicator !== undefined && present.has(name)) present.add(`${name}: ${indicator}`);
  }
  return namedColumns(settings).filter((name) => !present.has(name));
}

export function withoutColumns(settings: Settings, columns: readonly string[]): Settings {
  const dropped = new Set<string | null>(columns);
  return {
    ...settings,
    // Within and between need clusters.
    options: dropped.has(settings.cluster) ? { ...settings.options, level: 'pooled' } : settings.options,
    table: { ...settings.table, columns: settings.table.columns.filter(({ name }) => !dropped.has(name)) },
    edgeWeights: settings.edgeWeights.filter(({ source, target }) => !dropped.has(source) && !dropped.has(target)),
    group: dropped.has(settings.group) ? null : settings.group,
    adjust: settings.adjust.filter((name) => !dropped.has(name)),
    cluster: dropped.has(settings.cluster) ? null : settings.cluster,
    where: settings.where.filter(({ column }) => !dropped.has(column)),
  };
}

/** The table with no choices: an engine refuses a choice that does not fit before it reports the table. */
export async function plainTable(
  engine: Engine,
  settings: Settings,
  signal: AbortSignal,
): Promise<TableReport | undefined> {
  const named = namedColumns(settings);
  if (named.length === 0) return undefined;
  const read = await tableOf(engine, withoutColumns(settings, named), undefined, signal).catch(() => undefined);
  signal.throwIfAborted();
  return read?.table;
}
