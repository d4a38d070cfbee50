import { range } from 'd3';
import { html, nothing } from 'lit-html';
import { redundantPairs } from '../../../src/core/network/redundancy';
import type { Stability } from '../../../src/core/resampling/types';
import type { Estimate } from '../../../src/core/types';
import { MEASURES } from '../../../src/core/view-choices';
import { centralityFigure, judgingStability, plotsFor } from '../../../src/figures/centrality';
import { memo } from '../../../src/figures/memo';
import type { NodeFacts } from '../../../src/figures/node-facts';
import type { FigureContext } from '../../../src/figures/svg';
import { groupLabel } from '../../../src/table/wording';
import { whole } from '../../../src/wording';
import { help } from '../../controls/content';
import { segmented } from '../../controls/fields';
import { groupPicker } from '../../controls/groups';
import { createTable } from '../../controls/table';
import { checkbox } from '../../controls/toolkit';
import { needsRoutes } from '../../state/routes';
import type { Panel } from '../panel';
import { nodeColumns, type Row } from './columns';
import { communityEditor } from './communities';
import { redundancyList } from './redundancy';
import './nodes.css';

type Mode = 'table' | 'plot' | 'communities' | 'redundant';

const LOCAL_MEASURES = MEASURES.filter((measure) => !needsRoutes(measure));

export const nodesPanel: Panel = {
  id: 'nodes',
  title: 'Nodes',
  available: (store) => store.state.estimate !== null,
  create(store) {
    let mode: Mode = 'table';
    const rowsFor = memo(({ names }: NodeFacts) => range(names.length).map((node) => ({ node, name: names[node] })));
    const [columnsFor, drawPlots, redundantFor] = [memo(nodeColumns), memo(plots), memo(redundantPairs)];
    const table = createTable<Row>(
      {
        label: 'Nodes',
        key: ({ name }) => name,
        onActivate: ({ name }) => store.selectNode(name),
        sorting: { column: 'Strength', descending: true },
      },
      store.refresh,
    );
    const picked = ({ target }: Event): void =>
      store.selectNode((target as Element).closest('[data-variable]')?.getAttribute('data-variable') ?? null);

    return (context) => {
      const { facts, analysis, focus } = store;
      if (!facts || !analysis) return nothing;
      const { groups } = analysis.estimate;
      const { standardise } = analysis.view;
      const hasMeasures = mode === 'table' || mode === 'plot';
      const waiting = hasMeasures && !store.hasRoutes(facts);
      const redundant = redundantFor(facts.networks, groups, facts.variables);
      const stability = judgingStability(analysis);
      const modes = [
        { value: 'table', label: 'Table' },
        { value: 'plot', label: 'Centrality plot' },
        { value: 'communities', label: 'Communities' },
        { value: 'redundant', label: redundant.length ? `Redundant (${whole(redundant.length)})` : 'Redundant' },
      ] as const;
      const bodies = {
        table: () => [
          facts.variables.some(({ kind }) => kind === 'nominal')
            ? help('Expected influence leaves out edges with no sign.')
            : nothing,
          table({
            rows: rowsFor(facts),
            columns: columnsFor(facts, focus.group, waiting ? LOCAL_MEASURES : MEASURES, standardise, context.palette),
            selected: focus.node,
          }),
        ],
        plot: () =>
          html`${stability ? nothing : help('Small differences in centrality may be chance. The Trust tab tests how stable the order is.')}
            <div class="centrality" @click=${picked}>
              ${drawPlots(facts, groups, analysis.settings.group, waiting, standardise, stability, focus.node, context)}
            </div>`,
        communities: () => communityEditor(store, facts, context.palette),
        redundant: () => redundancyList(store, facts.variables, redundant),
      };
      const setStandardise = (checked: boolean): void =>
        store.changeView({ standardise: checked }, checked ? 'Standardise the centralities' : 'Show raw centralities');
      return html`<div class="row">
          ${segmented('Show', modes, mode, (value) => {
            mode = value;
            store.refresh();
          })}
          ${hasMeasures ? checkbox('z-scores', standardise, setStandardise) : nothing}
          ${mode === 'table' ? groupPicker(store) : nothing}
        </div>
        ${waiting ? help('Working out closeness and betweenness…') : nothing} ${bodies[mode]()}`;
    };
  },
};

function plots(
  facts: NodeFacts,
  groups: Estimate['groups'],
  column: string | null,
  waiting: boolean,
  standardise: boolean,
  stability: Stability | undefined,
  selected: string | null,
  context: FigureContext,
): SVGSVGElement[] {
  const data = {
    facts,
    groupNames: groups.map(({ name }) => groupLabel(column, name)),
    standardise,
    stability,
    selected,
  };
  return plotsFor(facts, context.width)
    .map(({ measures }) => measures.filter((measure) => !waiting || !needsRoutes(measure)))
    .flatMap((measures) => (measures.length ? centralityFigure({ ...data, measures }, context) : []));
}
