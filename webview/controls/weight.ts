import { html, type TemplateResult } from 'lit-html';
import { formatNumber } from '../../src/figures/text';

/** A weight beside a bar of its size, coloured and dashed as its edge is. */
export function weightBar(weight: number, strongest: number, digits: number = 2): TemplateResult {
  const share = Math.min(1, Math.abs(weight) / (strongest || 1));
  return html`<span class="weight ${weight < 0 ? 'negative' : ''}" .style=${`--share: ${share}`}
    >${formatNumber(weight, digits)}</span
  >`;
}
