import './variables.css';
import { html, type TemplateResult } from 'lit-html';
import { memo } from '../../../src/figures/memo';
import type { TableReport } from '../../../src/table/types';
import { counted, whole } from '../../../src/wording';
import { type Content, help, notice } from '../../controls/content';
import { link, segmented } from '../../controls/fields';
import { button, textField } from '../../controls/toolkit';
import type { Store } from '../../state/store';
import type { Panel } from '../panel';
import { bulkMenu } from './bulk';
import { entriesOf, type Entry, NO_NAMES } from './choices';
import { createDetails } from './details';
import { ColumnEditor } from './editor';
import { focusAfterPaint } from '../../controls/focus';
import { formatControls } from './format';
import { createList } from './list';
import { type Filter, FILTERS, search } from './search';

export const variablesPanel: Panel = { id: 'variables', title: 'Variables', available: () => true, create };

function create(store: Store): () => Content {
  const editor = new ColumnEditor(store);
  const [allOf, found] = [memo(entriesOf), memo(search)];
  const filtered = memo((entries: readonly Entry[], filter: Filter) => entries.filter(FILTERS[filter].keeps));
  const local = { query: '', filter: 'all' as Filter, selected: null as string | null, open: false };
  const set = (change: Partial<typeof local>): void => {
    Object.assign(local, change);
    store.refresh();
  };
  const details = createDetails(store, editor);
  const list = createList(store, editor, ({ name }) => {
    set({ selected: name, open: true });
    focusAfterPaint('.column-details .link');
  });

  function close(): void {
    set({ open: false });
    focusAfterPaint('.column-list .table');
  }

  function pressed(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }

  function oneColumn(entry: Entry, all: readonly Entry[], table: TableReport): TemplateResult {
    const at = all.indexOf(entry);
    const step = (by: number) => () => set({ selected: all.at((at + by) % all.length)?.name });
    return html`<div class="column-details" @keydown=${pressed}>
      <div class="row">
        ${link('← All columns', close)}<span class="grow"></span>
        <span class="help">${whole(at + 1)} of ${whole(all.length)}</span>
        ${link('Previous', step(-1))} ${link('Next', step(1))}
      </div>
      ${details(entry, table)}
    </div>`;
  }

  function allColumns(all: readonly Entry[], table: TableReport): Content {
    const matches = found(all, local.query);
    const rows = filtered(matches, local.filter);
    const filters = Object.entries(FILTERS).map(([value, { label, keeps }]) => ({
      value: value as Filter,
      label: `${label} ${whole(matches.filter(keeps).length)}`,
    }));
    const searching = { eager: true, hideLabel: true, placeholder: 'Search, or a run as in q1:q20' };
    return [
      formatControls(store),
      html`<div class="row column-search">
        ${textField('Search columns', local.query, (query) => set({ query }), searching)}
        ${bulkMenu(editor, rows, all, table, store.refresh)}
        ${segmented('Show', filters, local.filter, (filter) => set({ filter }))}
      </div>`,
      list(rows, local.selected),
      help('Click a column to change it. Space ticks one; Shift ticks a run.'),
    ];
  }

  return () => {
    const { table, settings } = store.state;
    if (!table) return [formatControls(store), withoutTable(store)];
    const all = allOf(
      table.columns,
      settings.table.columns,
      settings.group,
      settings.adjust,
      settings.cluster ?? undefined,
    );
    const entry = local.open && all.find(({ name }) => name === local.selected);
    return entry ? oneColumn(entry, all, table) : allColumns(all, table);
  };
}

/** A saved choice that does not fit the file can keep its columns from being listed at all. */
function withoutTable(store: Store): Content {
  const { status, settings } = store.state;
  if (status.kind === 'running') return help('Reading the file…');
  const { table, group, adjust, cluster, where } = settings;
  const named = [
    group,
    cluster,
    ...adjust,
    ...where.map(({ column }) => column),
    ...table.columns.map(({ name }) => name),
  ];
  const count = new Set(named.filter((name) => name !== null)).size;
  if (!count) return help('The columns are listed here once the file can be read.');
  const reset = (): void =>
    store.changeSettings({ ...NO_NAMES, table: { ...table, columns: [] } }, 'Reset all columns');
  return notice(
    'info',
    `This analysis has choices about ${counted(count, 'column')}, which may not fit the file.`,
    button('Reset them', reset),
  );
}
