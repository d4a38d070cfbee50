import { html, nothing, type TemplateResult } from 'lit-html';
import type { Content } from './content';
import { icon } from './icons';

const MARGIN = 6;

/**
 * A button that opens a box under itself, whose content is made only while it is open. The browser closes it on Escape
 * or on a click elsewhere.
 */
export function popover(
  id: string,
  label: string,
  content: () => Content,
  refresh: () => void,
  disabled: boolean = false,
): TemplateResult {
  const toggling = ({ currentTarget }: Event): void => {
    const box = currentTarget as HTMLElement;
    const { left, bottom } = (box.previousElementSibling as HTMLElement).getBoundingClientRect();
    box.style.setProperty('--top', `${bottom + MARGIN}px`);
    box.style.setProperty('--left', `${left}px`);
    refresh();
  };
  const isOpen = document.getElementById(id)?.matches(':popover-open');
  return html`<button class="opener" popovertarget=${id} ?disabled=${disabled}>${label}${icon('down')}</button>
    <div class="popover" id=${id} popover role="group" aria-label=${label} @beforetoggle=${toggling}>
      ${isOpen ? content() : nothing}
    </div>`;
}

/** A line of a popover that acts and closes it. */
export function menuItem(id: string, label: string, detail: string, onClick: () => void): TemplateResult {
  return html`<button class="menu-item" popovertarget=${id} popovertargetaction="hide" @click=${onClick}>
    ${label}<span class="help">${detail}</span>
  </button>`;
}
