import { html, type TemplateResult } from 'lit-html';
import { unionOfPairs } from '../../src/core/network/edges';
import { memo } from '../../src/figures/memo';
import { networkLegend } from '../../src/figures/network/legend';
import type { Pane } from '../../src/figures/network/panes';
import type { Palette } from '../../src/figures/palette';
import { createSvg, svgNode } from '../../src/figures/svg';
import { counted } from '../../src/figures/text';
import { sizeWatcher } from '../controls/size';
import type { Drawing } from './scenes';

/** The zoom buttons sit at the legend's right. */
const ZOOM_ROOM = 76;

/** What a line means, in a sentence, and the legend. */
export function createFooter(
  refresh: () => void,
): (drawing: Drawing, spacing: number, palette: Palette) => TemplateResult {
  const size = sizeWatcher(refresh);
  const countEdges = memo((panes: readonly Pane[]) => unionOfPairs(panes.map(({ graph }) => graph.pairs)).length);
  // The legend's room only grows at one width, or the network would jump whenever the legend wraps.
  const roomAt = memo<[width: number, looks: string], { height: number }>(() => ({ height: 28 }));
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
      const key = networkLegend({ facts, view, edges, difference, spacing }, palette, width);
      const room = roomAt(width, [view.colourBy, view.sizeBy, view.rings, difference].join());
      room.height = Math.max(room.height, key.height);
      const svg = createSvg({ document, palette, width }, room.height, 'Legend');
      key.draw(svg, palette);
      return svgNode(svg);
    },
  );

  return ({ analysis: { view }, facts, panes, edges }, spacing, palette) => {
    const difference = panes[0].group === null;
    let meaning = 'A line joins two variables that stay related when all the others are held fixed.';
    if (view.network === 'correlation')
      meaning = 'A line joins two variables that are correlated, directly or through others.';
    if (difference) meaning = 'A line shows how much higher or lower an edge is in the first group.';
    return html`<div class="footer" ${size.watch}>
      <p class="help"><strong class="edge-count">${counted(countEdges(panes), 'edge')}</strong> ${meaning}</p>
      ${size.width ? legend(facts, view, edges, difference, spacing, palette, size.width - ZOOM_ROOM) : ''}
    </div>`;
  };
}
