import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import type { Content } from './content';
import { type Choice, type ControlOptions, resetField, textField } from './toolkit';

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly integer?: boolean;
}

/** Reads a number as people type it, with either decimal mark, and brings it within the range. NaN if it is none. */
export function parseNumber(text: string, { min, max, integer }: Range): number {
  const plain = integer ? text.replace(/[\s,.](?=\d{3}\b)/g, '') : text.replace(',', '.');
  const value = plain.trim() ? Number(plain) : NaN;
  return Math.min(max, Math.max(min, integer ? Math.round(value) : value));
}

/** Text that is no number is put back. With `onClear`, the field may be left empty. */
export function numberField(
  label: string,
  value: number | null,
  onChange: (value: number) => void,
  options: Range & ControlOptions & { placeholder?: string; onClear?: () => void },
): TemplateResult {
  const shown = String(value ?? '');
  let settled = shown;
  const typed = (text: string): void => {
    const number = parseNumber(text, options);
    if (!text.trim() && options.onClear) {
      settled = '';
      options.onClear();
    } else if (!Number.isNaN(number)) {
      settled = String(number);
      if (number !== value) onChange(number);
    }
  };
  return html`<div class="number" @change=${(event: Event) => resetField(event, settled)}>
    ${textField(label, shown, typed, options)}
  </div>`;
}

/** The toolkit has no slider. */
export function slider(
  label: string,
  value: number,
  onInput: (value: number) => void,
  { min, max, step, text = String(value) }: Range & { step: number; text?: string },
): TemplateResult {
  return html`<div class="field slider">
    <span aria-hidden="true">${label}</span>
    <input
      type="range"
      aria-label=${label}
      min=${min}
      max=${max}
      step=${step}
      .value=${live(String(value))}
      @input=${(event: Event) => onInput((event.target as HTMLInputElement).valueAsNumber)}
    />
    <span class="reading" aria-hidden="true">${text}</span>
  </div>`;
}

/** A few choices, all in sight. */
export function segmented<Value extends string>(
  label: string,
  choices: readonly Choice<Value>[],
  value: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(
      (choice) =>
        html`<button
          aria-pressed=${choice.value === value}
          @click=${() => choice.value === value || onChange(choice.value)}
        >
          ${choice.label}
        </button>`,
    )}
  </div>`;
}

/**
 * Chooses among thousands, which the toolkit's dropdown is too slow for. Keep `items` the same object, and change
 * `wording` when their texts change. The arrow keys skip the item that is `taken`. With a `prompt` it is a menu of
 * things to add, and goes back to the prompt.
 */
export function select<Item>(
  label: string,
  items: readonly Item[],
  textOf: (item: Item) => string,
  chosen: Item | undefined,
  onChange: (item: Item) => void,
  { taken, prompt, wording }: { taken?: Item; prompt?: string; wording?: string } = {},
): TemplateResult {
  const changed = ({ target }: Event): void => {
    const field = target as HTMLSelectElement;
    const item = items[Number(field.value)];
    if (prompt) field.selectedIndex = 0;
    onChange(item);
  };
  // On a closed list these keys choose the next item, which in a menu would add it unseen. Space opens it.
  const pressed = (event: KeyboardEvent): void => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (prompt && isPlain && /^(\S|Arrow\w+|Home|End|Page\w+)$/u.test(event.key)) event.preventDefault();
  };
  const options = guard([items, chosen, taken, wording], () =>
    items.map(
      (item, at) =>
        html`<option value=${at} ?disabled=${item === taken} .selected=${live(item === chosen)}>
          ${textOf(item)}
        </option>`,
    ),
  );
  return html`<select class="input picker" aria-label=${label} @change=${changed} @keydown=${pressed}>
    ${prompt ? html`<option selected hidden>${prompt}</option>` : nothing}${options}
  </select>`;
}

/** Something that the user added, and that a click takes away. */
export function chip(text: string, action: string, onRemove: () => void): TemplateResult {
  return html`<button class="chip" title=${action} aria-label=${action} @click=${singleClick(onRemove)}>
    <span>${text}</span>×
  </button>`;
}

/** For a button that goes away when pressed: the second half of a double click would land on the one that takes its place. */
export function singleClick(onClick: () => void): (event: MouseEvent) => void {
  return ({ detail }) => void (detail > 1 || onClick());
}

export function link(label: Content, onClick: () => void, title?: string): TemplateResult {
  return html`<button class="link" title=${title ?? nothing} @click=${onClick}>${label}</button>`;
}
