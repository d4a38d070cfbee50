import './search.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Variable } from '../../src/table/types';
import { icon } from '../controls/icons';
import { steppedIndex } from '../controls/rows';
import type { NetworkView } from './view';

const MAX_MATCHES = 8;

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whole names first, then beginnings, then any part of a name, then question texts. Case and accents are ignored. */
export function findVariables(variables: readonly Variable[], query: string): Variable[] {
  const wanted = folded(query.trim());
  if (!wanted) return [];
  const rank = ({ name, label = '' }: Variable): number => {
    const text = folded(name);
    return [text === wanted, text.startsWith(wanted), text.includes(wanted), folded(label).includes(wanted)].indexOf(
      true,
    );
  };
  return variables
    .map((variable) => ({ variable, rank: rank(variable) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ variable }) => variable);
}

export function createSearch(view: NetworkView): (variables: readonly Variable[]) => TemplateResult {
  let query = '';
  let cursor = 0;
  const type = (text: string): void => {
    [query, cursor] = [text, 0];
    view.store.refresh();
  };

  return (variables) => {
    const matchesOf = (): Variable[] => findVariables(variables, query).slice(0, MAX_MATCHES);
    const matches = matchesOf();
    const choose = (variable: Variable | undefined): void => {
      if (!variable) return;
      view.reveal(variable.name);
      type('');
    };
    const pressed = (event: KeyboardEvent): void => {
      // Keys can come faster than frames, so the list on show may be behind the text.
      const present = matchesOf();
      if (event.key === 'Enter') choose(present[cursor]);
      else if (event.key === 'Escape') type('');
      else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
        event.preventDefault();
        cursor = steppedIndex(event.key, cursor, present.length) ?? 0;
        view.store.refresh();
      }
    };
    return html`<div class="search">
      ${icon('search')}
      <input
        id="search"
        class="input"
        role="combobox"
        aria-label="Find a variable"
        aria-autocomplete="list"
        aria-controls="matches"
        aria-expanded=${matches.length > 0}
        aria-activedescendant=${matches.length ? `match-${cursor}` : nothing}
        placeholder="Find a variable"
        autocomplete="off"
        spellcheck="false"
        .value=${live(query)}
        @input=${(event: Event) => type((event.target as HTMLInputElement).value)}
        @keydown=${pressed}
        @blur=${() => type('')}
      />
      <div
        class="matches"
        id="matches"
        role="listbox"
        aria-label="Matches"
        ?hidden=${!matches.length}
        @mousedown=${(event: Event) => event.preventDefault()}
      >
        ${matches.map(
          (variable, at) =>
            html`<div
              class="clipped"
              role="option"
              id="match-${at}"
              aria-selected=${at === cursor}
              @click=${() => choose(variable)}
            >
              ${variable.name} <span class="help">${variable.label}</span>
            </div>`,
        )}
      </div>
      ${query.trim() && !matches.length ? html`<div class="matches help" role="status"><div>No variable matches.</div></div>` : nothing}
    </div>`;
  };
}
