import { html } from 'lit-html';
import { entriesOf } from '../../../src/core/network/centrality';
import { applicable } from '../../../src/core/resampling/rankings';
import type { Stability } from '../../../src/core/resampling/types';
import { MEASURE_TEXT } from '../../../src/core/view-choices';
import type { FigureContext } from '../../../src/figures/svg';
import { formatNumber } from '../../../src/figures/text';
import { FEWEST_SUBSAMPLES, type Verdict, verdictOf } from '../../../src/core/resampling/verdict';
import { STABILITY_KEY, stabilityFigure } from '../../../src/figures/trust/stability';
import { type Content, help, plainTable } from '../../controls/content';

const ADVICE: Readonly<Record<Verdict, string>> = {
  good: 'the order can be reported',
  usable: 'read the order with care',
  'too unstable': 'do not rank by it',
  'does not vary': 'there is no order',
  'too few subsamples': `run ${FEWEST_SUBSAMPLES} or more`,
};

export function stabilityResults(
  stability: Stability,
  group: number,
  communities: readonly string[],
  context: FigureContext,
): Content {
  const { dropShares, done: subsamples } = stability;
  const curves = applicable(stability.groups[group].curves, stability, communities);
  const rows = entriesOf(curves).map(([name, { coefficient }]) => {
    const verdict = verdictOf(coefficient, subsamples);
    return [
      MEASURE_TEXT[name].label,
      html`<b>${formatNumber(verdict === 'too few subsamples' ? null : coefficient)}</b>`,
      html`<span class="verdict" data-verdict=${verdict}><b>${verdict}</b>: ${ADVICE[verdict]}</span>`,
    ];
  });
  return [
    html`<div class="coefficients">${plainTable('CS coefficients', ['Centrality', 'CS', 'Reading'], rows)}</div>`,
    help(
      'The CS coefficient is the largest share of rows that can be dropped while over 95% of subsamples still correlate above 0.7 with the full sample. 0.25 is the least that is usable, 0.5 is good, and 0.75 is the most that is tried.',
    ),
    stabilityFigure({ subsamples, dropShares, curves }, context),
    help(STABILITY_KEY),
  ];
}
