import { html, nothing } from 'lit-html';
import { shownIndex } from '../../src/core/analysis';
import { bestPoint } from '../../src/core/selection';
import { counted } from '../../src/figures/text';
import type { Content } from '../controls/content';
import { link } from '../controls/fields';
import type { Store } from '../state/store';
import type { Drawing } from './scenes';

/** Says why a finished run has no edge, and what to try. */
export function emptyExplanation(store: Store, { analysis, panes }: Drawing): Content {
  const { estimate, settings, view } = analysis;
  const { gamma, lambda, score } = settings.options;
  const shown = shownIndex(analysis);
  const empty = panes.every(({ graph }) => !graph.pairs.length);
  if (
    !empty ||
    view.network !== 'partial' ||
    store.state.status.kind !== 'done' ||
    shown !== bestPoint(estimate, gamma)
  )
    return nothing;

  const next = estimate.path.findIndex((point) => point.converged && point.edges > 0);
  const ideas = [
    lambda !== null && link('Let eBIC choose λ', () => store.changeOptions({ lambda: null }, 'Let eBIC choose λ')),
    next >= 0 && link('See the strongest candidates', () => store.changeView({ point: next }, 'Move along the path')),
    lambda === null &&
      gamma > 0 &&
      link('Set γ to 0, which asks less of an edge', () => store.changeOptions({ gamma: 0 }, 'Change γ')),
    score === 'penalized' &&
      link('Use the calibrated score', () => store.changeOptions({ score: 'calibrated' }, 'Change the score')),
    link('Show plain correlations', () => store.changeView({ network: 'correlation' }, 'Switch the network')),
    link('Use fewer variables', () => store.setFocus({ panel: 'variables' })),
  ];
  const size = `${counted(estimate.rows, 'row')} and ${counted(estimate.variables.length, 'variable')}`;
  return html`<div class="message explanation" role="status">
    <h2>No edges were selected</h2>
    <p>
      ${
        lambda === null
          ? `With ${size}, no link improves the fit enough to tell it from chance. Weak links may exist, and more rows could show them.`
          : `The fixed penalty λ = ${lambda} is large enough to remove every edge.`
      }
    </p>
    <ul>
      ${ideas.map((idea) => (idea ? html`<li>${idea}</li>` : nothing))}
    </ul>
  </div>`;
}
