import './matrix.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Group } from '../../../src/core/types';
import { type HeatMap, heatMap, heatMapData, MATRIX_TITLES, type MatrixKind } from '../../../src/figures/heat-map';
import { memo } from '../../../src/figures/memo';
import type { NodeFacts } from '../../../src/figures/node-facts';
import type { FigureContext } from '../../../src/figures/svg';
import { listedUpTo } from '../../../src/wording';
import { facts as factList, help } from '../../controls/content';
import { segmented } from '../../controls/fields';
import { groupPicker } from '../../controls/groups';
import { SIDEWAYS, steppedIndex } from '../../controls/rows';
import { hideTooltip, showTooltip } from '../../controls/tooltip';
import { pairSummary } from '../../selection/summaries';
import type { Panel } from '../panel';

const KINDS = (['partial', 'correlation'] as const).map((value) => ({ value, label: MATRIX_TITLES[value] }));

export const matrixPanel: Panel = {
  id: 'matrix',
  title: 'Matrix',
  available: (store) => store.state.estimate !== null,
  create(store) {
    let kind: MatrixKind = 'partial';
    const mapFor = memo(
      (groups: readonly Group[], facts: NodeFacts, shown: MatrixKind, group: number, context: FigureContext) =>
        heatMap(heatMapData(groups, facts, shown, group), context),
    );

    return (context) => {
      const { facts, analysis } = store;
      if (!facts || !analysis) return nothing;
      const { names } = facts;
      const map = mapFor(analysis.estimate.groups, facts, kind, store.focus.group, context);
      const selectedSlots = (): number[] => {
        const { node, pair } = store.focus;
        return (pair ?? (node === null ? [] : [node, node])).map((name) => map.slotOf(names.indexOf(name)));
      };
      const select = ([i, j]: readonly [number, number]): void =>
        i === j ? store.selectNode(names[i]) : store.setFocus({ pair: [names[i], names[j]], node: null });
      const open = (): void => {
        hideTooltip();
        if (store.focus.pair) store.openPair(store.focus.pair);
      };

      const hover = (event: MouseEvent): void => {
        const [i, j] = pairUnder(map, event) ?? [0, 0];
        if (i === j) return hideTooltip();
        showTooltip(
          html`<strong>${names[i]} – ${names[j]}</strong>${factList(pairSummary(analysis, store.focus.group, i, j))}`,
          event,
        );
      };
      const click = (event: MouseEvent): void => {
        const pair = pairUnder(map, event);
        if (!pair) return;
        select(pair);
        open();
      };
      const pressed = (event: KeyboardEvent): void => {
        const [row = 0, column = 0] = selectedSlots();
        const across = steppedIndex(event.key, column, map.count, SIDEWAYS);
        const down = steppedIndex(event.key, row, map.count);
        if (event.key === 'Enter') open();
        else if (across === undefined && down === undefined) return;
        else select(map.pairAt(down ?? row, across ?? column));
        event.preventDefault();
      };

      const covariates = kind === 'correlation' ? analysis.estimate.covariates.map(({ name }) => name) : [];
      const adjusted = covariates.length ? ` These correlations are adjusted for ${listedUpTo(covariates, 5)}.` : '';
      return html`<div class="row">
          ${segmented('Matrix', KINDS, kind, (value) => {
            kind = value;
            store.refresh();
          })}
          ${groupPicker(store)}
        </div>
        <div
          class="matrix"
          role="application"
          tabindex="0"
          aria-label="Heat map"
          aria-description="Arrow keys move between pairs, and Enter opens one."
          @pointermove=${hover}
          @pointerleave=${hideTooltip}
          @click=${click}
          @keydown=${pressed}
        >
          ${map.svg}${crosshair(map, selectedSlots())}
        </div>
        ${help(`Variables are ordered by community. Click a square to open its pair.${adjusted}`)}`;
    };
  },
};

/** A name in the margin stands for its variable's square on the diagonal. */
function pairUnder(
  { svg, left, top, cell, count, pairAt }: HeatMap,
  { clientX, clientY }: MouseEvent,
): readonly [number, number] | undefined {
  const corner = svg.getBoundingClientRect();
  const [row, column] = [clientY - corner.top - top, clientX - corner.left - left].map((offset) =>
    Math.floor(offset / cell),
  );
  if (Math.max(row, column) < 0 || Math.max(row, column) >= count) return undefined;
  return pairAt(row < 0 ? column : row, column < 0 ? row : column);
}

function crosshair(
  { left, top, cell, count }: HeatMap,
  [row, column]: readonly number[],
): TemplateResult | typeof nothing {
  if (row === undefined) return nothing;
  const band = (x: number, y: number, width: number, height: number): TemplateResult =>
    html`<div
      class="band"
      .style=${`left: ${left + x * cell}px; top: ${top + y * cell}px; width: ${width * cell}px; height: ${height * cell}px`}
    ></div>`;
  return html`${band(0, row, count, 1)}${band(column, 0, 1, count)}`;
}
