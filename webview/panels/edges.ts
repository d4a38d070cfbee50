import { max } from 'd3';
import { html, nothing } from 'lit-html';
import { currentResamplings, shownBootstrap, showsBest } from '../../src/core/analysis';
import { isSigned, pairEnds } from '../../src/core/network/edges';
import type { Bootstrap } from '../../src/core/resampling/types';
import type { Estimate } from '../../src/core/types';
import { memo } from '../../src/figures/memo';
import type { NodeFacts } from '../../src/figures/node-facts';
import { formatPercent, formatWeight } from '../../src/figures/text';
import { edgeIntervals, formatRange, UNSIGNED } from '../../src/figures/trust/readings';
import { counted } from '../../src/wording';
import { help } from '../controls/content';
import { link } from '../controls/fields';
import { groupPicker } from '../controls/groups';
import type { TableColumn } from '../controls/table';
import { weightBar } from '../controls/weight';
import type { Panel } from './panel';
import { createPairTable, END_COLUMNS, type PairRow, pairRows } from './pair-table';

const PARTIAL = 'Partial correlation';
const ROOM_FOR_INTERVALS = 520;

export const edgesPanel: Panel = {
  id: 'edges',
  title: 'Edges',
  available: (store) => store.state.estimate !== null,
  create(store) {
    const table = createPairTable<PairRow>(store, 'Edges', PARTIAL);
    const columnsFor = memo(edgeColumns);
    const rowsFor = memo(({ networks, names }: NodeFacts, group: number, node: string | null) =>
      pairRows([networks[group]], names).filter(({ pair }) => node === null || pair.includes(node)),
    );
    return ({ width }) => {
      const { facts, analysis } = store;
      if (!facts || !analysis) return nothing;
      const { group, node } = store.focus;
      const rows = rowsFor(facts, group, node);
      const columns = columnsFor(
        facts,
        analysis.estimate,
        group,
        width >= ROOM_FOR_INTERVALS,
        shownBootstrap(analysis),
      );
      return html`<div class="row">
          <h2 class="clipped grow">${counted(rows.length, 'edge')}${node === null ? '' : ` of ${node}`}</h2>
          ${node === null ? nothing : link('List all edges', () => store.selectNode(null))} ${groupPicker(store)}
        </div>
        ${currentResamplings(analysis).bootstrap && !showsBest(analysis) ? help('The bootstrap describes the network with the lowest eBIC, so this one has no intervals.') : nothing}
        ${rows.length && facts.variables.some(({ kind }) => kind === 'nominal') ? help(UNSIGNED) : nothing}
        ${table({ rows, columns, empty: 'There is no edge to list.' })}`;
    };
  },
};

function edgeColumns(
  { networks, variables }: NodeFacts,
  { groups, covariates }: Estimate,
  group: number,
  wide: boolean,
  bootstrap?: Bootstrap,
): TableColumn<PairRow>[] {
  const strongest = max(networks[group].weights, Math.abs) ?? 0;
  const { correlation } = groups[group];
  const signed = (code: number): boolean => isSigned(variables, ...pairEnds(code, variables.length));
  const ends = new Map(
    bootstrap && edgeIntervals(bootstrap.groups[group], bootstrap, false).map((edge) => [edge.code, edge]),
  );
  const kept: TableColumn<PairRow> = {
    title: 'Kept',
    width: '48px',
    help: 'The share of the bootstrap’s resamples that kept this edge.',
    numeric: true,
    value: ({ code }) => ends.get(code)?.inclusion ?? NaN,
    cell: ({ code }) => (ends.has(code) ? formatPercent(ends.get(code)?.inclusion ?? 0) : '–'),
  };
  const interval: TableColumn<PairRow> = {
    title: '95% interval',
    width: '104px',
    help: 'Of the partial correlation, from the bootstrap. It is no test against zero. Sorts by width.',
    numeric: true,
    value: ({ code }) => (ends.get(code)?.upper ?? NaN) - (ends.get(code)?.lower ?? NaN),
    cell: ({ code }) => {
      const edge = ends.get(code);
      return edge ? formatRange(edge.lower, edge.upper) : '–';
    },
  };
  return [
    ...END_COLUMNS,
    {
      title: PARTIAL,
      help: 'With all other variables held fixed. Sorts by size.',
      numeric: true,
      width: 'minmax(114px, 1fr)',
      value: ({ weights }) => Math.abs(weights[0]),
      cell: ({ weights, code }) => weightBar(weights[0], strongest, 3, signed(code)),
    },
    ...(bootstrap && wide ? [interval] : []),
    {
      title: covariates.length ? 'Adjusted' : 'Correlation',
      help: covariates.length
        ? 'Their correlation with only the covariates held fixed. Sorts by size.'
        : 'Of the two alone. Sorts by size.',
      numeric: true,
      width: '74px',
      value: ({ code }) => Math.abs(correlation[code]),
      cell: ({ code }) => formatWeight(correlation[code], signed(code), 3),
    },
    ...(bootstrap ? [kept] : []),
  ];
}
