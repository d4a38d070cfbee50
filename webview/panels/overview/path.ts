import { html, nothing } from 'lit-html';
import { shownIndex } from '../../../src/core/analysis';
import { OPTIONS } from '../../../src/core/options';
import { bestPoint, ebic } from '../../../src/core/selection';
import type { Estimate, FittedPoint } from '../../../src/core/types';
import { memo } from '../../../src/figures/memo';
import { pathFigure } from '../../../src/figures/path';
import type { FigureContext } from '../../../src/figures/svg';
import { formatNumber, formatShort } from '../../../src/figures/text';
import { counted } from '../../../src/wording';
import { type Content, help, section } from '../../controls/content';
import { link, slider } from '../../controls/fields';
import { SIDEWAYS, steppedIndex } from '../../controls/rows';
import { scrub } from '../../controls/scrub';
import type { Store } from '../../state/store';
import { optionControl } from '../model/option';

const MOVE = 'Move along the path';

/** The eBIC plot, which is also the slider that chooses the network on show. */
export function createPathSection(store: Store): (context: FigureContext) => Content {
  const figureFor = memo((estimate: Estimate, gamma: number, shown: number, context: FigureContext) =>
    pathFigure({ estimate, gamma, shown }, context),
  );

  function show(index: number): void {
    const { analysis } = store;
    if (!analysis || index < 0 || index === shownIndex(analysis)) return;
    const best = bestPoint(analysis.estimate, analysis.settings.options.gamma);
    store.slide({ view: { point: index === best ? null : index } }, MOVE);
  }

  function pressed(event: KeyboardEvent): void {
    const { analysis } = store;
    if (!analysis) return;
    const usable = analysis.estimate.path.flatMap(({ converged }, index) => (converged ? index : []));
    const at = usable.indexOf(shownIndex(analysis));
    const step =
      steppedIndex(event.key, at, usable.length, SIDEWAYS) ??
      steppedIndex(event.key, at, usable.length, ['ArrowDown', 'ArrowUp']);
    if (step === undefined) return;
    event.preventDefault();
    show(usable[step] ?? -1);
  }

  function changeGamma(gamma: number): void {
    store.slide({ options: { gamma }, view: { point: null } }, 'Change γ');
  }

  return (context) => {
    const { analysis } = store;
    if (!analysis) return nothing;
    const { estimate, settings } = analysis;
    const { gamma } = settings.options;
    const [shown, best] = [shownIndex(analysis), bestPoint(estimate, gamma)];
    const { svg, pointAt } = figureFor(estimate, gamma, shown, context);
    const [point, lowest] = [estimate.path[shown], estimate.path[best]] as (FittedPoint | undefined)[];
    const excess = point && lowest && ebic(estimate, point, gamma) - ebic(estimate, lowest, gamma);
    const reading = point
      ? `λ ${formatShort(point.lambda)} · ${counted(point.edges, 'edge')} · ${excess ? `eBIC +${formatShort(excess)}` : `eBIC ${formatShort(ebic(estimate, point, gamma))}`}`
      : 'No point yet';
    const move = scrub((x) => show(pointAt(x)));

    return section(
      'How many edges?',
      html`${help('The lowest eBIC balances fit and simplicity. Drag to see other networks.')}
        <div
          class="scrubber"
          role="slider"
          tabindex="0"
          aria-label="Point on the path"
          aria-valuemin="0"
          aria-valuemax=${Math.max(0, estimate.path.length - 1)}
          aria-valuenow=${Math.max(0, shown)}
          aria-valuetext=${reading}
          @pointerdown=${move}
          @pointermove=${move}
          @keydown=${pressed}
        >
          ${svg}
        </div>
        <p class="reading">${reading}</p>
        <div title=${OPTIONS.gamma.help}>
          ${slider('Caution γ', gamma, changeGamma, { min: 0, max: Math.max(1, gamma), step: 0.05, text: formatNumber(gamma) })}
        </div>
        <div class="row" title=${OPTIONS.score.help}>${optionControl(store, 'score')}</div>
        ${coverage(store, estimate)}`,
      shown === best ? nothing : link('Back to the best', () => store.changeView({ point: null }, MOVE)),
    );
  };
}

/** What the plot lacks: fits that failed, and points past an early stop. */
function coverage(store: Store, { path, grid }: Estimate): Content {
  const failed = path.filter(({ converged }) => !converged).length;
  const fitRest = (): void => store.changeOptions({ fullPath: true }, 'Fit the whole path');
  return [
    failed ? help(`${counted(failed, 'fit')} failed, marked ×, and cannot be chosen. The notes say why.`) : nothing,
    path.length < grid.length && store.state.status.kind === 'done'
      ? help(html`Stopped well past the lowest eBIC. ${link('Fit the whole path', fitRest)}`)
      : nothing,
  ];
}
