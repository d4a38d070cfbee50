import { html, nothing, type TemplateResult } from 'lit-html';
import { type ExportKind, isSample } from '../src/protocol';
import { counted } from '../src/wording';
import type { Content } from './controls/content';
import { link } from './controls/fields';
import { menuItem, popover } from './controls/popover';
import { button } from './controls/toolkit';
import { previewFigure } from './network/figure-dialog';
import { showNotes } from './panels/overview/notes';
import type { Store } from './state/store';

const EXPORTS: Readonly<Record<ExportKind, readonly [label: string, detail: string]>> = {
  svg: ['Figures as SVG', 'print colours, editable'],
  png: ['Figures as PNG', 'at print resolution'],
  csv: ['Tables as CSV', 'edges, nodes, matrices'],
  graphml: ['GraphML', 'Gephi, Cytoscape, networkx'],
  html: ['Report as HTML', 'everything in one file'],
};

export function header(store: Store, tabs: Content): TemplateResult {
  const { data, estimate, status, saved } = store.state;
  const files = data.map(({ file }) => file);
  const ready = status.kind === 'done' && store.facts !== undefined;
  const sizes = estimate ? [counted(estimate.rows, 'row'), counted(estimate.variables.length, 'variable')] : [];
  return html`<header class="top">
    <div class="subject">
      <div>
        <h1 class="clipped" title=${files.join(', ')}>${files.join(', ') || 'Mixed Graph'}</h1>
        ${isSample(data) ? html`<span class="badge" title="These answers were simulated; no person gave them.">simulated</span>` : nothing}
      </div>
      <div class="help sizes">
        ${sizes.map((size) => html`<span>${size}</span>`)}
        ${estimate?.notes.length ? html`<span>${link(counted(estimate.notes.length, 'note'), () => showNotes(store))}</span>` : nothing}
      </div>
    </div>
    ${tabs} ${popover('export', 'Export', () => exportMenu(store), store.refresh, !ready)}
    ${button(saved ? 'Saved' : 'Save', () => store.post({ type: 'save' }), {
      primary: !saved,
      disabled: !ready,
      title: 'Save the analysis, with its edge and node tables, beside the data',
    })}
  </header>`;
}

function exportMenu(store: Store): TemplateResult {
  return html`<p class="help">Write beside the data</p>
    ${menuItem('export', 'This figure…', 'with a preview', previewFigure)}
    ${menuItem('export', 'Choose files…', 'any figures and tables', () => store.post({ type: 'export', kind: 'chosen' }))}
    <p class="help">Write all of a kind</p>
    ${Object.entries(EXPORTS).map(([kind, [label, detail]]) =>
      menuItem('export', label, detail, () => store.post({ type: 'export', kind: kind as ExportKind })),
    )}
    <p class="help">Copy</p>
    ${menuItem('export', 'Methods text', 'with references', () => store.post({ type: 'copy', what: 'methods' }))}
    ${menuItem('export', 'Command line', 'repeats this analysis', () => store.post({ type: 'copy', what: 'command' }))}`;
}
