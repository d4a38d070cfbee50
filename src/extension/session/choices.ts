import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../../core/settings';
import type { TableReport } from '../../table/types';

/** Whether two settings fit the same points, and differ at most in how far along the path they go. */
export function sharePath(first: Settings, second: Settings): boolean {
  // The adaptive penalty takes its weights from the fit that γ selects.
  const gamma = first.options.penalty === 'adaptive' ? first.options.gamma : second.options.gamma;
  const options = { ...first.options, gamma, fullPath: second.options.fullPath };
  return isDeepStrictEqual({ ...first, options }, second);
}

/** The settings without their choices about columns that the table lacks. */
export function withinTable(settings: Settings, table: Pick<TableReport, 'columns'>): Settings {
  const names = new Set(table.columns.map(({ name }) => name));
  const kept: Settings = {
    ...settings,
    table: { ...settings.table, columns: settings.table.columns.filter(({ name }) => names.has(name)) },
    edgeWeights: settings.edgeWeights.filter(({ source, target }) => names.has(source) && names.has(target)),
    group: settings.group !== null && names.has(settings.group) ? settings.group : null,
  };
  return isDeepStrictEqual(kept, settings) ? settings : kept;
}
