import './pair.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Analysis } from '../../../src/core/analysis';
import type { Pair } from '../../../src/core/pair/prior';
import type { Group } from '../../../src/core/types';
import { memo } from '../../../src/figures/memo';
import { pairReading } from '../../../src/figures/pair/readings';
import type { FigureContext } from '../../../src/figures/svg';
import type { Variable } from '../../../src/table/types';
import { type Content, help, notice } from '../../controls/content';
import { link, select } from '../../controls/fields';
import { groupPicker } from '../../controls/groups';
import type { PairAnswer, Store } from '../../state/store';
import type { Panel } from '../panel';
import { estimator } from './estimator';
import { evidence } from './evidence';
import { pairNumbers, suggestion } from './numbers';
import { priorControl } from './prior';
import { allGroups, oneGroup } from './summary';

export const pairPanel: Panel = {
  id: 'pair',
  title: 'Pair',
  available: (store) => store.state.estimate !== null,
  create,
};

function create(store: Store): (context: FigureContext) => Content {
  const evidenceFor = memo(evidence);
  // Each estimate has groups of its own, so they tell when to ask again. A late answer lands in a list that is gone.
  const answersFor = memo((groups: readonly Group[], first: string, second: string, wanted: boolean) => {
    const answers: (PairAnswer | undefined)[] = [];
    for (const group of wanted ? groups.keys() : []) {
      void store.requestPair([first, second], group).then((answer) => {
        answers[group] = answer;
        store.refresh();
      });
    }
    return answers;
  });
  const readingFor = memo(
    (
      estimate: Analysis['estimate'],
      settings: Analysis['settings'],
      view: Analysis['view'],
      first: string,
      second: string,
      group: number,
      own?: number | null,
    ) => pairReading({ estimate, settings, view }, [first, second], group, own),
  );
  let last: Pair | undefined;

  return (context) => {
    const { analysis, focus, state } = store;
    if (!analysis) return nothing;
    const { variables, groups } = analysis.estimate;
    const exists = (pair?: Pair | null): pair is Pair =>
      Boolean(pair?.every((name) => variables.some((variable) => variable.name === name)));
    // The suggestion holds still while a new path arrives.
    const held = state.status.kind === 'running' && exists(last) ? last : undefined;
    const pair = (last = exists(focus.pair) ? focus.pair : (held ?? suggestion(analysis, focus.group, focus.node)));

    const hasRows = state.settings.matrixRows === null;
    const current = state.dataStatus === 'current';
    const answers = answersFor(groups, ...pair, hasRows && current);
    const details = answers.map((answer) => (answer && 'error' in answer ? undefined : answer));
    const all = pairNumbers(analysis, pair, details);
    const numbers = all[focus.group];
    const answer = answers[focus.group];
    const reading = html`<p role="status">
      ${
        state.status.kind === 'done'
          ? readingFor(
              analysis.estimate,
              analysis.settings,
              analysis.view,
              ...pair,
              focus.group,
              numbers.detail?.correlation,
            )
          : 'The run is not complete, so these numbers may change.'
      }
    </p>`;
    return html`<div class="pair-panel">
      <div class="section">
        ${pickers(store, analysis, pair)}
        ${pair === focus.pair ? nothing : help('Choose any two variables, or click an edge or a cell of the matrix.')}
        ${groups.length > 1 ? [allGroups(all, hasRows), groupPicker(store)] : oneGroup(numbers, hasRows)} ${reading}
      </div>
      ${numbers.detail ? evidenceFor(numbers.detail, context) : nothing}
      ${answer && 'error' in answer ? notice('warning', answer.error) : nothing}
      ${hasRows ? nothing : help('A matrix has no rows, so there is no table or plot to show.')}
      ${hasRows && !current ? help('The rows cannot be shown until the data file matches these results.') : nothing}
      ${priorControl(store, pair)} ${estimator(numbers, analysis.estimate)}
    </div>`;
  };
}

function pickers(store: Store, { estimate: { variables } }: Analysis, pair: Pair): TemplateResult {
  const [first, second] = pair.flatMap((name) => variables.find((variable) => variable.name === name) ?? []);
  // A second choice can come before the first is painted, so each starts from the selection as it is by then.
  const change = (next: (present: Pair) => Pair): void =>
    store.setFocus({ pair: next(store.focus.pair ?? pair), node: null });
  const nameOf = ({ name }: Variable): string => name;
  return html`<div class="row">
      ${select('First variable', variables, nameOf, first, ({ name }) => change(([a, b]) => [name, b === name ? a : b]), { taken: second })}
      and
      ${select('Second variable', variables, nameOf, second, ({ name }) => change(([a, b]) => [a === name ? b : a, name]), { taken: first })}
      ${link('Swap', () => change(([a, b]) => [b, a]))}
    </div>
    ${[first, second].map(({ name, label }) => label && help(`${name}: ${label}`))}`;
}
