// The only file that knows the toolkit, so that it can be swapped. Each control shows the value that it is given.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeDropdown,
  vsCodeOption,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';

provideVSCodeDesignSystem().register(
  vsCodeButton(),
  vsCodeCheckbox(),
  vsCodeDropdown(),
  vsCodeOption(),
  vsCodeTextField(),
);

export interface ControlOptions {
  readonly disabled?: boolean;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
}

export interface Choice<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
}

type Field = HTMLElement & { value: string; checked: boolean };

const fieldOf = (event: Event): Field => event.currentTarget as Field;

export function button(
  label: string,
  onClick: () => void,
  { primary, disabled, title }: { primary?: boolean; disabled?: boolean; title?: string } = {},
): TemplateResult {
  return html`<vscode-button
    appearance=${primary ? 'primary' : 'secondary'}
    title=${title ?? nothing}
    ?disabled=${disabled}
    @click=${() => disabled || onClick()}
    >${label}</vscode-button
  >`;
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  { disabled, hideLabel }: ControlOptions = {},
): TemplateResult {
  // The element also reports changes that were made from here, and it reads its label only once.
  const changed = (event: Event): unknown => fieldOf(event).checked !== checked && onChange(!checked);
  return html`${keyed(
    label,
    html`<vscode-checkbox
      class=${hideLabel ? 'unlabelled' : nothing}
      ?disabled=${disabled}
      @change=${changed}
      .checked=${live(checked)}
      >${label}</vscode-checkbox
    >`,
  )}`;
}

export function dropdown<Value extends string>(
  label: string,
  choices: readonly Choice<Value>[],
  value: Value,
  onChange: (value: Value) => void,
  { disabled, hideLabel }: ControlOptions = {},
): TemplateResult {
  // Options go by index, so that any text can be a value, the empty one too.
  const index = String(choices.findIndex((choice) => choice.value === value));
  const changed = (event: Event): void => {
    const chosen = choices[Number(fieldOf(event).value)];
    if (!chosen || chosen.value === value) return;
    resetField(event, index);
    onChange(chosen.value);
  };
  return html`<div class="field">
    ${hideLabel ? nothing : html`<span aria-hidden="true">${label}</span>`}
    ${keyed(
      JSON.stringify(choices),
      html`<vscode-dropdown aria-label=${label} ?disabled=${disabled} @change=${changed} .value=${index}>
        ${choices.map((choice, at) => html`<vscode-option value=${at}>${choice.label}</vscode-option>`)}
      </vscode-dropdown>`,
    )}
  </div>`;
}

/** Reports on Enter or on leaving the field; with `eager`, at every key. */
export function textField(
  label: string,
  value: string,
  onChange: (value: string) => void,
  { disabled, hideLabel, placeholder, eager }: ControlOptions & { placeholder?: string; eager?: boolean } = {},
): TemplateResult {
  const changed = (event: Event): unknown => fieldOf(event).value !== value && onChange(fieldOf(event).value);
  return html`<vscode-text-field
    class="field ${hideLabel ? 'unlabelled' : ''}"
    placeholder=${placeholder ?? nothing}
    ?disabled=${disabled}
    @change=${eager ? nothing : changed}
    @input=${eager ? changed : nothing}
    .value=${value}
    >${label}</vscode-text-field
  >`;
}

/** Puts a field's value back, in case the change is refused. */
export function resetField(event: Event, value: string): void {
  (event.target as Field).value = value;
}
