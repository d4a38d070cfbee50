import { html, nothing, type TemplateResult } from 'lit-html';
import type { Bootstrap, GroupBootstrap } from '../../../src/core/resampling/types';
import { memo } from '../../../src/figures/memo';
import type { FigureContext } from '../../../src/figures/svg';
import { formatNumber, formatPercent, formatWeight } from '../../../src/figures/text';
import { spanOf } from '../../../src/figures/trust/forest';
import { intervalsFigure } from '../../../src/figures/trust/intervals';
import {
  type EdgeInterval,
  edgeIntervals,
  formatRange,
  NOT_A_TEST,
  UNSIGNED,
} from '../../../src/figures/trust/readings';
import { pairName } from '../../../src/wording';
import { type Content, facts, help } from '../../controls/content';
import type { TableColumn } from '../../controls/table';
import { checkbox } from '../../controls/toolkit';
import { hideTooltip, showTooltip } from '../../controls/tooltip';
import type { Store } from '../../state/store';
import { createPairTable, EDGE_COLUMN } from '../pair-table';

const ROOM_FOR_RANGES = 500;

/** All intervals at a glance, and under them each by name. */
export function createIntervals(
  store: Store,
): (group: GroupBootstrap, bootstrap: Bootstrap, context: FigureContext) => Content {
  let unselected = false;
  const [edgesFor, columnsFor] = [memo(edgeIntervals), memo(columnsOf)];
  const figureFor = memo((edges: readonly EdgeInterval[], selected: number | undefined, context: FigureContext) =>
    intervalsFigure({ edges, selected, height: 150 }, context),
  );
  const table = createPairTable<EdgeInterval>(store, 'Bootstrap intervals');

  return (group, bootstrap, context) => {
    const edges = edgesFor(group, bootstrap, unselected);
    const toggle = (checked: boolean): void => {
      unselected = checked;
      store.refresh();
    };
    const others = group.weights.includes(0)
      ? html`<div class="row">${checkbox('Also list pairs that only some resamples kept', unselected, toggle)}</div>`
      : nothing;
    if (!edges.length) return [help('This network has no edge.'), others];

    const selected = edges.find(({ pair }) => pair.every((name) => store.focus.pair?.includes(name)));
    const { svg, edgeAt } = figureFor(edges, selected?.code, context);
    const under = ({ clientX }: MouseEvent): EdgeInterval => edgeAt(clientX - svg.getBoundingClientRect().left);
    return [
      html`<div
        class="pointable"
        @pointermove=${(event: PointerEvent) => showTooltip(tip(under(event)), event)}
        @pointerleave=${hideTooltip}
        @click=${(event: MouseEvent) => store.setFocus({ pair: under(event).pair, node: null })}
      >
        ${svg}
      </div>`,
      help(edges.every(({ signed }) => signed) ? NOT_A_TEST : `${NOT_A_TEST} ${UNSIGNED}`),
      table({ rows: edges, columns: columnsFor(edges, context.width >= ROOM_FOR_RANGES) }),
      others,
    ];
  };
}

function tip({ pair, weight, signed, lower, upper, inclusion }: EdgeInterval): TemplateResult {
  return html`<h3>${pairName(pair)}</h3>
    ${facts([
      ['Weight', formatWeight(weight, signed, 3)],
      ['95% interval', formatRange(lower, upper, 3)],
      ['Kept', formatPercent(inclusion)],
    ])}`;
}

function columnsOf(edges: readonly EdgeInterval[], wide: boolean): TableColumn<EdgeInterval>[] {
  const [least, most] = spanOf(edges);
  const place = (value: number): string => `${(100 * (value - least)) / (most - least)}%`;
  const line = ({ weight, signed, lower, upper }: EdgeInterval): TemplateResult =>
    html`<svg
      class="interval"
      data-sign=${signed ? Math.sign(weight) : 0}
      role="img"
      aria-label=${formatRange(lower, upper)}
    >
      <line class="zero" x1=${place(0)} x2=${place(0)} y2="24" />
      <line x1=${place(lower)} x2=${place(upper)} y1="12" y2="12" />
      <circle cx=${place(weight)} cy="12" r="3" />
    </svg>`;
  const end = (title: string, side: 'lower' | 'upper'): TableColumn<EdgeInterval> => ({
    title,
    help: `The ${side} end of the 95% interval`,
    numeric: true,
    width: '54px',
    value: (edge) => edge[side],
    cell: (edge) => formatNumber(edge[side]),
  });
  return [
    EDGE_COLUMN,
    {
      title: 'Weight',
      help: 'The partial correlation in the full sample. Sorts by size.',
      numeric: true,
      width: '66px',
      value: ({ weight }) => Math.abs(weight),
      cell: ({ weight, signed }) => formatWeight(weight || NaN, signed),
    },
    {
      title: '95% interval',
      help: 'Where 95% of the resamples put the weight. The upright line is zero. Sorts by width.',
      numeric: true,
      width: 'minmax(100px, 1fr)',
      value: ({ lower, upper }) => upper - lower,
      cell: line,
    },
    ...(wide ? [end('From', 'lower'), end('To', 'upper')] : []),
    {
      title: 'Kept',
      help: 'The share of the resamples in which it is an edge',
      numeric: true,
      width: '54px',
      value: ({ inclusion }) => inclusion,
      cell: ({ inclusion }) => formatPercent(inclusion),
    },
  ];
}
