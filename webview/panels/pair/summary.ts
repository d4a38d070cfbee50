import { html, nothing } from 'lit-html';
import { formatNumber, formatPercent } from '../../../src/figures/text';
import { formatRange } from '../../../src/figures/trust/readings';
import { whole } from '../../../src/wording';
import { type Content, help, plainTable, tiles } from '../../controls/content';
import type { PairNumbers } from './numbers';

const DIGITS = 3;

function partialText({ partial }: PairNumbers): string {
  return partial === 0 ? 'no edge' : formatNumber(partial, DIGITS);
}

function sharedText({ detail }: PairNumbers): string {
  return detail ? whole(detail.sharedRows) : '–';
}

export function oneGroup(numbers: PairNumbers, hasRows: boolean): Content {
  const { marginal, interval } = numbers;
  return [
    tiles([
      { title: 'Marginal correlation', value: formatNumber(marginal, DIGITS), note: 'the two alone' },
      { title: 'Partial correlation', value: partialText(numbers), note: 'the others held fixed' },
      ...(hasRows
        ? [
            {
              title: numbers.detail?.level === 'between' ? 'Clusters' : 'Shared rows',
              value: sharedText(numbers),
              note: 'have both values',
            },
          ]
        : []),
    ]),
    interval
      ? html`<p>
          Bootstrap: 95% interval <b>${formatRange(interval.lower, interval.upper, DIGITS)}</b>, and an edge in
          <b>${formatPercent(interval.inclusion)}</b> of resamples.
          <span class="help">The interval is not a test against zero.</span>
        </p>`
      : nothing,
  ];
}

export function allGroups(groups: readonly PairNumbers[], hasRows: boolean): Content {
  const resampled = groups.some(({ interval }) => interval);
  const header = [
    'Group',
    ...(hasRows ? [groups[0].detail?.level === 'between' ? 'Clusters' : 'Rows'] : []),
    'Marginal',
    'Partial',
    ...(resampled ? ['95% interval', 'Kept'] : []),
  ];
  const rows = groups.map((numbers) => {
    const { group, marginal, interval } = numbers;
    const bootstrap = interval
      ? [formatRange(interval.lower, interval.upper), formatPercent(interval.inclusion)]
      : ['–', '–'];
    return [
      group,
      ...(hasRows ? [sharedText(numbers)] : []),
      formatNumber(marginal, DIGITS),
      html`<b>${partialText(numbers)}</b>`,
      ...(resampled ? bootstrap : []),
    ];
  });
  const caveat = resampled ? ' The bootstrap’s intervals are not tests against zero.' : '';
  return [
    plainTable('Correlations by group', header, rows),
    help(`Marginal: the two alone. Partial: the other variables held fixed.${caveat}`),
  ];
}
