import { html, nothing, type TemplateResult } from 'lit-html';
import type { ViewChoices } from '../../src/core/view-choices';
import { formatNumber } from '../../src/figures/text';
import { segmented, slider } from '../controls/fields';
import { popover } from '../controls/popover';
import type { Choice } from '../controls/toolkit';
import { displayOptions } from './display';
import type { Drawing } from '../../src/figures/network/drawing';
import { createSearch } from './search';
import type { NetworkView } from './view';

const NETWORKS: readonly Choice<ViewChoices['network']>[] = [
  { value: 'partial', label: 'Direct links' },
  { value: 'correlation', label: 'Plain correlations' },
];
const GROUP_VIEWS: readonly Choice<ViewChoices['groupView']>[] = [
  { value: 'beside', label: 'Side by side' },
  { value: 'difference', label: 'Difference' },
];

export function createToolbar(network: NetworkView): (drawing: Drawing) => TemplateResult {
  const { store } = network;
  const search = createSearch(network);
  return (drawing) => {
    const { view, estimate } = drawing.analysis;
    const threshold = slider(
      'Smallest |r|',
      view.correlationThreshold,
      (correlationThreshold) => store.slide({ view: { correlationThreshold } }, 'Change the smallest correlation'),
      { min: 0, max: 0.95, step: 0.01, text: formatNumber(view.correlationThreshold) },
    );
    return html`<div class="toolbar row">
      ${segmented('Edges show', NETWORKS, view.network, (value) => store.changeView({ network: value }, 'Switch the network'))}
      ${estimate.groups.length > 1 ? segmented('Groups', GROUP_VIEWS, view.groupView, (groupView) => store.changeView({ groupView }, 'Switch the group view')) : nothing}
      <div class="tools">
        ${search(estimate.variables)}${popover('display', 'Display', () => displayOptions(network, drawing), store.refresh)}
      </div>
      ${view.network === 'correlation' ? html`<div class="floating">${threshold}</div>` : nothing}
    </div>`;
  };
}
