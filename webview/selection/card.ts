import './card.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { linksOf } from '../../src/core/network/links';
import { memo } from '../../src/figures/memo';
import type { Drawing } from '../../src/figures/network/drawing';
import { strongestOf } from '../../src/figures/network/panes';
import { formatWeight } from '../../src/figures/text';
import { showsHeader } from '../../src/table/file-kinds';
import { groupLabel } from '../../src/table/wording';
import { counted, pairName } from '../../src/wording';
import { type Content, facts as factList, help } from '../controls/content';
import { link } from '../controls/fields';
import { iconButton } from '../controls/icons';
import { textField } from '../controls/toolkit';
import type { NetworkView } from '../network/view';
import { assignCommunity } from '../panels/nodes/communities';
import { sourceColumns } from '../panels/variables/choices';
import { linkLists } from './links';
import { describeKind, labelOf, pairSummary } from './summaries';

interface Card {
  readonly title: string;
  /** What a screen reader says when the selection changes. */
  readonly spoken: string;
  readonly body: TemplateResult;
}

/** What is selected, under whichever panel is open. */
export function createCard(view: NetworkView): (drawing: Drawing | undefined) => Content {
  const { store, placement } = view;
  const linksFor = memo(linksOf);

  function nodeCard({ analysis, facts }: Drawing, name: string): Card | undefined {
    const node = facts.names.indexOf(name);
    if (node < 0) return undefined;
    const variable = facts.variables[node];
    const { group } = store.focus;
    const { correlation } = analysis.estimate.groups[group];
    const { correlationThreshold, neighbourhood } = analysis.view;
    const links = linksFor(
      facts.networks[group],
      correlation,
      facts.variables,
      node,
      correlationThreshold,
      analysis.settings.edgeWeights,
    );
    const count = counted(links.direct.length, 'edge');
    const spoken = links.direct
      .slice(0, 5)
      .map(({ other, weight, signed }) => `${facts.names[other]} ${formatWeight(weight, signed)}`);
    const narrowing =
      neighbourhood?.name === name
        ? link('Show all variables', () => store.changeView({ neighbourhood: null }, 'Show all variables'))
        : link(
            'Neighbourhood',
            () => store.changeView({ neighbourhood: { name, moved: [] } }, 'Show a neighbourhood'),
            'Draw only this variable and those that it has an edge with',
          );
    const label = labelOf(analysis, variable);
    const body = html`${label && html`<p>${label}</p>`} ${help(describeKind(variable))}
      <div class="row">
        ${keyed(
          name,
          textField('Community', facts.communities[node], (text) => assignCommunity(store, [name], text)),
        )}
        ${link(placement.isPinned(name) ? 'Unpin' : 'Pin', () => placement.togglePin(name), 'A pinned node keeps its place in a new layout')}
        ${showsHeader(analysis.data, analysis.table.format) ? link('Show column', () => store.post({ type: 'revealColumn', name: sourceColumns(variable)[0] }), 'Open the data file at this column') : nothing}
        ${narrowing}
      </div>
      ${linkLists(view, analysis, name, links, strongestOf(facts.networks))}`;
    return { title: name, spoken: `${name}, ${count}. ${spoken.join(', ')}`, body };
  }

  function pairCard({ analysis, facts }: Drawing, pair: readonly [string, string]): Card | undefined {
    const [i, j] = pair.map((name) => facts.names.indexOf(name));
    if (Math.min(i, j) < 0 || store.focus.panel === 'pair') return undefined;
    const rows = pairSummary(analysis, store.focus.group, i, j);
    const body = html`${factList(rows)}${link('Open this pair in depth', () => store.openPair(pair))}`;
    const { groups } = analysis.estimate;
    const where = groups.length > 1 ? ` in ${groupLabel(analysis.settings.group, groups[store.focus.group].name)}` : '';
    return { title: pairName(pair) + where, spoken: `${pair.join(' and ')}${where}. ${rows.flat().join(' ')}`, body };
  }

  return (drawing) => {
    const { node, pair } = store.focus;
    const card = drawing && (node === null ? pair && pairCard(drawing, pair) : nodeCard(drawing, node));
    // A live region speaks only when it was there before its text.
    return html`<p class="visually-hidden" role="status">${card?.spoken}</p>
      ${
        card &&
        html`<section class="card" aria-label="Selection">
          <header>
            <h2>${card.title}</h2>
            ${iconButton('close', 'Clear the selection', () => store.selectNode(null))}
          </header>
          ${card.body}
        </section>`
      }`;
  };
}
