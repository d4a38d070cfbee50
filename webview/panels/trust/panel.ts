import './trust.css';
import { html, nothing } from 'lit-html';
import { currentComparisons, isStale, showsBest } from '../../../src/core/analysis';
import { hasBridges } from '../../../src/core/network/communities';
import { bridgesApply } from '../../../src/core/resampling/rankings';
import type { Resampling, ResamplingKind } from '../../../src/core/resampling/types';
import { usualPermutations } from '../../../src/core/resampling/verdict';
import { memo } from '../../../src/figures/memo';
import type { FigureContext } from '../../../src/figures/svg';
import { OTHER_POINT } from '../../../src/figures/trust/readings';
import { type Content, help, notice } from '../../controls/content';
import { segmented } from '../../controls/fields';
import { comparedPair, comparedPickers, groupDropdown } from '../../controls/groups';
import { button } from '../../controls/toolkit';
import type { Store } from '../../state/store';
import type { Panel } from '../panel';
import { createBootstrap } from './bootstrap';
import { createComparison } from './comparison';
import { createRunControls, provenance, RUNS } from './runs';
import { stabilityResults } from './stability';

const QUESTIONS: Readonly<Record<ResamplingKind, readonly [question: string, method: string]>> = {
  bootstrap: [
    'How precise are the edges?',
    'Draws the rows again at random and estimates the network afresh each time, to see how far each edge moves.',
  ],
  stability: [
    'Would the same variables be central with less data?',
    'Estimates the network again without 5% to 75% of the rows, and checks whether each centrality keeps the variables in order.',
  ],
  comparison: [
    'Do two groups differ by more than chance?',
    'Shuffles the rows between the groups, to see how large a difference chance alone gives.',
  ],
};

const CLUSTERED: Readonly<Record<ResamplingKind, string>> = {
  bootstrap: 'The rows of a cluster are drawn together.',
  stability: 'The rows of a cluster are dropped together.',
  comparison:
    'Clusters move whole if each lies in one group; otherwise rows are shuffled within them, as a paired test.',
};

const NONE: readonly string[] = [];

export const trustPanel: Panel = {
  id: 'trust',
  title: 'Trust',
  available: ({ state }) => state.estimate !== null || state.resamplingStatus.kind === 'running',
  create,
};

function create(store: Store): (context: FigureContext) => Content {
  let kind: ResamplingKind = 'bootstrap';
  /** A stale result may have groups that the network no longer has. */
  let staleGroup = 0;
  const runControls = createRunControls(store);
  const [bootstrap, stability, comparison] = [createBootstrap(store), memo(stabilityResults), createComparison(store)];

  function results(result: Resampling, context: FigureContext): Content {
    if (result.done === result.failed) return nothing;
    if (result.kind === 'comparison') return comparison(result);
    const stale = isStale(result, store.state);
    const at = Math.min(stale ? staleGroup : store.focus.group, result.groups.length - 1);
    const picker = groupDropdown('Group', result.groups, at, (group) => {
      staleGroup = group;
      store.setFocus(stale ? {} : { group });
    });
    // A stale result stands as it was made.
    const communities = (!stale && store.facts?.communities) || result.communities || NONE;
    const isBridged = bridgesApply(result, communities);
    // At a point chosen by hand other communities may be detected, and no new run would follow those.
    const canFollow = hasBridges(communities) && store.analysis !== undefined && showsBest(store.analysis);
    const bridgeNotice =
      isBridged || !canFollow ? nothing : help('Run this again for the bridge measures of the present communities.');
    if (result.kind === 'bootstrap')
      return [bootstrap(result.groups[at], result, isBridged, picker, context), bridgeNotice];
    return [html`<div class="row results">${picker}</div>`, stability(result, at, communities, context), bridgeNotice];
  }

  /** An earlier comparison, while its two groups are the chosen ones. */
  function chosenComparison(): Resampling | undefined {
    const { state } = store;
    const names = comparedPair(store).map((at) => state.estimate?.groups[at]?.name);
    return currentComparisons(state).findLast(({ groups }) => groups.every((name) => names.includes(name)));
  }

  function controls(): Content {
    if (kind !== 'comparison') return runControls(kind);
    if (store.state.settings.group !== null) {
      const compared = comparedPair(store);
      const hasChoice = (store.state.estimate?.groups.length ?? 0) > 2;
      return [
        hasChoice ? comparedPickers(store, ['First group', 'Second group']) : nothing,
        runControls(kind, compared, store.analysis && usualPermutations(store.analysis, compared)),
      ];
    }
    const openModel = button('Open the Model tab', () => store.setFocus({ panel: 'model' }));
    return notice('info', 'This needs groups. First choose a column to group by.', openModel);
  }

  return (context) => {
    const { state } = store;
    if (state.settings.matrixRows !== null) {
      return notice(
        'info',
        'The bootstrap, the stability check and the group comparison all draw from the rows of the data, and a matrix has none.',
      );
    }
    const kinds = (Object.keys(RUNS) as ResamplingKind[]).map((value) => {
      const result = state.resampling[value];
      return { value, label: RUNS[value].title + (result && isStale(result, state) ? ' (stale)' : '') };
    });
    const elsewhere = store.analysis && !showsBest(store.analysis);
    const [question, method] = QUESTIONS[kind];
    const result = (kind === 'comparison' && chosenComparison()) || state.resampling[kind];
    return html`<div class="trust-panel">
      ${segmented('Check', kinds, kind, (value) => {
        kind = value;
        store.refresh();
      })}
      <header>
        <h2>${question}</h2>
        ${help(state.estimate?.clusters ? `${method} ${CLUSTERED[kind]}` : method)}
      </header>
      ${controls()}
      ${result?.done ? [provenance(state, result), elsewhere ? notice('info', OTHER_POINT) : nothing, results(result, context)] : nothing}
    </div>`;
  };
}
