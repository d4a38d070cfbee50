import { html, type TemplateResult } from 'lit-html';
import type { Palette } from '../src/figures/palette';
import { createPanelHost, openPanel, tabs } from './side';
import type { Store } from './state/store';

export function createApp(store: Store): (palette: Palette) => TemplateResult {
  const panelHost = createPanelHost(store);
  return (palette) =>
    html`<main class="app">
      ${tabs(store)}
      <div class="workspace" data-panel=${openPanel(store).id}>
        <div class="stage"></div>
        <div class="side">${panelHost(palette)}</div>
      </div>
    </main>`;
}
