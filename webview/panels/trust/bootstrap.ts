import { html, nothing } from 'lit-html';
import { BRIDGES, CENTRALITIES, type Ranking } from '../../../src/core/network/centrality';
import type { Bootstrap, GroupBootstrap } from '../../../src/core/resampling/types';
import { MEASURE_TEXT } from '../../../src/core/view-choices';
import type { FigureContext } from '../../../src/figures/svg';
import { type Content, help } from '../../controls/content';
import { segmented } from '../../controls/fields';
import { dropdown } from '../../controls/toolkit';
import type { Store } from '../../state/store';
import { createDifferences } from './differences';
import { createIntervals } from './intervals';

const PARTS = [
  { value: 'intervals', label: 'Intervals' },
  { value: 'edges', label: 'Compare edges' },
  { value: 'nodes', label: 'Compare nodes' },
] as const;

const MEASURES = [...CENTRALITIES, ...BRIDGES].map((value) => ({ value, label: MEASURE_TEXT[value].label }));

export function createBootstrap(
  store: Store,
): (
  group: GroupBootstrap,
  bootstrap: Bootstrap,
  isBridged: boolean,
  groupChoice: Content,
  context: FigureContext,
) => Content {
  const local = { part: 'intervals' as (typeof PARTS)[number]['value'], measure: 'strength' as Ranking };
  const set = (change: Partial<typeof local>): void => {
    Object.assign(local, change);
    store.refresh();
  };
  const intervals = createIntervals(store);
  const differences = { edges: createDifferences(store), nodes: createDifferences(store) };

  return (group, bootstrap, isBridged, groupChoice, context) => {
    const { part } = local;
    const measures = isBridged ? MEASURES : MEASURES.slice(0, CENTRALITIES.length);
    const measure = measures.some(({ value }) => value === local.measure) ? local.measure : 'strength';
    const body = (): Content => {
      if (part === 'intervals') return intervals(group, bootstrap, context);
      if (!group.nodeSamples.strength.length) return help('The tests appear when the bootstrap ends or is cancelled.');
      return differences[part](group, bootstrap, part === 'edges' ? 'weight' : measure, context);
    };
    return [
      html`<div class="row results">
        ${segmented('Bootstrap results', PARTS, part, (value) => set({ part: value }))}
        ${part === 'nodes' ? dropdown('Measure', measures, measure, (value) => set({ measure: value }), { hideLabel: true }) : nothing}
        ${groupChoice}
      </div>`,
      body(),
    ];
  };
}
