import { html, nothing, type TemplateResult } from 'lit-html';
import type { TableReport } from '../../../src/table/types';
import { counted, whole } from '../../../src/wording';
import { help } from '../../controls/content';
import { menuItem, popover } from '../../controls/popover';
import type { Entry } from './choices';
import type { ColumnEditor } from './editor';
import { codeField } from './missing';

const ID = 'change-columns';

/** Changes every column that the search and the filter list, in one step. */
export function bulkMenu(
  editor: ColumnEditor,
  listed: readonly Entry[],
  all: readonly Entry[],
  { isMatrix, format }: TableReport,
  refresh: () => void,
): TemplateResult {
  const item = (label: string, act: () => void, detail: string = ''): TemplateResult =>
    menuItem(ID, label, detail, act);
  const aboutValues = [
    // Categories are given an order one column at a time, where it can be seen.
    item('Make ordinal', () =>
      editor.setKind(
        listed.filter(({ kind }) => kind !== 'nominal'),
        'ordinal',
      ),
    ),
    item('Make continuous', () => editor.setKind(listed, 'continuous')),
    item('Make unordered', () => editor.setKind(listed, 'nominal')),
    item('Reverse levels', () => editor.reverse(listed), 'of the ordinal ones in use'),
  ];
  const menu = (): TemplateResult =>
    html`${help(`The ${counted(listed.length, 'column')} listed`)} ${item('Use', () => editor.use(listed, true))}
    ${listed.length < all.length ? item('Use only these', () => editor.useOnly(listed, all), 'leave out the rest') : nothing}
    ${item('Leave out', () => editor.use(listed, false))} ${isMatrix ? nothing : aboutValues}
    ${item('Reset', () => editor.reset(listed), 'decide automatically')}
    ${isMatrix ? nothing : codeField(editor, listed, format.decimal)}`;
  return popover(ID, `Change all ${whole(listed.length)}`, menu, refresh, !listed.length);
}
