import type { Box } from '../layout/geometry';
import { appendText, FONT_SIZE, type Parent, translate } from '../svg';
import { shorten } from '../text';

/** Names the axes of a plot: one under its ticks, and one turned at the figure's left edge. */
export function axisTitles(svg: Parent, across: string, up: string, { left, top, right, bottom }: Box): void {
  const centred = { 'text-anchor': 'middle' };
  appendText(svg, shorten(across, right - left, FONT_SIZE), (left + right) / 2, bottom + 28, centred);
  const transform = `${translate(7, (top + bottom) / 2)} rotate(-90)`;
  appendText(svg, shorten(up, bottom - top + 16, FONT_SIZE), 0, 0, { ...centred, transform });
}
