import { range } from 'd3';
import { communityMembers } from './layout/patterns';
import { communityColours } from './network/node-marks';
import { divergingColour } from './palette';
import { append, appendText, type FigureContext, type Parent } from './svg';
import { formatNumber, shorten } from './text';

/** How many shades each sign has. */
export const SHADES = 24;
/** The width of the communities' strips along two sides. */
export const STRIP = 8;

export function drawCommunities(
  grid: Parent,
  communities: readonly string[],
  step: number,
  { palette }: FigureContext,
): void {
  const colours = communityColours(communities, palette);
  let start = 0;
  for (const [name, members] of communityMembers(communities)) {
    const [fill, length] = [colours.get(name), step * members.length];
    if (fill) {
      append(grid, 'rect', { x: -STRIP, y: start, width: STRIP - 2, height: length, fill });
      append(grid, 'rect', { x: start, y: -STRIP, width: length, height: STRIP - 2, fill });
      append(grid, 'rect', {
        x: start,
        y: start,
        width: length,
        height: length,
        fill: 'none',
        stroke: palette.muted,
        'stroke-width': 0.7,
      });
    }
    start += length;
  }
}

export function drawScale(key: Parent, title: string, limit: number, room: number, { palette }: FigureContext): void {
  const colourOf = divergingColour(palette, SHADES);
  const step = 2.5;
  const length = step * (2 * SHADES + 1);
  for (const at of range(2 * SHADES + 1)) {
    append(key, 'rect', { x: at * step, width: step + 0.5, height: 10, fill: colourOf(at - SHADES) });
  }
  (['start', 'middle', 'end'] as const).forEach((anchor, at) => {
    const look = { 'text-anchor': anchor, 'font-size': 10, fill: palette.muted };
    appendText(key, formatNumber((at - 1) * limit, at === 1 ? 0 : 1), (at * length) / 2, 19, look);
  });
  appendText(key, shorten(title, room - length - 10, 11), length + 10, 5);
}
