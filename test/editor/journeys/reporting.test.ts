import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith, launchEditor, sample } from '../harness/index.mjs';
import { openTab, settled } from '../harness/network.mjs';
import { shownEdges } from '../harness/view.mjs';

const [header, ...rows] = sample()
  .trimEnd()
  .split('\n')
  .map((line) => line.split(','));
const pulse = header.indexOf('resting_pulse');
const again = (row: string[], at: number) => (Number(row[pulse]) ? Number(row[pulse]) + ((at * 7) % 9) - 4 : '');
const twice = [[...header, 'pulse_again'], ...rows.map((row, at) => [...row, again(row, at)])].join('\n');
let editor;
let view;

const press = (name) => view.getByRole('button', { name, exact: true }).click();
const nodeRow = (name) => view.getByRole('grid', { name: 'Nodes' }).getByRole('row').filter({ hasText: name });

beforeAll(async () => {
  editor = await launchEditor({ folder: folderWith({ 'twice.csv': twice }) });
  view = await editor.estimate('twice.csv');
  await shownEdges(view);
});
afterAll(() => editor?.close());

it('flags an item that repeats another, and drops it with one click', async () => {
  await openTab(view, 'Nodes');
  await press(/^Redundant/);
  await press('Drop pulse_again');
  await settled(view);
  const drawn = (name: string) => view.locator(`[data-node="${name}"]`).count();
  expect([await drawn('resting_pulse'), await drawn('pulse_again')]).toEqual([1, 0]);
  expect(await view.getByRole('tabpanel').innerText()).not.toContain('pulse_again');
});

it('standardises the centralities', async () => {
  await press('Table');
  await nodeRow('fatigue').waitFor();
  const negatives = async () =>
    (await view.locator('[role=row] > :nth-child(2)').allInnerTexts()).filter((text) => text.startsWith('−'));
  expect(await negatives()).toEqual([]);
  await view.getByRole('checkbox', { name: 'z-scores' }).click();
  await expect.poll(negatives).not.toEqual([]);
});

it('gives a variable’s links their intervals and tests the bridges, but not at a point chosen by hand', async () => {
  await openTab(view, 'Trust');
  await view.getByRole('textbox', { name: 'Resamples' }).fill('10');
  await press('Run bootstrap');
  await view.getByText('10 resamples, seed 1').waitFor();
  await press('Compare nodes');
  await expect.poll(() => view.locator('.trust-panel vscode-option', { hasText: 'Bridge' }).count()).toBe(2);

  await openTab(view, 'Nodes');
  await nodeRow('fatigue').click();
  await view
    .locator('.neighbours li', { hasText: /\d to .*kept/s })
    .first()
    .waitFor();
  await view.locator('.indirect li', { hasText: 'via' }).first().waitFor();

  await openTab(view, 'Overview');
  await view.getByRole('slider', { name: 'Point on the path' }).press('End');
  await expect.poll(() => view.locator('.neighbours li', { hasText: 'kept' }).count()).toBe(0);
  await openTab(view, 'Edges');
  await view.getByText('this one has no intervals').waitFor();
  expect(await view.getByRole('columnheader', { name: 'Kept' }).count()).toBe(0);
});
