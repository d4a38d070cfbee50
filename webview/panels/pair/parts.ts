// What the Pair and Trust panels both show.
import './parts.css';
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import type { Content } from '../../controls/content';

/**
 * Chooses one of two things among thousands, which the toolkit's dropdown is too slow for. The arrow keys skip the one
 * that is taken. Keep `items` the same object.
 */
export function picker<Item>(
  label: string,
  items: readonly Item[],
  textOf: (item: Item) => string,
  [chosen, taken]: readonly [Item, Item],
  onChange: (item: Item) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => onChange(items[(target as HTMLSelectElement).selectedIndex]);
  const options = guard([items, chosen, taken], () =>
    items.map(
      (item) => html`<option ?disabled=${item === taken} .selected=${live(item === chosen)}>${textOf(item)}</option>`,
    ),
  );
  return html`<select class="input picker" aria-label=${label} @change=${changed}>
    ${options}
  </select>`;
}

export interface Tile {
  readonly title: string;
  readonly value: Content;
  readonly note: Content;
}

/** A few numbers that answer the panel's question. */
export function tiles(all: readonly Tile[]): TemplateResult {
  return html`<dl class="tiles">
    ${all.map(
      ({ title, value, note }) =>
        html`<div>
          <dt>${title}</dt>
          <dd class="value">${value}</dd>
          <dd class="help">${note}</dd>
        </div>`,
    )}
  </dl>`;
}

/** A short table. The first cell of a row names it. */
export function plainTable(
  label: string,
  header: readonly string[],
  rows: readonly (readonly Content[])[],
): TemplateResult {
  return html`<table class="plain" aria-label=${label}>
    <thead>
      <tr>
        ${header.map((title) => html`<th scope="col">${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([name, ...cells]) =>
          html`<tr>
            <th scope="row">${name}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
