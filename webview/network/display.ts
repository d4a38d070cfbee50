import { html, nothing, type TemplateResult } from 'lit-html';
import { MEASURE_TEXT, MEASURES, type ViewChoices } from '../../src/core/view-choices';
import { whyNoBootstrap } from '../../src/figures/network/legend';
import { formatNumber, formatPercent } from '../../src/figures/text';
import { help, section } from '../controls/content';
import { link, segmented, slider } from '../controls/fields';
import { checkbox, type Choice, dropdown } from '../controls/toolkit';
import type { Drawing } from '../../src/figures/network/drawing';
import { letteringControls } from './lettering';
import type { NetworkView } from './view';

const MEASURE_CHOICES = MEASURES.map((value) => ({ value, label: MEASURE_TEXT[value].label }));
const SIZES: readonly Choice<ViewChoices['sizeBy']>[] = [{ value: 'none', label: 'All alike' }, ...MEASURE_CHOICES];
const COLOURS: readonly Choice<ViewChoices['colourBy']>[] = [
  { value: 'none', label: 'All alike' },
  { value: 'community', label: 'Community' },
  ...MEASURE_CHOICES,
];
const LAYOUTS: readonly Choice<ViewChoices['layout']>[] = [
  { value: 'force', label: 'Force' },
  { value: 'circle', label: 'Circle' },
  { value: 'community', label: 'By community' },
];
const UNSTABLE: readonly Choice<ViewChoices['unstable']>[] = [
  { value: 'show', label: 'Show' },
  { value: 'fade', label: 'Fade' },
  { value: 'hide', label: 'Hide' },
];

/** The choices that change only the drawing. */
export function displayOptions(
  network: NetworkView,
  { analysis, facts, panes, edges, wheel }: Drawing,
): TemplateResult {
  const { store, placement } = network;
  const { view } = store.state;
  const layOut = (kind: ViewChoices['layout']): void => {
    const graphs = panes[0].group === null ? facts.networks : panes.map(({ graph }) => graph);
    placement.rearrange(kind, facts, graphs);
    network.fit();
  };
  const unpin = (): void =>
    store.changeView({ positions: view.positions.map((one) => ({ ...one, pinned: false })) }, 'Unpin all nodes');
  const strongest = Math.max(view.minWeight, Math.min(1, Math.ceil(20 * edges.strongest) / 20), 0.05);

  const obstacle = whyNoBootstrap(analysis);
  const unstable = !obstacle
    ? html`${dropdown('Unstable', UNSTABLE, view.unstable, (value) => store.changeView({ unstable: value }, 'Change unstable edges'))}
      ${slider('Kept under', view.minInclusion, (minInclusion) => store.slide({ view: { minInclusion } }, 'Change what counts as unstable'), { min: 0.05, max: 1, step: 0.05, text: formatPercent(view.minInclusion) })}
      ${help('An edge is unstable when fewer of the bootstrap’s resamples kept it.')}`
    : help(
        analysis.resampling.bootstrap
          ? `No edge is marked as unstable: ${obstacle}.`
          : 'After a bootstrap in the Trust tab, unstable edges can be faded or hidden.',
      );

  return html`<div class="display">
    ${
      wheel
        ? nothing
        : section(
            'Layout',
            segmented('Layout', LAYOUTS, view.layout, layOut),
            html`<div class="row">
              ${view.positions.some(({ pinned }) => pinned) ? link('Unpin all', unpin) : nothing}
              ${link('Lay out again', () => layOut(view.layout), 'For the edges on show. Pinned nodes stay.')}
            </div>`,
          )
    }
    ${section('Nodes', [
      dropdown('Colour', COLOURS, view.colourBy, (colourBy) => store.changeView({ colourBy }, 'Colour the nodes')),
      dropdown('Size', SIZES, view.sizeBy, (sizeBy) => store.changeView({ sizeBy }, 'Size the nodes')),
      checkbox('Predictability rings', view.rings, (rings) => store.changeView({ rings }, 'Toggle the rings')),
      letteringControls(store),
    ])}
    ${section('Edges', [
      slider(
        'Minimum weight',
        view.minWeight,
        (minWeight) => store.slide({ view: { minWeight } }, 'Change the minimum weight'),
        { min: 0, max: strongest, step: 0.01, text: formatNumber(view.minWeight) },
      ),
      help('Hides weak edges from the drawing. The model and its tables keep them.'),
      unstable,
    ])}
  </div>`;
}
