import './card.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { memo } from '../../src/figures/memo';
import { counted, formatNumber } from '../../src/figures/text';
import { type Content, facts as factList, help } from '../controls/content';
import { link } from '../controls/fields';
import { iconButton } from '../controls/icons';
import { textField } from '../controls/toolkit';
import { weightBar } from '../controls/weight';
import type { Drawing } from '../network/scenes';
import type { NetworkView } from '../network/view';
import { assignCommunity } from '../panels/nodes/communities';
import { describeKind, neighboursOf, pairSummary } from './summaries';

const MAX_LISTED = 60;

interface Card {
  readonly title: string;
  /** What a screen reader says when the selection changes. */
  readonly spoken: string;
  readonly body: TemplateResult;
}

/** What is selected, under whichever panel is open. */
export function createCard(view: NetworkView): (drawing: Drawing | undefined) => Content {
  const { store, placement } = view;
  const neighboursFor = memo(neighboursOf);

  function nodeCard({ facts, panes, edges }: Drawing, name: string): Card | undefined {
    const node = facts.names.indexOf(name);
    if (node < 0) return undefined;
    const variable = facts.variables[node];
    const pane = panes.find(({ group }) => group === store.focus.group) ?? panes[0];
    const neighbours = neighboursFor(pane.graph, facts.names.length, node);
    const count = counted(neighbours.length, 'edge');
    const spoken = neighbours.slice(0, 5).map(({ other, weight }) => `${facts.names[other]} ${formatNumber(weight)}`);
    const body = html`${variable.label && html`<p>${variable.label}</p>`} ${help(describeKind(variable))}
      <div class="row">
        ${keyed(
          name,
          textField('Community', facts.communities[node], (text) => assignCommunity(store, [name], text)),
        )}
        ${link(placement.isPinned(name) ? 'Unpin' : 'Pin', () => placement.togglePin(name), 'A pinned node keeps its place in a new layout')}
        ${link('Show column', () => store.post({ type: 'revealColumn', name }), 'Open the data file at this column')}
      </div>
      <h3>${count}${pane.title && html` <span class="help">${pane.title}</span>`}</h3>
      <ul class="neighbours">
        ${neighbours.slice(0, MAX_LISTED).map(
          ({ other, weight }) =>
            html`<li>
              <button class="clipped" title=${facts.names[other]} @click=${() => view.reveal(facts.names[other])}>
                ${facts.names[other]}
              </button>
              <button title="Open this pair" @click=${() => store.openPair([name, facts.names[other]])}>
                ${weightBar(weight, edges.strongest)}
              </button>
            </li>`,
        )}
      </ul>
      ${neighbours.length > MAX_LISTED ? link(`List all ${count}`, () => store.setFocus({ panel: 'edges' })) : nothing}`;
    return { title: name, spoken: `${name}, ${count}. ${spoken.join(', ')}`, body };
  }

  function pairCard({ analysis, facts }: Drawing, pair: readonly [string, string]): Card | undefined {
    const [i, j] = pair.map((name) => facts.names.indexOf(name));
    if (Math.min(i, j) < 0 || store.focus.panel === 'pair') return undefined;
    const rows = pairSummary(analysis, store.focus.group, i, j);
    const body = html`${factList(rows)}${link('Open this pair in depth', () => store.openPair(pair))}`;
    return { title: pair.join(' – '), spoken: `${pair.join(' and ')}. ${rows.flat().join(' ')}`, body };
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
