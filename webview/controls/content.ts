import './content.css';
import { html, nothing, type TemplateResult } from 'lit-html';

/** Anything that a template can show. Strings stay text. */
export type Content = TemplateResult | Node | string | number | typeof nothing | null | undefined | readonly Content[];

export function section(title: string, body: Content, aside: Content = nothing): TemplateResult {
  return html`<section class="section">
    <header>
      <h2>${title}</h2>
      ${aside}
    </header>
    ${body}
  </section>`;
}

export function help(text: Content): TemplateResult {
  return html`<p class="help">${text}</p>`;
}

/** A line of the Model panel. The control carries its own label for screen readers. */
export function setting(label: string, text: string, control: Content): TemplateResult {
  return html`<div class="setting"><span aria-hidden="true">${label}</span>${control}${help(text)}</div>`;
}

/** A message that stands out, with any buttons that answer it. */
export function notice(tone: 'info' | 'warning' | 'error', text: Content, actions: Content = nothing): TemplateResult {
  return html`<div class="notice ${tone}" role=${tone === 'error' ? 'alert' : 'status'}>
    <span>${text}</span>${actions}
  </div>`;
}

export function progressBar(label: string, fraction: number): TemplateResult {
  return html`<progress aria-label=${label} .value=${fraction || 0}></progress>`;
}

/** Names and their values, in two columns. */
export function facts(rows: readonly (readonly [string, Content])[]): TemplateResult {
  return html`<dl class="facts">
    ${rows.map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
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
