import { html, nothing, type TemplateResult } from 'lit-html';
import { LEAST_CORRELATION, LEAST_OVERLAP, type RedundantPair } from '../../../src/core/network/redundancy';
import { formatNumber, shorten } from '../../../src/figures/text';
import type { Variable } from '../../../src/table/types';
import { pairName, whole } from '../../../src/wording';
import { help } from '../../controls/content';
import { link } from '../../controls/fields';
import { button } from '../../controls/toolkit';
import type { Store } from '../../state/store';
import { withoutVariable } from '../variables/choices';

const MAX_LISTED = 40;
const RULE = `a weighted topological overlap of ${LEAST_OVERLAP} or more and a correlation of ${LEAST_CORRELATION} or more in size`;

/** The pairs that may measure the same thing, each with a button to drop either. */
export function redundancyList(
  store: Store,
  variables: readonly Variable[],
  pairs: readonly RedundantPair[],
): TemplateResult {
  if (!pairs.length) return help(`No two variables look like copies of each other: no edge has ${RULE}.`);
  const drop = (variable: Variable): void =>
    store.changeSettings(withoutVariable(store.state.settings, variable), `Leave out ${variable.name}`);
  const item = ({ i, j, overlap, correlation }: RedundantPair): TemplateResult => {
    const ends = [variables[i], variables[j]];
    const pair = [ends[0].name, ends[1].name] as const;
    return html`<li>
      <div class="row">
        <span class="grow">${link(pairName(pair), () => store.openPair(pair), 'Open this pair')}</span>
        <span class="help">overlap ${formatNumber(overlap)}, correlation ${formatNumber(correlation)}</span>
      </div>
      ${ends.map(({ name, label }) => (label ? help(`${name}: ${label}`) : nothing))}
      <div class="row">
        ${ends.map((end) => button(`Drop ${shorten(end.name, 140, 13)}`, () => drop(end), { title: `Leave ${end.name} out and estimate again`, disabled: variables.length < 3 }))}
      </div>
    </li>`;
  };
  return html`${help(`These pairs have ${RULE}; an overlap of 0.3 is large. Two items that ask the same thing raise each other’s centrality, so keep one. If they are different things that go closely together, keep both.`)}
    <ul class="redundant">
      ${pairs.slice(0, MAX_LISTED).map(item)}
    </ul>
    ${pairs.length > MAX_LISTED ? help(`The exported tables list ${whole(pairs.length - MAX_LISTED)} more.`) : nothing}`;
}
