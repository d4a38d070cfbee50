import './overview.css';
import { html } from 'lit-html';
import { memo } from '../../../src/figures/memo';
import type { FigureContext } from '../../../src/figures/svg';
import type { Panel } from '../panel';
import { notesSection } from './notes';
import { createPathSection } from './path';
import { createThresholdSection } from './threshold';

/** From this width, as under the network in a half-width editor, the sections sit side by side. */
const TWO_COLUMNS = 520;
const GAP = 24;

export const overviewPanel: Panel = {
  id: 'overview',
  title: 'Overview',
  available: () => true,
  create(store) {
    const path = createPathSection(store);
    const threshold = createThresholdSection(store);
    const halved = memo((context: FigureContext) => ({ ...context, width: Math.floor((context.width - GAP) / 2) }));
    return (context) => {
      if (context.width < TWO_COLUMNS) return [path(context), threshold(context), notesSection(store)];
      const half = halved(context);
      return html`<div class="columns" .style=${`gap: ${GAP}px`}>
        <div>${path(half)}</div>
        <div>${threshold(half)}${notesSection(store)}</div>
      </div>`;
    };
  },
};
