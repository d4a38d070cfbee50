import { html, nothing } from 'lit-html';
import type { Content } from '../../controls/content';
import type { Entry } from './choices';

/** Levels are bars with gaps, and bins touch. It takes the size that its style gives it. */
export function histogram({ report: { histogram: counts, range }, used }: Entry): Content {
  const most = counts.reduce((largest, count) => Math.max(largest, count), 0);
  if (!most) return nothing;
  const bar = range || counts.length > 24 ? 1 : 0.78;
  // A few levels keep narrow bars, and one stray row still shows.
  const slots = Math.max(counts.length, 5);
  const heightOf = (count: number): number => count && Math.max(0.04, count / most);
  const bars = counts.map((count, at) => `M${at + (slots - counts.length) / 2},1v${-heightOf(count)}h${bar}V1z`);
  return html`<svg
    class="histogram ${used ? 'used' : ''}"
    viewBox="0 0 ${slots} 1"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path d=${bars.join('')} />
  </svg>`;
}
