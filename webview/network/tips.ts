import { html, type TemplateResult } from 'lit-html';
import { shownBootstrap } from '../../src/core/analysis';
import { type IndexedEdge, isSigned, pairCode } from '../../src/core/network/edges';
import { inclusionByPair, type Pane } from '../../src/figures/network/panes';
import { formatNumber, formatPercent } from '../../src/figures/text';
import { facts as factList, help } from '../controls/content';
import { describeKind, labelOf, nodeSummary, pairSummary } from '../selection/summaries';
import type { Drawing } from '../../src/figures/network/drawing';

export function nodeTip({ analysis, facts, members }: Drawing, { group }: Pane, slot: number): TemplateResult {
  const node = members[slot];
  const variable = facts.variables[node];
  const label = labelOf(analysis, variable);
  return html`<strong>${variable.name}</strong>${label && html`<p>${label}</p>`} ${help(describeKind(variable))}
    ${group === null ? '' : factList(nodeSummary(facts, group, node))}`;
}

export function edgeTip(
  { analysis, facts, members }: Drawing,
  { group, title }: Pane,
  edge: IndexedEdge,
): TemplateResult {
  const [i, j] = [members[edge.i], members[edge.j]];
  const rows = group === null ? [[title, formatNumber(edge.weight, 3)] as const] : pairSummary(analysis, group, i, j);
  const inclusion = inclusionByPair(shownBootstrap(analysis), group).get(pairCode(i, j, facts.names.length));
  const kept = inclusion === undefined ? [] : [['Kept in resamples', formatPercent(inclusion)] as const];
  return html`<strong>${facts.names[i]} – ${facts.names[j]}</strong>${factList([...rows, ...kept])}
    ${isSigned(facts.variables, i, j) ? '' : help('The edges of an unordered variable have no sign.')}`;
}
