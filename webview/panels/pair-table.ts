import { html } from 'lit-html';
import { pairEnds, unionOfPairs, type WeightedPairs, weightsAt } from '../../src/core/network/edges';
import { pairKey } from '../../src/core/settings';
import { pairName } from '../../src/wording';
import { createTable, type TableColumn, type TableData } from '../controls/table';
import type { Content } from '../controls/content';
import type { Store } from '../state/store';

export interface NamedPair {
  readonly pair: readonly [string, string];
}

/** A pair that is an edge in at least one of some graphs. */
export interface PairRow extends NamedPair {
  readonly code: number;
  /** One a graph; 0 where it is no edge. */
  readonly weights: readonly number[];
}

export function pairRows(graphs: readonly WeightedPairs[], names: readonly string[]): PairRow[] {
  const codes = unionOfPairs(graphs.map(({ pairs }) => pairs));
  const weights = graphs.map((graph) => weightsAt(graph, codes));
  return Array.from(codes, (code, at) => {
    const [i, j] = pairEnds(code, names.length);
    return { code, pair: [names[i], names[j]], weights: weights.map((all) => all[at]) };
  });
}

/** The two names in a column each. */
export const END_COLUMNS: readonly TableColumn<NamedPair>[] = [
  { title: 'Variable', value: ({ pair }) => pair[0] },
  { title: 'With', value: ({ pair }) => pair[1] },
];

/** Both names in one column. */
export const EDGE_COLUMN: TableColumn<NamedPair> = {
  title: 'Edge',
  width: 'minmax(110px, 1.5fr)',
  value: ({ pair }) => pairName(pair),
  // Each name is cut by itself, or a long first name would hide the second.
  cell: ({ pair }) =>
    html`<span class="ends" title=${pairName(pair)}
      ><span class="clipped">${pair[0]}</span> – <span class="clipped">${pair[1]}</span></span
    >`,
};

/** A table of pairs that shares the view's selection. It starts from the largest values of `column`, if given. */
export function createPairTable<Row extends NamedPair>(
  store: Store,
  label: string,
  column?: string,
): (data: Omit<TableData<Row>, 'selected'>) => Content {
  const keyOf = ([source, target]: NamedPair['pair']): string => pairKey({ source, target });
  const table = createTable<Row>(
    {
      label,
      key: ({ pair }) => keyOf(pair),
      onActivate: ({ pair }) => store.setFocus({ pair, node: null }),
      sorting: column === undefined ? undefined : { column, descending: true },
    },
    store.refresh,
  );
  return (data) => table({ ...data, selected: store.focus.pair && keyOf(store.focus.pair) });
}
