import { max } from 'd3';
import { html, nothing } from 'lit-html';
import type { Group } from '../../src/core/types';
import { memo } from '../../src/figures/memo';
import type { NodeFacts } from '../../src/figures/node-facts';
import { formatNumber } from '../../src/figures/text';
import { whole } from '../../src/wording';
import { help } from '../controls/content';
import { segmented } from '../controls/fields';
import { comparedPair, comparedPickers } from '../controls/groups';
import type { TableColumn } from '../controls/table';
import { weightBar } from '../controls/weight';
import { createPairTable, END_COLUMNS, type PairRow, pairRows } from './pair-table';
import type { Panel } from './panel';

const DIFFERENCE = 'Difference';

export function splitByPresence(rows: readonly PairRow[]): Record<'all' | 'shared' | 'specific', readonly PairRow[]> {
  const everywhere = ({ weights }: PairRow): boolean => !weights.includes(0);
  return { all: rows, shared: rows.filter(everywhere), specific: rows.filter((row) => !everywhere(row)) };
}

export const groupsPanel: Panel = {
  id: 'groups',
  title: 'Groups',
  available: (store) => (store.state.estimate?.groups.length ?? 0) > 1,
  create(store) {
    let which: 'all' | 'shared' | 'specific' = 'all';
    const table = createPairTable<PairRow>(store, 'Edges by group', DIFFERENCE);
    const rowsFor = memo(({ networks, names }: NodeFacts) => splitByPresence(pairRows(networks, names)));
    const columnsFor = memo(groupColumns);

    return () => {
      const { facts, analysis } = store;
      if (!facts || !analysis) return nothing;
      const { groups } = analysis.estimate;
      const rows = rowsFor(facts);
      const [first, second] = comparedPair(store);
      const filters = (
        [
          ['all', 'All'],
          ['shared', 'Shared'],
          ['specific', 'Group-specific'],
        ] as const
      ).map(([value, label]) => ({
        value,
        label: `${label} (${whole(rows[value].length)})`,
      }));
      const alike = analysis.settings.options.groupSparsity === 0 && !rows.specific.length;
      return html`${comparedPickers(store, ['Difference of', 'minus'])}
      ${segmented('Edges to list', filters, which, (value) => {
        which = value;
        store.refresh();
      })}
      ${help(`${alike ? 'With group sparsity at 0, in the Model tab, all groups have the same edges. ' : ''}A difference here may be chance; the Trust tab tests it.`)}
      ${table({ rows: rows[which], columns: columnsFor(rows.all, groups, first, second), empty: 'There is no such edge.' })}`;
    };
  },
};

export function groupColumns(
  rows: readonly PairRow[],
  groups: readonly Group[],
  first: number,
  second: number,
): TableColumn<PairRow>[] {
  const difference = ({ weights }: PairRow): number => weights[first] - weights[second];
  const largest = max(rows, (row) => Math.abs(difference(row))) ?? 0;
  return [
    ...END_COLUMNS,
    // Before the groups, since many of those run out of sight.
    {
      title: DIFFERENCE,
      help: `${groups[first].name} minus ${groups[second].name}. Sorts by size.`,
      numeric: true,
      width: 'minmax(110px, 1.5fr)',
      value: (row) => Math.abs(difference(row)),
      cell: (row) => weightBar(difference(row), largest, 3),
    },
    ...groups.map(({ name }, group): TableColumn<PairRow> => ({
      title: name,
      key: `group ${group}`,
      help: `The partial correlation in ${name}; a dash where it has no edge.`,
      numeric: true,
      value: ({ weights }) => Math.abs(weights[group]),
      cell: ({ weights }) => formatNumber(weights[group] || null, 3),
    })),
  ];
}
