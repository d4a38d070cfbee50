import { html, nothing, type TemplateResult } from 'lit-html';
import type { TableFormat } from '../../../src/table/types';
import { help } from '../../controls/content';
import { link, numberField } from '../../controls/fields';
import { type Choice, dropdown } from '../../controls/toolkit';
import type { Store } from '../../state/store';
import { withFormat } from './choices';

const SEPARATORS: readonly Choice[] = [
  { value: ',', label: 'comma' },
  { value: ';', label: 'semicolon' },
  { value: '\t', label: 'tab' },
  { value: '|', label: 'pipe' },
  { value: ' ', label: 'space' },
];
const DECIMALS: readonly Choice[] = [
  { value: '.', label: 'point' },
  { value: ',', label: 'comma' },
];
const HEADER_LINES = { min: 0, max: 100_000, integer: true };

/** How the file is read: one line that opens into the controls. It opens by itself when reading gave no table. */
export function formatControls(store: Store): TemplateResult {
  const { settings, table } = store.state;
  const chosen = settings.table.format;
  const { separator = '', decimal = '', headerRow = null } = { ...table?.format, ...chosen };
  const change = (made: Partial<TableFormat>, label: string): void =>
    store.changeSettings(withFormat(settings, made), label);
  const changed = Object.keys(chosen).length > 0;
  const [separators, decimals] = [including(SEPARATORS, separator), including(DECIMALS, decimal)];
  const reading = [
    separator && separators.find(({ value }) => value === separator)?.label,
    decimal && `decimal ${decimals.find(({ value }) => value === decimal)?.label}`,
    headerRow === null ? '' : headerRow ? `names on line ${headerRow}` : 'no column names',
  ];
  const reset = (): void =>
    change({ separator: undefined, decimal: undefined, headerRow: undefined }, 'Guess the file’s format');

  return html`<details class="file-format" ?open=${!table || table.columns.length < 2}>
    <summary class="clipped">
      <b>${changed ? 'Chosen' : 'Guessed'} format</b> <span class="help">${reading.filter(Boolean).join(' · ')}</span>
    </summary>
    <div class="row">
      ${dropdown('Separator', separators, separator, (value) => change({ separator: value }, 'Change the separator'))}
      ${dropdown('Decimal mark', decimals, decimal, (value) =>
        change({ decimal: value as TableFormat['decimal'] }, 'Change the decimal mark'),
      )}
      ${numberField('Header row', headerRow, (line) => change({ headerRow: line }, 'Change the header row'), HEADER_LINES)}
      ${changed ? link('Guess again', reset) : nothing}
    </div>
    ${help('Header row 0 means no names. Another separator or header row resets the choices about columns, groups and edges.')}
  </details>`;
}

/** A file may name any separator, and one that could not be read has no format yet. */
function including(choices: readonly Choice[], value: string): readonly Choice[] {
  return choices.some((choice) => choice.value === value) ? choices : [{ value, label: value || 'guess' }, ...choices];
}
