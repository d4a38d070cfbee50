import { html, nothing, type TemplateResult } from 'lit-html';
import type { Bootstrap, GroupBootstrap } from '../../../src/core/resampling/types';
import { memo } from '../../../src/figures/memo';
import type { FigureContext } from '../../../src/figures/svg';
import { type Compared, type Contender, type Contenders, contendersOf } from '../../../src/figures/trust/contenders';
import { BY_SIZE, DIFFERENCE_RULE, differencesFigure } from '../../../src/figures/trust/differences';
import { type Content, help } from '../../controls/content';
import { select } from '../../controls/fields';
import { hideTooltip, showTooltip } from '../../controls/tooltip';
import type { Store } from '../../state/store';

/** The test of any two edges or nodes, over a map of the tests among the largest. */
export function createDifferences(
  store: Store,
): (group: GroupBootstrap, bootstrap: Bootstrap, compared: Compared, context: FigureContext) => Content {
  const [contendersFor, figureFor, verdictFor] = [memo(contendersOf), memo(differencesFigure), memo(verdict)];
  /** By label, so that the choice outlives a change of measure, group or run. */
  let chosen: readonly string[] = [];
  const choose = (two?: readonly Contender[]): void => {
    chosen = two?.map(({ label }) => label) ?? chosen;
    store.refresh();
  };

  return (group, bootstrap, compared, context) => {
    const contenders = contendersFor(group, bootstrap, compared);
    const { all, noun } = contenders;
    if (all.length < 2) return help(`There are not two ${noun}s to compare.`);
    const [first, second] = new Set([
      ...chosen.flatMap((label) => all.find((one) => one.label === label) ?? []),
      all[0],
      all.slice(1).find(({ value }) => value * all[0].value > 0) ?? all[1],
    ]);
    const textOf = ({ label }: Contender): string => label;

    const { svg, pairAt, mark } = figureFor(contenders, context);
    mark(first, second);
    const under = ({ clientX, clientY }: MouseEvent): ReturnType<typeof pairAt> => {
      const { left, top } = svg.getBoundingClientRect();
      return pairAt(clientX - left, clientY - top);
    };
    const hovered = (event: PointerEvent): void => {
      const two = under(event);
      if (two) showTooltip([two.map(({ label }) => html`<h3>${label}</h3>`), verdict(contenders, ...two)], event);
      else hideTooltip();
    };
    return [
      html`<div class="row">
        ${select(`First ${noun}`, all, textOf, first, (one) => choose([one, second]), { taken: second })} against
        ${select(`Second ${noun}`, all, textOf, second, (one) => choose([first, one]), { taken: first })}
      </div>`,
      html`<div class="difference" role="status">${verdictFor(contenders, first, second)}</div>`,
      html`<div
        class="pointable"
        @pointermove=${hovered}
        @pointerleave=${hideTooltip}
        @click=${(event: MouseEvent) => choose(under(event))}
      >
        ${svg}
      </div>`,
      help(`A square compares the ${noun} of its row with the one above its column. ${DIFFERENCE_RULE}`),
      all.some(({ signed }) => signed === false) ? help(BY_SIZE) : nothing,
    ];
  };
}

function verdict({ test, format }: Contenders, first: Contender, second: Contender): TemplateResult {
  const { lower, upper, differs } = test(first, second);
  if (Number.isNaN(lower)) return html`<p>No resample has a value for both.</p>`;
  const bySize = first.signed === false || second.signed === false;
  const [a, b] = [first, second].map(({ value }) => (bySize ? `|${format(value)}|` : format(value)));
  return html`<p><b>${differs ? 'They differ.' : 'No clear difference.'}</b></p>
    <p>${a} minus ${b} has a 95% interval of ${format(lower)} to ${format(upper)}.</p>`;
}
