import './status.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Stage } from '../../src/core/types';
import { type Content, progressBar } from '../controls/content';
import { link } from '../controls/fields';
import { button } from '../controls/toolkit';
import type { Store } from '../state/store';

const STAGES: Readonly<Record<Stage, string>> = {
  reading: 'Reading the table',
  correlating: 'Estimating correlations',
  repairing: 'Checking the matrix',
  fitting: 'Fitting the path',
};

/** In place of the network, while there is none yet. */
export function runSteps(store: Store, stage: Stage, fraction: number): TemplateResult {
  const current = Object.keys(STAGES).indexOf(stage);
  return html`<div class="message">
    <h2>Estimating the graph</h2>
    <ol class="steps">
      ${Object.values(STAGES).map(
        (label, at) =>
          html`<li class=${at < current ? 'done' : nothing} aria-current=${at === current ? 'step' : nothing}>
            ${label}
          </li>`,
      )}
    </ol>
    <p class="visually-hidden" role="status">${STAGES[stage]}</p>
    ${progressBar(STAGES[stage], fraction)}
    <div class="row">${button('Cancel', () => store.post({ type: 'cancel' }))}</div>
  </div>`;
}

/** Over a network that a run is about to replace. */
export function runBadge(store: Store): Content {
  const { status } = store.state;
  if (status.kind !== 'running') return nothing;
  return html`<div class="floating busy">
    <span role="status">${STAGES[status.stage]}</span>${progressBar(STAGES[status.stage], status.fraction)}
    ${link('Cancel', () => store.post({ type: 'cancel' }))}
  </div>`;
}
