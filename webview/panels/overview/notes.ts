import { html, nothing } from 'lit-html';
import { counted, listed } from '../../../src/figures/text';
import { type Content, section } from '../../controls/content';
import { link } from '../../controls/fields';
import type { Store } from '../../state/store';

/** What was decided or noticed on the user's behalf. */
export function notesSection(store: Store): Content {
  const { estimate, table, settings } = store.state;
  const notes = estimate?.notes ?? [];
  const unused =
    table?.columns.filter(({ used, name }) => !used && name !== settings.group).map(({ name }) => name) ?? [];
  if (!notes.length && !unused.length) return nothing;
  const leftOut = html`<li>
    ${counted(unused.length, 'column')} left out: ${listed(unused, 6)}.
    ${link('See why', () => store.setFocus({ panel: 'variables' }))}
  </li>`;
  return section(
    'Notes',
    html`<ul class="notes" id="notes" tabindex="-1">
      ${unused.length ? leftOut : nothing} ${notes.map(({ message }) => html`<li>${message}</li>`)}
    </ul>`,
  );
}

/** The notes may lie below the fold, or behind another tab. */
export function showNotes(store: Store): void {
  store.setFocus({ panel: 'overview' });
  // The panel is painted in one frame, and again in the next once its width is known.
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => document.getElementById('notes')?.focus())));
}
