import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith, launchEditor, sample } from '../harness/index.mjs';
import { changeThreshold, shownEdges, shownGraph, threshold } from '../harness/view.mjs';

const ANALYSIS = 'survey.mixedgraph.json';
const folder = folderWith({ 'survey.csv': sample() });
const read = (file: string) => readFileSync(join(folder, file), 'utf8');
let editor;

// Auto Save is on, as it is by default in a browser: nothing may be written until the user saves.
beforeAll(async () => {
  editor = await launchEditor({ folder, settings: { 'files.autoSave': 'afterDelay', 'files.autoSaveDelay': 1 } });
});
afterAll(() => editor?.close());

it('goes from a right-click to a saved analysis that reopens', async () => {
  const violations: string[] = [];
  editor.page.on('console', (line) => /Content Security Policy/.test(line.text()) && violations.push(line.text()));

  let view = await editor.estimate('survey.csv');
  const best = await shownEdges(view);
  expect(best).toBeGreaterThan(15);
  await view.locator('[data-node="worry"]').waitFor();

  await view.getByRole('slider', { name: 'Point on the path' }).press('End');
  await expect.poll(() => shownEdges(view)).toBeGreaterThan(best);
  await view.getByText('Back to the best').click();
  await expect.poll(() => shownEdges(view)).toBe(best);

  await changeThreshold(view, 9);
  expect(readdirSync(folder)).toEqual(['survey.csv']);

  await editor.page.keyboard.press('Control+s');
  await view.getByRole('button', { name: 'Saved', exact: true }).waitFor();
  const { edges, settings, variables } = JSON.parse(read(ANALYSIS));
  expect([settings.options.levelThreshold, edges.length]).toEqual([9, await shownEdges(view)]);
  expect(variables.find(({ name }) => name === 'stress').kind).toBe('continuous');
  expect(read('survey.edges.csv').trim().split('\n')).toHaveLength(edges.length + 1);
  expect(read('survey.csv')).toBe(sample());
  const saved = await shownGraph(view);

  await editor.reload();
  view = await editor.view();
  await expect.poll(() => shownGraph(view)).toEqual(saved);

  await editor.command('View: Close Editor');
  await editor.tab(ANALYSIS).waitFor({ state: 'detached' });
  await editor.open(ANALYSIS);
  view = await editor.view();
  await expect.poll(() => shownGraph(view)).toEqual(saved);
  expect(await threshold(view).inputValue()).toBe('9');
  expect(await editor.isDirty(ANALYSIS)).toBe(false);
  expect(violations).toEqual([]);
});

it('opens the sample, labelled as simulated', async () => {
  await editor.command('Mixed Graph: Open sample');
  await editor.tab('sample-survey.mixedgraph.json').waitFor();
  const view = await editor.view();
  await view.getByText('simulated', { exact: true }).waitFor();
  expect(await shownEdges(view)).toBeGreaterThan(15);
});
