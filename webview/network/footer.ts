import { html, nothing, type TemplateResult } from 'lit-html';
import { unionOfPairs } from '../../src/core/network/edges';
import { memo } from '../../src/figures/memo';
import { filterSummary, networkLegend } from '../../src/figures/network/legend';
import type { Pane } from '../../src/figures/network/panes';
import type { Palette } from '../../src/figures/palette';
import { createSvg, svgNode } from '../../src/figures/svg';
import { counted } from '../../src/figures/text';
import { link } from '../controls/fields';
import { sizeWatcher } from '../controls/size';
import type { Store } from '../state/store';
import type { Drawing } from './scenes';

/** The zoom buttons sit at the end of the legend's last line. */
const ZOOM_ROOM = 76;

/** What a line means, or else which lines are hidden, and the legend. */
export function createFooter(store: Store): (drawing: Drawing, spacing: number, palette: Palette) => TemplateResult {
  const size = sizeWatcher(store.refresh);
  const countEdges = memo((panes: readonly Pane[]) => unionOfPairs(panes.map(({ graph }) => graph.pairs)).length);
  // The legend's room only grows at one width, or the network would jump whenever the legend wraps.
  const roomAt = memo<[width: number, looks: string], { height: number }>(() => ({ height: 40 }));
  const legend = memo(
    (
      facts: Drawing['facts'],
      view: Drawing['analysis']['view'],
      edges: Drawing['edges'],
      difference: boolean,
      spacing: number,
      palette: Palette,
      width: number,
    ) => {
      const key = networkLegend({ facts, view, edges, difference, spacing }, palette, width, ZOOM_ROOM);
      const room = roomAt(width, [view.colourBy, view.sizeBy, view.rings, difference].join());
      room.height = Math.max(room.height, key.height);
      const svg = createSvg({ document, palette, width }, room.height, 'Legend');
      key.draw(svg, palette);
      return svgNode(svg);
    },
  );

  return ({ analysis: { view }, facts, panes, edges }, spacing, palette) => {
    const difference = panes[0].group === null;
    const summary = filterSummary(edges, view);
    const showAll = (): void => store.changeView({ minWeight: 0, unstable: 'show' }, 'Show all edges');
    const undoable = summary && (view.minWeight > 0 || view.unstable !== 'show');
    return html`<div class="footer" ${size.watch}>
      <p class="help">
        <strong class="edge-count">${counted(countEdges(panes), 'edge')}</strong>
        <span class=${summary ? 'filtered' : nothing}>${summary || meaningOf(view.network, difference)}</span>
        ${undoable ? link('Show all', showAll) : nothing}
      </p>
      ${size.width ? legend(facts, view, edges, difference, spacing, palette, size.width) : ''}
    </div>`;
  };
}

function meaningOf(network: Drawing['analysis']['view']['network'], difference: boolean): string {
  if (difference) return 'A line shows how much higher or lower an edge is in the first group.';
  if (network === 'correlation') return 'A line joins two variables that are correlated, directly or through others.';
  return 'A line joins two variables that stay related when all the others are held fixed.';
}
