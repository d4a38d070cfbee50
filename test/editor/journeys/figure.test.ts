import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith, launchEditor, sample, until } from '../harness/index.mjs';
import { centreOf, places, settled } from '../harness/network.mjs';
import { changeThreshold } from '../harness/view.mjs';

const folder = folderWith({ 'survey.csv': sample() });
const exported = () =>
  readdirSync(folder)
    .filter((file) => /\.(svg|png|graphml)$/.test(file))
    .sort();
let editor, view;
const button = (name: string | RegExp) => view.getByRole('button', { name, exact: true });
const node = (name: string) => view.locator(`.surface [data-node="${name}"]`);

/** Runs in the view as well as here. */
const geometryOf = (root: Element) =>
  [...root.querySelectorAll('.edges path, [data-node], [data-node] path, .labels text')].map(
    (mark) => ['d', 'transform', 'stroke-width'].map((name) => mark.getAttribute(name)).join() + mark.textContent,
  );

async function exportShown(format: string, file: string) {
  await button(`Export ${format}`).click();
  await until(() => existsSync(join(folder, file)), file);
  return readFileSync(join(folder, file));
}

beforeAll(async () => {
  editor = await launchEditor({ folder });
  view = await editor.estimate('survey.csv');
  await settled(view);
});
afterAll(() => editor?.close());

it('writes the figure on show and nothing else, with the view’s geometry and the user’s label', async () => {
  const { mouse } = editor.page;
  const [x, y] = await centreOf(node('stress'));
  await mouse.move(...(await centreOf(node('worry'))));
  await mouse.down();
  await mouse.move(x + 36, y, { steps: 4 });
  await mouse.up();
  await view.locator('.pins circle').waitFor();

  await button('Export').click();
  await button(/^This figure/).click();
  const dialog = view.getByRole('dialog', { name: 'Export this figure' });
  await dialog.getByRole('button', { name: 'One column' }).click();
  await dialog.getByRole('button', { name: 'Edit codes and labels' }).click();
  await view.getByRole('textbox', { name: 'Label of worry' }).fill('How often do you worry?');
  await view.getByRole('dialog', { name: 'Codes and labels' }).getByRole('button', { name: 'Close' }).click();
  await view.locator('.preview').getByText('How often do you worry?').waitFor();
  await until(
    async () =>
      (await view.locator('.preview .scene').evaluate(geometryOf)).join() ===
      (await view.locator('.surface').evaluate(geometryOf)).join(),
    'the preview to match the view',
  );

  const svg = String(await exportShown('SVG', 'survey.network.svg'));
  expect(exported()).toEqual(['survey.network.svg']);
  expect(svg).toContain('width="85mm"');
  expect(svg).toContain('How often do you worry?');
  const seen = await view.locator('.surface').evaluate(geometryOf);
  expect(seen.length).toBeGreaterThan(60);
  expect(geometryOf(parseHTML(svg).document.querySelector('.scene')!)).toEqual(seen);
});

it('records a PNG’s resolution', async () => {
  await editor.command('Mixed Graph: Export this figure');
  const png = await exportShown('PNG', 'survey.network.png');
  expect(png.readUInt32BE(16)).toBe(Math.round((85 / 25.4) * 300));
  expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(11_811);
  expect(png.indexOf('pHYs')).toBe(png.lastIndexOf('pHYs'));
});

it('shows one neighbourhood, and then the whole network as it was', async () => {
  await view.locator('.surface').press('0');
  await settled(view);
  const before = await places(view);
  await node('fatigue').click();
  await button('Neighbourhood').click();
  await expect.poll(async () => Object.keys(await places(view)).length).toBeLessThan(Object.keys(before).length / 2);
  await view.locator('.neighbourhood').getByRole('button', { name: 'Show all variables' }).click();
  await expect.poll(() => places(view)).toEqual(before);
});

it('writes the files that are ticked, and offers to remove those of the earlier model', async () => {
  const { page } = editor;
  const picker = page.locator('.quick-input-widget');
  await changeThreshold(view, 5);
  await button('Export').click();
  await button(/^Choose files/).click();
  await picker.getByText('survey.centrality.svg').click();
  await picker.getByRole('button', { name: 'OK' }).click();
  await page.getByRole('button', { name: 'Remove outdated files' }).click();
  await picker.getByText('survey.network.png').waitFor();
  await picker.getByRole('button', { name: 'OK' }).click();
  await expect.poll(exported).toEqual(['survey.centrality.svg', 'survey.network.svg']);
});
