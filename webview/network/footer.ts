import { html, nothing, type TemplateResult } from 'lit-html';
import { designCaption } from '../../src/figures/caption';
import { memo, steady } from '../../src/figures/memo';
import { filterSummary, type LegendInput, networkLegend } from '../../src/figures/network/legend';
import type { Palette } from '../../src/figures/palette';
import { createSvg, svgNode } from '../../src/figures/svg';
import { counted } from '../../src/wording';
import { link } from '../controls/fields';
import { sizeWatcher } from '../controls/size';
import type { Store } from '../state/store';
import type { Drawing } from '../../src/figures/network/drawing';

/** The zoom buttons sit at the end of the legend's last line. */
const ZOOM_ROOM = 76;
/** Two lines. It is kept free before the legend's width is known, so that the network is not drawn at another size first. */
const LEAST_HEIGHT = 40;

/** What a line means, or else which lines are hidden, and the legend. */
export function createFooter(store: Store): (drawing: Drawing, spacing: number, palette: Palette) => TemplateResult {
  const size = sizeWatcher(store.refresh);
  // The legend's room only grows at one width, or the network would jump whenever the legend wraps.
  const roomAt = memo<[width: number, looks: string], { height: number }>(() => ({ height: LEAST_HEIGHT }));
  const steadyDrawing = steady<LegendInput>();
  const legend = memo((drawing: LegendInput, spacing: number, palette: Palette, width: number) => {
    const { view, panes } = drawing;
    const key = networkLegend(drawing, palette, { spacing, width, indent: ZOOM_ROOM });
    const room = roomAt(width, [view.colourBy, view.sizeBy, view.rings, panes[0].group].join());
    room.height = Math.max(room.height, key.height);
    const svg = createSvg({ document, palette, width }, room.height, 'Legend');
    key.draw(svg, palette);
    return svgNode(svg);
  });

  return (drawing, spacing, palette) => {
    const { analysis, facts, panes, members, edges } = drawing;
    const { view } = analysis;
    const summary = filterSummary(drawing);
    const design = designCaption(analysis).join(' ');
    const showAll = (): void => store.changeView({ minWeight: 0, unstable: 'show' }, 'Show all edges');
    const undoable = summary && (view.minWeight > 0 || view.unstable !== 'show');
    return html`<div class="footer" ${size.watch}>
      <p class="help">
        <strong class="edge-count">${counted(edges.total, 'edge')}${panes.length > 1 ? ' in any group' : ''}</strong>
        <span class=${summary ? 'filtered' : nothing}
          >${summary || meaningOf(view.network, panes[0].group === null)}</span
        >
        ${undoable ? link('Show all', showAll) : nothing} ${design && html`<span class="design">${design}</span>`}
      </p>
      ${size.width ? legend(steadyDrawing({ view, facts, panes, members, edges }), spacing, palette, size.width) : html`<div .style=${`height: ${LEAST_HEIGHT}px`}></div>`}
    </div>`;
  };
}

function meaningOf(network: Drawing['analysis']['view']['network'], difference: boolean): string {
  if (difference) return 'A line shows how much higher or lower an edge is in the first group.';
  if (network === 'correlation') return 'A line joins two variables that are correlated, directly or through others.';
  return 'A line joins two variables that stay related when all the others are held fixed.';
}
