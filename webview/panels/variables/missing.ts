import { html, nothing, type TemplateResult } from 'lit-html';
import type { TableFormat } from '../../../src/table/types';
import { help, section } from '../../controls/content';
import { link } from '../../controls/fields';
import { resetField, textField } from '../../controls/toolkit';
import { addingMissing, type Entry, missingCodesOf, parseCodes, removingMissing } from './choices';
import type { ColumnEditor } from './editor';

/** Adds the typed codes to each of the columns, and empties itself. */
export function codeField(
  editor: ColumnEditor,
  entries: readonly Entry[],
  decimal: TableFormat['decimal'],
): TemplateResult {
  const add = (text: string): void => {
    const codes = parseCodes(text, decimal);
    if (codes.length) editor.change(entries, (entry) => addingMissing(entry, codes), 'Add missing codes to %');
  };
  return html`<div class="code-field" @change=${(event: Event) => resetField(event, '')}>
    ${textField('Add a missing code', '', add, { hideLabel: true, placeholder: 'Add a missing code' })}
  </div>`;
}

export function missingSection(editor: ColumnEditor, entry: Entry, decimal: TableFormat['decimal']): TemplateResult {
  const chip = (code: string): TemplateResult =>
    html`<button
      class="chip"
      title="Count it as a value"
      aria-label="Count ${code} as a value"
      @click=${() => editor.change([entry], () => removingMissing(entry, code), 'Remove a missing code from %')}
    >
      <span class="clipped">${code}</span>×
    </button>`;
  const reset = (): void => editor.change([entry], () => ({ missing: undefined }), 'Reset the missing codes of %');
  return section(
    'Missing codes',
    [
      html`<div class="row">${missingCodesOf(entry).map(chip)} ${codeField(editor, [entry], decimal)}</div>`,
      help('Values that stand for no answer, such as −99. Blank cells, NA and the like are always missing.'),
    ],
    entry.choice?.missing ? link('Reset codes', reset) : nothing,
  );
}
