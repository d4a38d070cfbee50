import { range } from 'd3';
import { html, nothing } from 'lit-html';
import { type Measure, MEASURES } from '../../../src/core/view-choices';
import { centralityFigure } from '../../../src/figures/centrality';
import { memo } from '../../../src/figures/memo';
import type { NodeFacts } from '../../../src/figures/node-facts';
import type { FigureContext } from '../../../src/figures/svg';
import type { Estimate } from '../../../src/core/types';
import { help } from '../../controls/content';
import { groupPicker, segmented } from '../../controls/fields';
import { createTable } from '../../controls/table';
import { needsRoutes } from '../../state/routes';
import type { Panel } from '../panel';
import { nodeColumns, type Row } from './columns';
import { communityEditor } from './communities';
import './nodes.css';

const MODES = [
  { value: 'table', label: 'Table' },
  { value: 'plot', label: 'Centrality plot' },
  { value: 'communities', label: 'Communities' },
] as const;

const LOCAL_MEASURES = MEASURES.filter((measure) => !needsRoutes(measure));

export const nodesPanel: Panel = {
  id: 'nodes',
  title: 'Nodes',
  available: (store) => store.state.estimate !== null,
  create(store) {
    let mode: (typeof MODES)[number]['value'] = 'table';
    const rowsFor = memo(({ names }: NodeFacts) => range(names.length).map((node) => ({ node, name: names[node] })));
    const columnsFor = memo(nodeColumns);
    const table = createTable<Row>(
      {
        label: 'Nodes',
        key: ({ name }) => name,
        onActivate: ({ name }) => store.selectNode(name),
        sorting: { column: 'Strength', descending: true },
      },
      store.refresh,
    );
    const plot = memo(
      (
        facts: NodeFacts,
        groups: Estimate['groups'],
        all: readonly Measure[],
        selected: string | null,
        context: FigureContext,
      ) =>
        centralityFigure(
          { facts, groupNames: groups.map(({ name }) => name), measures: all.slice(0, 4), selected },
          context,
        ),
    );
    const picked = ({ target }: Event): void =>
      store.selectNode((target as Element).closest('[data-variable]')?.getAttribute('data-variable') ?? null);

    return (context) => {
      const { facts, analysis, focus } = store;
      if (!facts || !analysis) return nothing;
      const waiting = mode !== 'communities' && !store.hasRoutes(facts);
      const measures = waiting ? LOCAL_MEASURES : MEASURES;
      const bodies = {
        table: () =>
          table({
            rows: rowsFor(facts),
            columns: columnsFor(facts, focus.group, measures, context.palette),
            selected: focus.node,
          }),
        plot: () =>
          html`${help('Small differences in centrality may be chance. The Trust tab tests how stable the order is.')}
            <div class="centrality" @click=${picked}>
              ${plot(facts, analysis.estimate.groups, measures, focus.node, context)}
            </div>`,
        communities: () => communityEditor(store, facts, context.palette),
      };
      return html`<div class="row">
          ${segmented('Show', MODES, mode, (value) => {
            mode = value;
            store.refresh();
          })}
          ${mode === 'table' ? groupPicker(store) : nothing}
        </div>
        ${waiting ? help('Working out closeness and betweenness…') : nothing} ${bodies[mode]()}`;
    };
  },
};
