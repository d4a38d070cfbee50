import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { folderWith, launchEditor, sample, until } from '../harness/index.mjs';
import { centreOf, choose, openTab, places, settled } from '../harness/network.mjs';
import { changeThreshold, shownEdges } from '../harness/view.mjs';

const HOSTILE = '<b>R&D</b>';
const folder = folderWith({ 'survey.csv': sample().replace('smoker', HOSTILE) });
const errors: Error[] = [];
let editor, view;

const node = (name: string) => view.locator(`[data-node="${name}"]`);
const button = (name: string) => view.getByRole('button', { name, exact: true });
const selected = () => view.getByRole('region', { name: 'Selection' }).getByRole('heading', { level: 2 }).innerText();
const drawnEdges = () => view.locator('.edges path').count();
const rows = (table: string) => view.getByRole('grid', { name: table }).getByRole('rowgroup').getByRole('row');

async function inDisplay(act: () => Promise<void>) {
  await button('Display').click();
  await act();
  await button('Display').click();
}

beforeAll(async () => {
  editor = await launchEditor({ folder, reducedMotion: 'reduce' });
  editor.page.on('pageerror', (error) => error.stack?.includes('webview.js') && errors.push(error));
  view = await editor.estimate('survey.csv');
  await settled(view);
});
afterEach(async () => {
  expect(errors).toEqual([]);
  await view.getByRole('tab', { name: 'Overview' }).press('Escape');
  await openTab(view, 'Overview');
  await settled(view);
});
afterAll(() => editor?.close());

it('moves along the path by pointer, follows γ, and keeps nodes in place', async () => {
  const [best, before] = [await shownEdges(view), await places(view)];
  await view.getByRole('slider', { name: 'Point on the path' }).click({ position: { x: 5, y: 60 } });
  await expect.poll(drawnEdges).toBe(0);
  await view.getByRole('slider', { name: 'γ' }).fill('1');
  await expect.poll(drawnEdges).toBeGreaterThan(0);
  expect(await drawnEdges()).toBeLessThan(best);
  await view.getByRole('slider', { name: 'γ' }).fill('0.1');
  await expect.poll(drawnEdges).toBe(best);
  await changeThreshold(view, 9);
  await settled(view);
  expect(await places(view)).toEqual(before);
});

it('fits the rest of the path on request', async () => {
  await button('Fit the whole path').click();
  await expect.poll(() => view.locator('.scrubber .point, .scrubber .failed').count()).toBe(50);
});

it('shares one selection between search, network, tables and matrix', async () => {
  await view.getByRole('combobox', { name: 'Find a variable' }).fill('r&d');
  await editor.page.keyboard.press('Enter');
  await expect.poll(selected).toBe(HOSTILE);
  expect(await view.locator('b', { hasText: 'R&D' }).count()).toBe(0);

  await node('fatigue').hover();
  await view.locator('.tooltip', { hasText: /fatigue.*Strength/s }).waitFor();
  await node('fatigue').click();
  await expect.poll(selected).toBe('fatigue');
  const degree = await view.locator('.neighbours li').count();
  await openTab(view, 'Edges');
  await expect.poll(() => rows('Edges').count()).toBe(degree);
  await openTab(view, 'Nodes');
  await rows('Nodes')
    .and(view.locator('[aria-selected=true]', { hasText: 'fatigue' }))
    .waitFor();

  await view.getByRole('columnheader', { name: 'Variable' }).getByRole('button').click();
  await rows('Nodes').nth(1).filter({ hasText: 'active_days' }).click();
  await expect.poll(selected).toBe('active_days');
  await openTab(view, 'Matrix');
  await view.getByRole('application', { name: 'Heat map' }).press('ArrowLeft');
  await expect.poll(selected).toMatch(/^active_days – /);
});

it('opens a pair from its edge', async () => {
  const [a, b] = [await centreOf(node('work_hours')), await centreOf(node('overload'))];
  await editor.page.mouse.click((a[0] + b[0]) / 2, (a[1] + b[1]) / 2);
  await view.getByRole('tabpanel', { name: 'Pair' }).locator('svg', { hasText: 'work_hours' }).waitFor();
});

it('hides weak edges from the drawing only, and says how many', async () => {
  const all = await shownEdges(view);
  await inDisplay(() => view.getByRole('slider', { name: 'Minimum weight' }).fill('0.25'));
  const hidden = parseInt(await view.getByText(/edges under 0.25 hidden/).innerText());
  expect([await drawnEdges(), await shownEdges(view)]).toEqual([all - hidden, all]);
  await button('Show all').click();
  await expect.poll(drawnEdges).toBe(all);
});

it('shows plain correlations on the same layout', async () => {
  const [direct, before] = [await shownEdges(view), await places(view)];
  await button('Plain correlations').click();
  await view.getByRole('slider', { name: 'Smallest |r|' }).fill('0.1');
  await expect.poll(drawnEdges).toBeGreaterThan(2 * direct);
  await settled(view);
  expect(await places(view)).toEqual(before);
  await button('Direct links').click();
});

it('zooms, fits and walks the network by key', async () => {
  const before = await places(view);
  const surface = view.locator('.surface');
  await surface.press('+');
  await expect.poll(() => places(view)).not.toEqual(before);
  await surface.press('0');
  await expect.poll(() => places(view)).toEqual(before);
  await surface.press('ArrowDown');
  await expect.poll(selected).toBe('cohort');
  await surface.press('PageDown');
  await expect.poll(selected).toBe('work_hours');
});

it('pins a dragged node through a new layout, and saves what was chosen', async () => {
  const { mouse } = editor.page;
  const [x, y] = await centreOf(node('worry'));
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 30, y - 60, { steps: 4 });
  await mouse.up();
  await expect.poll(() => centreOf(node('worry'))).toEqual([expect.closeTo(x + 30, -1), expect.closeTo(y - 60, -1)]);

  await settled(view);
  const before = await places(view);
  await inDisplay(async () => {
    await button('By community').click();
    await choose(view, 'Size', 'Bridge strength');
  });
  await expect.poll(async () => (await places(view)).stress).not.toBe(before.stress);
  await node('worry').click();
  await view.getByRole('textbox', { name: 'Community' }).fill('mood');
  await editor.page.keyboard.press('Enter');
  await view.getByRole('img', { name: 'Legend' }).getByText('mood').waitFor();

  await button('Save').click();
  await button('Saved').waitFor();
  const saved = JSON.parse(readFileSync(join(folder, 'survey.mixedgraph.json'), 'utf8')).view;
  expect(saved).toMatchObject({
    layout: 'community',
    sizeBy: 'bridgeStrength',
    communities: [{ name: 'worry', community: 'mood' }],
  });
  expect(saved.positions.filter(({ pinned }) => pinned).map(({ name }) => name)).toEqual(['worry']);
});

it('exports and copies from its menu', async () => {
  await button('Export').click();
  await view.getByRole('button', { name: 'Figures as SVG' }).click();
  await until(() => existsSync(join(folder, 'survey.centrality.svg')));
  await button('Export').click();
  await view.getByRole('button', { name: 'Command line' }).click();
  await expect.poll(() => editor.page.evaluate(() => navigator.clipboard.readText())).toContain('--level-threshold 9');
});
