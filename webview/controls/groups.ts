import { html, nothing, type TemplateResult } from 'lit-html';
import { comparedGroups } from '../../src/figures/network/panes';
import type { Store } from '../state/store';
import type { Content } from './content';
import { dropdown } from './toolkit';

/** Chooses a group by its index; nothing without groups. */
export function groupDropdown(
  label: string,
  groups: readonly { readonly name: string }[],
  chosen: number,
  onChange: (group: number) => void,
): Content {
  if (groups.length < 2) return nothing;
  const choices = groups.map(({ name }, index) => ({ value: String(index), label: name }));
  return dropdown(label, choices, String(chosen), (index) => onChange(Number(index)));
}

/** Chooses the group that tables and single-group figures show. */
export function groupPicker(store: Store): Content {
  const groups = store.state.estimate?.groups ?? [];
  return groupDropdown('Group', groups, store.focus.group, (group) => store.setFocus({ group }));
}

/** The two groups that the difference view subtracts, and that the permutation test compares. */
export function comparedPair({ state }: Store): readonly [number, number] {
  return comparedGroups(state.view.compared, state.estimate?.groups.length ?? 2);
}

/** Chooses those two. Choosing the other side's group swaps them. */
export function comparedPickers(store: Store, labels: readonly [string, string]): TemplateResult {
  const groups = store.state.estimate?.groups ?? [];
  const chosen = comparedPair(store);
  const pickers = labels.map((label, side) =>
    groupDropdown(label, groups, chosen[side], (group) => {
      const [first, second] = chosen.includes(group) ? chosen.toReversed() : chosen.with(side, group);
      store.changeView({ compared: [first, second] }, 'Choose the groups to compare');
    }),
  );
  return html`<div class="row">${pickers}</div>`;
}
