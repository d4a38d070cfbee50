import { render } from 'lit-html';
import type { Content } from './content';

const OFFSET = 14;

/** It only repeats what the keyboard finds in the selection card, so screen readers skip it. */
const tooltip = Object.assign(document.createElement('div'), {
  className: 'tooltip',
  hidden: true,
  ariaHidden: 'true',
});

export function showTooltip(content: Content, { clientX, clientY }: MouseEvent): void {
  if (!tooltip.isConnected) document.body.append(tooltip);
  render(content, tooltip);
  tooltip.hidden = false;
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const x = clientX + OFFSET + width < innerWidth ? clientX + OFFSET : Math.max(0, clientX - OFFSET - width);
  const y = clientY + OFFSET + height < innerHeight ? clientY + OFFSET : Math.max(0, clientY - OFFSET - height);
  tooltip.style.translate = `${x}px ${y}px`;
}

export function hideTooltip(): void {
  tooltip.hidden = true;
}
