// Frame and repaint times of the view in a real editor, on made-up networks. Run `npm run package` first.
// Headless Chromium draws without a graphics card, so a desktop editor should do no worse.
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { quantile } from 'd3';
import { build } from 'esbuild';
import { folderWith, launchEditor, ROOT } from '../test/editor/harness/index.mjs';

const NETWORKS = [
  { size: 25, edges: 60, blocks: 3 },
  { size: 135, edges: 1500, blocks: 3 },
  { size: 2000, edges: 10_000, blocks: 10 },
];

const outfile = join(ROOT, '.cache/frames.cjs');
const contents = `export { planted } from './test/figures/planted';
  export { serializeAnalysis } from './src/formats/analysis-file';`;
await build({ stdin: { contents, resolveDir: ROOT }, outfile, bundle: true, platform: 'node' });
const { planted, serializeAnalysis } = createRequire(import.meta.url)(outfile);

/** The gaps between frames while something is done. */
async function frameTimes(view, act) {
  await view.evaluate(() => {
    const stamps = (globalThis.stamps = []);
    const tick = (time) => globalThis.stamps === stamps && stamps.push(time) && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
  });
  await act();
  return view.evaluate(() => {
    const { stamps } = globalThis;
    globalThis.stamps = undefined;
    return stamps.slice(1).map((time, at) => time - stamps[at]);
  });
}

/** From each input, a key or a value, until the frame that shows it has been painted. */
function repaintTimes(control, inputs) {
  return control.evaluate(async (element, inputs) => {
    const times = [];
    for (const input of inputs) {
      const start = performance.now();
      if (typeof input === 'string') element.dispatchEvent(new KeyboardEvent('keydown', { key: input }));
      else Object.assign(element, { value: input }).dispatchEvent(new Event('input'));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
    return times;
  }, inputs);
}

async function measure(editor, file) {
  const { mouse } = editor.page;
  await editor.open(file);
  const view = await editor.view();
  await view.locator('.panes').waitFor();
  const surface = view.locator('.surface');
  const layout = await frameTimes(view, () => surface.waitFor());
  const rest = () => editor.page.waitForTimeout(1500);
  await rest();

  const { x, y, width, height } = await surface.boundingBox();
  await mouse.move(x + 8, y + 8);
  const pan = await frameTimes(view, async () => {
    await mouse.down();
    await mouse.move(x + 200, y + 150, { steps: 60 });
    await mouse.move(x + 8, y + 8, { steps: 60 });
    await mouse.up();
  });
  await mouse.move(x + width / 2, y + height / 2);
  await rest();
  const zoom = await frameTimes(view, async () => {
    for (let step = 0; step < 120; step++) await mouse.wheel(0, step < 60 ? -20 : 20);
  });
  await view.getByRole('button', { name: 'Fit to view' }).click();
  await rest();

  const toAndFro = Array.from({ length: 30 }, (_, step) => (step % 2 ? 'ArrowRight' : 'ArrowLeft'));
  const path = await repaintTimes(view.getByRole('slider', { name: 'Point on the path' }), toAndFro);
  await rest();
  const gammas = toAndFro.map((_, step) => (step % 2 ? 0.1 : 0.3));
  const gamma = await repaintTimes(view.getByRole('slider', { name: 'γ' }), gammas);
  return {
    'frames during layout': layout,
    'frames while panning': pan,
    'frames while zooming': zoom,
    'repaint, moving along the path': path,
    'repaint, changing γ': gamma,
  };
}

const fileOf = ({ size }) => `nodes-${size}.mixedgraph.json`;
const files = Object.fromEntries(NETWORKS.map((network) => [fileOf(network), serializeAnalysis(planted(network))]));
const editor = await launchEditor({ folder: folderWith(files) });
try {
  // Until the extension is known to the editor, an analysis would open as text.
  await editor.command('Mixed Graph: Open sample');
  await editor.view();
  console.log(`${cpus().length} × ${cpus()[0].model}; a frame at 60 Hz takes 16.7 ms\n`);
  console.log('| Nodes | Edges | What | Median (ms) | 95% (ms) | Longest (ms) |\n|--:|--:|---|--:|--:|--:|');
  for (const network of NETWORKS) {
    for (const [what, times] of Object.entries(await measure(editor, fileOf(network)))) {
      const figures = [0.5, 0.95, 1].map((share) => quantile(times, share)?.toFixed(1) ?? '–');
      console.log(`| ${[network.size, network.edges, what, ...figures].join(' | ')} |`);
    }
  }
} finally {
  await editor.close();
}
