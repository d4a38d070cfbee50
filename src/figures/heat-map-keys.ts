import { interpolateLab, range } from 'd3';
import { communityMembers } from './layout/patterns';
import { communityColours } from './network/node-marks';
import { divergingColour, type Palette } from './palette';
import { append, appendText, type FigureContext, FONT_SIZE, type Parent } from './svg';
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

/** The colour of a shade, from −SHADES to SHADES. A value with no sign is grey. */
export function shadeColour(palette: Palette): (shade: number, signed: boolean) => string {
  const [diverging, grey] = [divergingColour(palette, SHADES), interpolateLab(palette.background, palette.unsigned)];
  const colours = range(-SHADES, SHADES + 1).map((shade) => [grey(Math.abs(shade) / SHADES), diverging(shade)]);
  return (shade, signed) => colours[shade + SHADES][Number(signed)];
}

export function drawScale(
  key: Parent,
  title: string,
  limit: number,
  signed: boolean,
  room: number,
  { palette }: FigureContext,
): void {
  const colourOf = shadeColour(palette);
  const step = 2.5;
  const length = step * (2 * SHADES + 1);
  for (const shade of range(signed ? -SHADES : 0, SHADES + 1)) {
    append(key, 'rect', { x: (shade + SHADES) * step, width: step + 0.5, height: 10, fill: colourOf(shade, signed) });
  }
  (['start', 'middle', 'end'] as const).forEach((anchor, at) => {
    const look = { 'text-anchor': anchor, 'font-size': 10, fill: palette.muted };
    if (signed || at) appendText(key, formatNumber((at - 1) * limit, at === 1 ? 0 : 1), (at * length) / 2, 19, look);
  });
  appendText(key, shorten(title, room - length - 10, FONT_SIZE), length + 10, 5);
}
