import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { memo } from '../src/figures/memo';
import type { Palette } from '../src/figures/palette';
import { SIDEWAYS, steppedIndex } from './controls/rows';
import { sizeWatcher } from './controls/size';
import { PANELS } from './panels';
import type { Panel } from './panels/panel';
import type { Store } from './state/store';

export function openPanel(store: Store): Panel {
  return PANELS.find((panel) => panel.id === store.focus.panel && panel.available(store)) ?? PANELS[0];
}

export function tabs(store: Store): TemplateResult {
  const panels = PANELS.filter((panel) => panel.available(store));
  const open = openPanel(store);
  const pressed = (event: KeyboardEvent): void => {
    const index = steppedIndex(event.key, panels.indexOf(open), panels.length, SIDEWAYS);
    if (index === undefined) return;
    store.setFocus({ panel: panels[index].id });
    document.getElementById(`tab-${panels[index].id}`)?.focus();
  };
  return html`<div class="tabs" role="tablist" aria-label="Panels" @keydown=${pressed}>
    ${panels.map(
      ({ id, title }) =>
        html`<button
          role="tab"
          id="tab-${id}"
          aria-controls="panel"
          aria-selected=${id === open.id}
          tabindex=${id === open.id ? 0 : -1}
          @click=${() => store.setFocus({ panel: id })}
        >
          ${title}
        </button>`,
    )}
  </div>`;
}

export function createPanelHost(store: Store): (palette: Palette) => TemplateResult {
  const renderers = new Map(PANELS.map((panel) => [panel, panel.create(store)]));
  const size = sizeWatcher(store.refresh);
  const contextOf = memo((palette: Palette, width: number) => ({ document, palette, width }));
  return (palette) => {
    const panel = openPanel(store);
    return html`${keyed(
      panel,
      html`<div class="panel" id="panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${panel.id}" ${size.watch}>
        ${size.width ? renderers.get(panel)?.(contextOf(palette, size.width)) : ''}
      </div>`,
    )}`;
  };
}
