import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { memo } from '../../../src/figures/memo';
import { formatPercent, formatShort } from '../../../src/figures/text';
import { whole } from '../../../src/wording';
import { createTable, type TableColumn } from '../../controls/table';
import type { Store } from '../../state/store';
import { type Entry, isUsable, KIND_NAMES, levelsOf } from './choices';
import type { ColumnEditor } from './editor';
import { histogram } from './histogram';

const ROW_HEIGHT = 42;

/** The table of columns. A tick or Space uses a column, Shift extends that to a run, and a click or Enter opens it. */
export function createList(
  store: Store,
  editor: ColumnEditor,
  open: (entry: Entry) => void,
): (rows: readonly Entry[], selected: string | null) => TemplateResult {
  const columnsFor = memo(columnsOf);
  let anchor: string | undefined;

  function runTo(entry: Entry, rows: readonly Entry[]): readonly Entry[] {
    const ends = [anchor, entry.name].map((name) => rows.findIndex((row) => row.name === name));
    return ends.includes(-1) ? [entry] : rows.slice(Math.min(...ends), Math.max(...ends) + 1);
  }

  function onActivate(entry: Entry, event: MouseEvent | KeyboardEvent, rows: readonly Entry[]): void {
    const ticks = 'key' in event ? event.key === ' ' : (event.target as Element).closest('.tick') !== null;
    if (ticks && (entry.used || isUsable(entry))) {
      editor.use(event.shiftKey ? runTo(entry, rows) : [entry], !entry.used);
      anchor = entry.name;
    } else open(entry);
  }

  const table = createTable<Entry>(
    { label: 'Columns', key: ({ name }) => name, rowHeight: ROW_HEIGHT, onActivate },
    store.refresh,
  );
  return (rows, selected) => {
    const { rows: total = 0, isMatrix = false } = store.state.table ?? {};
    const columns = columnsFor(total, isMatrix, store.state.settings.options.levelThreshold);
    return html`<div class="column-list">${table({ rows, columns, selected, empty: 'No column matches.' })}</div>`;
  };
}

function columnsOf(rows: number, isMatrix: boolean, threshold: number): TableColumn<Entry>[] {
  const identity: TableColumn<Entry>[] = [
    { title: 'Use', width: '40px', value: ({ used }) => Number(!used), cell: tick },
    {
      title: 'Column',
      width: 'minmax(90px, 1fr)',
      value: ({ name }) => name,
      cell: (entry) => nameCell(entry, threshold),
    },
  ];
  if (isMatrix) return identity;
  const kind: TableColumn<Entry> = {
    title: 'Kind',
    help: 'Ordinal: ordered levels. Continuous: a measurement. Unordered: categories.',
    width: '82px',
    value: kindText,
    cell: (entry) => html`${histogram(entry, 60, 17)}<small>${kindText(entry)}</small>`,
  };
  const width = '66px';
  return [
    ...identity,
    kind,
    {
      title: 'Distinct',
      help: 'How many different values it has',
      numeric: true,
      width,
      value: ({ report }) => report.distinct,
      cell: ({ report }) => whole(report.distinct),
    },
    {
      title: 'Missing',
      help: 'How many rows have no value',
      numeric: true,
      width,
      value: ({ report }) => report.missing,
      cell: ({ report: { missing } }) =>
        missing ? html`${whole(missing)}<small>${missingShare(missing, rows)}</small>` : html`<small>0</small>`,
    },
  ];
}

export function missingShare(missing: number, rows: number): string {
  return missing > 0 && missing < rows / 100 ? '<1%' : formatPercent(missing / rows);
}

function kindText(entry: Entry): string {
  if (entry.role) return entry.role;
  if (!entry.used) return entry.report.role === 'cluster' ? 'clusters' : 'left out';
  return entry.kind === 'ordinal' && entry.report.distinct === 2 ? 'binary' : KIND_NAMES[entry.kind ?? 'continuous'];
}

function tick(entry: Entry): TemplateResult {
  const usable = entry.used || isUsable(entry);
  return html`<span class="tick">
    <input
      type="checkbox"
      tabindex="-1"
      aria-label="Use ${entry.name}"
      aria-disabled=${usable ? nothing : 'true'}
      .checked=${live(entry.used)}
      @click=${(event: Event) => usable || event.preventDefault()}
    />
  </span>`;
}

/** What a row has room for: the direction of its levels, or else the gist of its reason. */
function gistOf(entry: Entry, threshold: number): string {
  const { report, used, kind } = entry;
  if (used && report.variable) return `Drawn as ${report.variable}`;
  if (used && kind === 'nominal') return levelsOf(entry).join(', ');
  const levels = used && kind === 'ordinal' ? levelsOf(entry) : [];
  // Numbers in their own order have no direction to tell.
  const directed = levels.some((level, at) => !(Number(level) > (at ? Number(levels[at - 1]) : -Infinity)));
  if (directed) return `${levels[0]} → ${levels.at(-1)}`;
  if (used && report.used && kind === report.kind && report.followsThreshold && !entry.choice?.kind) {
    const span = report.range?.map(formatShort).join(' to ') ?? `${levels[0]} → ${levels.at(-1)}`;
    if (report.distinct >= threshold) return `${span} · ${threshold} or more values`;
    if (kind === 'ordinal') return `${span} · under ${threshold} values`;
  }
  return report.reason;
}

/** An ellipsis could turn "under 20" into "under 2", so a text with numbers loses whole parts or words instead. */
function oneLine(text: string): TemplateResult {
  if (!/\d[.,]?\d/.test(text)) return html`<small class="clipped">${text}</small>`;
  return html`<small class="whole-words">${text.split(/(?= · )/).map((part) => html`<span>${part}</span>`)}</small>`;
}

function nameCell(entry: Entry, threshold: number): TemplateResult {
  const { name, report, choice, used } = entry;
  const codes = used && report.missingCodes.length ? `Missing: ${report.missingCodes.join(', ')} · ` : '';
  const title = [name, report.label, report.reason].filter(Boolean).join('\n');
  return html`<div class="name ${used ? '' : 'unused'}" title=${title}>
    <span><b class="clipped">${name}</b>${choice ? html`<span class="badge">changed</span>` : nothing}</span>
    ${oneLine(codes + gistOf(entry, threshold))}
  </div>`;
}
