import { html } from 'lit-html';
import { standardised } from '../../../src/core/network/centrality';
import { type Measure, MEASURE_TEXT } from '../../../src/core/view-choices';
import { communityColours } from '../../../src/figures/network/node-marks';
import { type NodeFacts } from '../../../src/figures/node-facts';
import type { Palette } from '../../../src/figures/palette';
import { formatNumber, formatPercent, textWidth } from '../../../src/figures/text';
import { whole } from '../../../src/wording';
import type { TableColumn } from '../../controls/table';

const COLUMNS: Readonly<Record<Measure, readonly [title: string, format: (value: number) => string]>> = {
  strength: ['Strength', formatNumber],
  expectedInfluence: ['Influence', formatNumber],
  closeness: [
    'Closeness',
    (value) => (Number.isNaN(value) ? '–' : value < 0.001 ? value.toExponential(1) : value.toPrecision(2)),
  ],
  betweenness: ['Between', (value) => whole(Math.round(value))],
  bridgeStrength: ['Bridge', formatNumber],
  bridgeExpectedInfluence: ['Br. infl.', formatNumber],
  predictability: ['Predict.', formatPercent],
};

export interface Row {
  readonly node: number;
  readonly name: string;
}

export function nodeColumns(
  facts: NodeFacts,
  group: number,
  measures: readonly Measure[],
  standardise: boolean,
  palette: Palette,
): TableColumn<Row>[] {
  const { communities, variables } = facts;
  const colours = communityColours(communities, palette);
  return [
    {
      title: 'Variable',
      width: 'minmax(84px, 2.4fr)',
      value: ({ name }) => name,
      cell: ({ name, node }) =>
        html`<span
            class="swatch ${variables[node].kind}"
            .style=${`background: ${colours.get(communities[node]) ?? palette.node}`}
          ></span
          ><span title=${name}>${name}</span>`,
    },
    ...measures.map((measure): TableColumn<Row> => {
      const isScored = standardise && measure !== 'predictability';
      const values = isScored ? standardised(facts.measure(measure, group)) : facts.measure(measure, group);
      const [title, format] = isScored ? [COLUMNS[measure][0], formatNumber] : COLUMNS[measure];
      const { label, help: meaning } = MEASURE_TEXT[measure];
      const width = `minmax(${Math.ceil(textWidth(title, 12.5)) + 9}px, 1fr)`;
      return {
        title,
        width,
        help: `${label}. ${meaning}`,
        numeric: true,
        value: ({ node }) => values[node],
        cell: ({ node }) => format(values[node]),
      };
    }),
    {
      title: 'Comm.',
      help: 'Community',
      width: 'minmax(50px, 1.4fr)',
      value: ({ node }) => communities[node],
    },
  ];
}
