import { html, nothing, type TemplateResult } from 'lit-html';
import { hasFormerScore } from '../../src/core/analysis';
import { resolveOptions } from '../../src/core/options';
import { LIMITS, MIN_ROWS } from '../../src/table/limits';
import { MOST_VARIABLE_OFFER } from '../../src/table/most-variable';
import { listedUpTo } from '../../src/wording';
import { type Content, help, notice } from '../controls/content';
import { parseNumber } from '../controls/fields';
import { button } from '../controls/toolkit';
import { withFormat } from '../panels/variables/choices';
import type { Store } from '../state/store';
import { runSteps } from './progress';

export const ROWS_RANGE = { min: MIN_ROWS, max: 1000 * LIMITS.rows, integer: true };

/** Few enough to be estimated quickly and drawn legibly. The Variables panel takes any other number. */
const OFFERED_VARIABLES = 100;

/** After a refusal for too many variables, running again would only repeat it. */
function remedy(store: Store, failure: string): TemplateResult {
  if (!failure.endsWith(MOST_VARIABLE_OFFER)) return runAgain(store, false);
  const label = `Keep the ${OFFERED_VARIABLES} most variable`;
  const keep = (): void =>
    store.changeSettings(withFormat(store.state.settings, { mostVariable: OFFERED_VARIABLES }), label);
  return button(label, keep, { primary: true });
}

function runAgain(store: Store, primary: boolean): TemplateResult {
  return button('Run again', () => store.post({ type: 'rerun' }), { primary });
}

function locateData(store: Store, primary: boolean): TemplateResult {
  return button('Locate data…', () => store.post({ type: 'locateData' }), { primary });
}

/** What stands in for the network when there is none. */
export function placeholder(store: Store): TemplateResult {
  const { status, table, settings } = store.state;
  if (status.kind === 'running') return runSteps(store, status.stage, status.fraction);
  if (status.kind === 'needsMatrixRows') return matrixPrompt(store);
  const failure =
    status.kind === 'failed' ? status.message : 'No fit along the path converged. Try a larger λ or fewer variables.';
  const cancelled = status.kind === 'cancelled';
  return html`<div class="message ${cancelled ? '' : 'failure'}" role=${cancelled ? 'status' : 'alert'}>
    <h2>${cancelled ? 'The run was cancelled' : 'No graph could be estimated'}</h2>
    ${cancelled ? nothing : html`<p>${failure}</p>`}
    <div class="row">
      ${cancelled ? runAgain(store, true) : remedy(store, failure)}
      ${table?.isMatrix || (cancelled && !table) ? nothing : button(table ? 'Check the variables' : 'Check the format', () => store.setFocus({ panel: 'variables' }))}
      ${settings.group === null ? nothing : button('Stop grouping', () => store.changeSettings({ group: null }, 'Stop grouping'))}
    </div>
  </div>`;
}

/** Above the view: why the network on show may not be the whole answer. */
export function banner(store: Store, showsNetwork: boolean): Content {
  const { status, dataStatus, data } = store.state;
  const names = data.map(({ file }) => file);
  const files = `${names.length > 1 ? 'At least one of ' : ''}${listedUpTo(names, 3)}`;
  if (status.kind === 'running') return nothing;
  if (dataStatus === 'missing') {
    return notice(
      'warning',
      `${files} is missing.${store.state.estimate ? ' The results are still here, but changing them needs the data.' : ''}`,
      locateData(store, true),
    );
  }
  if (dataStatus === 'changed') {
    return notice(
      'warning',
      `${files} has changed since these results were estimated.`,
      html`${runAgain(store, true)} ${locateData(store, false)}`,
    );
  }
  if (showsNetwork && status.kind === 'failed') return notice('error', status.message, remedy(store, status.message));
  if (showsNetwork && status.kind === 'cancelled') {
    return notice(
      'warning',
      'The run was cancelled, so this network may not be the one that these settings select.',
      runAgain(store, true),
    );
  }
  return hasFormerScore(store.state.estimate) ? formerScoreNotice(store) : nothing;
}

function formerScoreNotice(store: Store): Content {
  const useDefaults = (): void => store.changeSettings({ options: resolveOptions() }, 'Use today’s defaults');
  return notice(
    'warning',
    'The score that selected this network has since been corrected. Running again uses the corrected one.',
    html`${button('Use today’s defaults', useDefaults, { primary: true })} ${runAgain(store, false)}`,
  );
}

function matrixPrompt(store: Store): TemplateResult {
  const files = store.state.data.length ? store.state.data.map(({ file }) => file) : [''];
  const submit = (form: HTMLFormElement): void => {
    if (!form.reportValidity()) return;
    const matrixRows = new FormData(form).getAll('rows').map((text) => parseNumber(String(text), ROWS_RANGE));
    store.changeSettings({ matrixRows }, 'Set the sample size');
  };
  const form = (): HTMLFormElement => document.getElementById('matrix-rows') as HTMLFormElement;
  return html`<form
    class="message"
    id="matrix-rows"
    @submit=${(event: Event) => event.preventDefault()}
    @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && submit(form())}
  >
    <h2>This file is a correlation or covariance matrix</h2>
    <p>How many rows was it computed from?</p>
    ${files.map(
      (file) =>
        html`<label class="field">
          <span>Sample size${files.length > 1 ? ` of ${file}` : ''}</span>
          <input class="input" name="rows" type="number" required min=${ROWS_RANGE.min} max=${ROWS_RANGE.max} />
        </label>`,
    )}
    ${help('The more rows, the weaker the edges that can be told from chance.')}
    <div class="row">${button('Estimate', () => submit(form()), { primary: true })}</div>
  </form>`;
}
