import { max } from 'd3';
import { html, nothing } from 'lit-html';
import type { Comparison, PermutationTest } from '../../../src/core/resampling/types';
import { PERMUTED, SIGNIFICANCE } from '../../../src/core/resampling/verdict';
import { memo } from '../../../src/figures/memo';
import { formatNumber } from '../../../src/figures/text';
import { formatP, rankedDifferences } from '../../../src/figures/trust/readings';
import { groupLabel } from '../../../src/table/wording';
import { type Content, help, type Tile, tiles } from '../../controls/content';
import type { TableColumn } from '../../controls/table';
import { weightBar } from '../../controls/weight';
import type { Store } from '../../state/store';
import { createPairTable, EDGE_COLUMN, type NamedPair } from '../pair-table';
import { edgeReading } from './wording';

type Row = Comparison['edges'][number] & NamedPair;

export function createComparison(store: Store): (comparison: Comparison) => Content {
  const table = createPairTable<Row>(store, 'Differences between the groups');
  const contentsFor = memo((comparison: Comparison) => ({
    rows: rankedDifferences(comparison).map((edge): Row => ({ ...edge, pair: [edge.source, edge.target] })),
    columns: columnsOf(comparison),
  }));
  return (comparison) => {
    const { groups, structure, globalStrength, strengths } = comparison;
    const { rows, columns } = contentsFor(comparison);
    const [first, second] = strengths.map((strength) => formatNumber(strength));
    return [
      html`<h3 class="results">
        ${groups.map((name) => groupLabel(store.state.settings.group, name)).join(' against ')}
      </h3>`,
      tiles([
        tile('Structure', structure, `The largest gap in an edge is ${formatNumber(structure.statistic)}.`),
        tile('Global strength', globalStrength, `The edges’ sizes sum to ${first} against ${second}.`),
      ]),
      comparison.permuted ? help(PERMUTED[comparison.permuted]) : nothing,
      help(edgeReading(comparison)),
      rows.length ? table({ rows, columns }) : nothing,
    ];
  };
}

function tile(title: string, { p }: PermutationTest, statistic: string): Tile {
  const verdict = p <= SIGNIFICANCE ? 'The groups differ.' : 'No clear difference.';
  return { title, value: `p = ${formatP(p)}`, note: html`<b>${verdict}</b> ${statistic}` };
}

function columnsOf({ groups, edges }: Comparison): TableColumn<Row>[] {
  const largest = max(edges, ({ difference }) => Math.abs(difference)) ?? 0;
  const pColumn = (title: string, field: 'p' | 'holm' | 'fdr', help: string): TableColumn<Row> => ({
    title,
    help,
    numeric: true,
    width: '52px',
    value: (row) => row[field],
    cell: (row) =>
      field !== 'p' && row[field] <= SIGNIFICANCE ? html`<b>${formatP(row[field])}</b>` : formatP(row[field]),
  });
  return [
    EDGE_COLUMN,
    {
      title: 'Difference',
      help: `${groups[0]} minus ${groups[1]}. Sorts by size.`,
      numeric: true,
      width: 'minmax(96px, 0.6fr)',
      value: ({ difference }) => Math.abs(difference),
      cell: ({ difference }) => weightBar(difference, largest),
    },
    pColumn('p', 'p', 'Not adjusted for the number of edges'),
    pColumn('Holm', 'holm', 'Adjusted so as to limit the chance of any false finding'),
    pColumn('FDR', 'fdr', 'Adjusted so as to limit the share of false findings'),
  ];
}
