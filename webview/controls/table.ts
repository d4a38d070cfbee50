import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { memo } from '../../src/figures/memo';
import type { Content } from './content';
import { type Sorting, sortRows, steppedIndex } from './rows';
import './table.css';

export interface TableColumn<Row> {
  readonly title: string;
  /** Needed where the title comes from the data, and so may be another column's too. */
  readonly key?: string;
  /** What the column means, shown on hover. */
  readonly help?: string;
  /** What it sorts by. NaN goes last. */
  readonly value: (row: Row) => string | number;
  /** What it shows; the value unless given. */
  readonly cell?: (row: Row) => Content;
  /** Aligned right, and sorted from the largest first. */
  readonly numeric?: boolean;
  /** A CSS grid track that does not depend on content, such as "80px". */
  readonly width?: string;
}

export interface TableSpec<Row> {
  readonly label: string;
  readonly key: (row: Row) => string;
  /** A click on a row, Enter or Space. `rows` are all of them, in the order on show. */
  readonly onActivate?: (row: Row, event: MouseEvent | KeyboardEvent, rows: readonly Row[]) => void;
  readonly sorting?: Sorting;
  readonly rowHeight?: number;
}

export interface TableData<Row> {
  /** Keep these two the same objects between repaints, or the rows are sorted again. */
  readonly rows: readonly Row[];
  readonly columns: readonly TableColumn<Row>[];
  /** The key of the selected row, which is scrolled into view when it changes. */
  readonly selected?: string | null;
  readonly empty?: string;
}

const HEADER_HEIGHT = 28;
const SPARE_ROWS = 6;
let tables = 0;

function widthsOf({ width, numeric }: Pick<TableColumn<never>, 'width' | 'numeric'>): [least: string, most: string] {
  const track = width ?? (numeric ? 'minmax(64px, 1fr)' : 'minmax(80px, 1.5fr)');
  const [, least = track, most = track] = /^minmax\((.+), (.+)\)$/.exec(track) ?? [];
  return [least, most];
}

/** A sortable table that holds only the rows in sight. Call the result in a template. */
export function createTable<Row>(spec: TableSpec<Row>, refresh: () => void): (data: TableData<Row>) => TemplateResult {
  const { label, key, onActivate, rowHeight = 24 } = spec;
  const id = `table-${++tables}`;
  const sorted = memo(sortRows<Row>);
  let { sorting } = spec;
  let scroller: Element | undefined;
  let cursor = 0;
  let revealed: string | null | undefined;

  const attach = (element?: Element): void => {
    scroller = element;
    revealed = undefined;
  };

  function moveTo(index: number): void {
    cursor = index;
    if (!scroller) return;
    const lowest = (index + 1) * rowHeight + HEADER_HEIGHT - scroller.clientHeight;
    scroller.scrollTop = Math.min(index * rowHeight, Math.max(scroller.scrollTop, lowest));
    refresh();
  }

  function header(column: TableColumn<Row>): TemplateResult {
    const { title, key = title, help, numeric } = column;
    const descending = sorting?.column === key ? sorting.descending : undefined;
    const sort = (): void => {
      sorting = { column: key, descending: descending === undefined ? Boolean(numeric) : !descending };
      refresh();
    };
    const order = descending === undefined ? nothing : descending ? 'descending' : 'ascending';
    return html`<div
      role="columnheader"
      class=${numeric ? 'numeric' : nothing}
      aria-sort=${order}
      .style=${`min-width: ${widthsOf(column)[0]}`}
    >
      <button title=${help ?? title} @click=${sort}>${title}</button>
    </div>`;
  }

  return ({ columns, selected, empty = 'Nothing to list.', ...data }) => {
    const rows = sorted(data.rows, columns, sorting);
    if (!rows.length) return html`<p class="help">${empty}</p>`;
    if (selected !== revealed) {
      queueMicrotask(() => {
        revealed = selected;
        const index = rows.findIndex((row) => key(row) === selected);
        if (index >= 0) moveTo(index);
      });
    }
    cursor = Math.min(cursor, rows.length - 1);
    const count = Math.ceil(window.innerHeight / rowHeight) + 2 * SPARE_ROWS;
    const first = Math.max(
      0,
      Math.min(Math.floor((scroller?.scrollTop ?? 0) / rowHeight) - SPARE_ROWS, rows.length - count),
    );
    // A number that is cut short is another number, so such a column grows to fit, and the table scrolls.
    const tracks = columns.map((column) => {
      const [least, most] = widthsOf(column);
      return `minmax(${column.numeric ? 'max-content' : least}, ${most})`;
    });

    const pressed = (event: KeyboardEvent): void => {
      if (event.target !== scroller) return;
      const index = steppedIndex(event.key, cursor, rows.length);
      if (index !== undefined) moveTo(index);
      else if (event.key === 'Enter' || event.key === ' ') onActivate?.(rows[cursor], event, rows);
      else return;
      event.preventDefault();
    };
    const line = (row: Row, index: number): TemplateResult =>
      html`<div
        role="row"
        id="${id}-${index}"
        class=${index === cursor ? 'cursor' : nothing}
        aria-rowindex=${index + 2}
        aria-selected=${key(row) === selected}
        @click=${(event: MouseEvent) => {
          cursor = index;
          onActivate?.(row, event, rows);
        }}
      >
        ${columns.map(({ cell, value, numeric }) => {
          const content = (cell ?? value)(row);
          const title = typeof content === 'string' && !numeric ? content : nothing;
          return html`<div role="gridcell" class=${numeric ? 'numeric' : nothing} title=${title}>${content}</div>`;
        })}
      </div>`;

    return html`<div
      class="table"
      role="grid"
      tabindex="0"
      aria-label=${label}
      aria-rowcount=${rows.length + 1}
      aria-activedescendant=${cursor >= first && cursor < first + count ? `${id}-${cursor}` : nothing}
      .style=${`--tracks: ${tracks.join(' ')}; --row: ${rowHeight}px; --header: ${HEADER_HEIGHT}px; --rows: ${rows.length}; --first: ${first}`}
      ${ref(attach)}
      @scroll=${refresh}
      @keydown=${pressed}
    >
      <div role="row" class="head" aria-rowindex="1">${columns.map(header)}</div>
      <div role="rowgroup">${repeat(rows.slice(first, first + count), key, (row, at) => line(row, first + at))}</div>
    </div>`;
  };
}
