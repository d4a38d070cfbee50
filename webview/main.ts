// First, since it asks for the state.
import { host } from './host';
import './styles/base.css';
import './styles/controls.css';
import './styles/popups.css';
import './styles/shell.css';
import { render } from 'lit-html';
import { memo } from '../src/figures/memo';
import type { Palette } from '../src/figures/palette';
import type { HostMessage } from '../src/protocol';
import { createApp } from './app';
import { previewFigure } from './network/figure-dialog';
import { rasterize } from './rasterize';
import { watchGestures } from './state/gestures';
import { Store } from './state/store';
import { exposePalette, onThemeChange, themePalette } from './state/theme';

const store = new Store((message) => host.postMessage(message), refresh, host.getState());
const app = createApp(store);
const remember = memo((panel: string) => host.setState({ panel }));
let palette: Palette;
let frame = 0;

/** However many changes come, the view is painted once a frame. */
function refresh(): void {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    if (store.state) render(app(palette), document.body);
    remember(store.focus.panel);
  });
}

function applyTheme(): void {
  palette = themePalette();
  exposePalette(palette, document.body);
  refresh();
}

window.addEventListener('message', async ({ data }: MessageEvent<HostMessage>) => {
  if (data.type === 'previewFigure') previewFigure();
  else if (data.type !== 'rasterize') store.receive(data);
  else store.post({ type: 'rasterized', id: data.id, png: await rasterize(data.svg, data.pixels) });
});
watchGestures(store);

onThemeChange(applyTheme);
applyTheme();
