import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { folderWith, launchEditor, sample } from '../harness/index.mjs';
import { changeThreshold, save, shownGraph, threshold } from '../harness/view.mjs';

const stems = ['undo', 'unsaved', 'changing', 'taken', 'shared'];
const folder = folderWith({
  ...Object.fromEntries(stems.map((stem) => [`${stem}.csv`, sample()])),
  'taken.edges.csv': 'my own notes\n',
});
const path = (file: string) => join(folder, file);
const read = (file: string) => readFileSync(path(file), 'utf8');
let editor;

// A long path has more typed arrays than one message to a view can carry apart.
beforeAll(async () => {
  editor = await launchEditor({ folder, settings: { 'mixedGraph.lambdas': 100, 'mixedGraph.fullPath': true } });
});
afterEach(() => editor.closeTabs());
afterAll(() => editor?.close());

it('undoes and redoes a change, with the dirty mark', async () => {
  const view = await editor.estimate('undo.csv');
  const first = await shownGraph(view);
  await save(view);
  await changeThreshold(view, 5);
  const second = await shownGraph(view);
  const now = async () => [
    await shownGraph(view),
    await threshold(view).inputValue(),
    await editor.isDirty('undo.mixedgraph.json'),
  ];
  await expect.poll(now).toEqual([second, '5', true]);

  await view.getByRole('heading', { name: 'undo.csv' }).click();
  await editor.page.keyboard.press('Control+z');
  await expect.poll(now).toEqual([first, '20', false]);
  await editor.page.keyboard.press('Control+Shift+z');
  await expect.poll(now).toEqual([second, '5', true]);
});

it('keeps an unsaved analysis through a reload, with no need of its data', async () => {
  let view = await editor.estimate('unsaved.csv');
  await changeThreshold(view, 5);
  const before = await shownGraph(view);
  rmSync(path('unsaved.csv'));
  await view.getByText('unsaved.csv is missing').waitFor();

  await editor.reload();
  view = await editor.view();
  expect([await shownGraph(view), await threshold(view).inputValue()]).toEqual([before, '5']);
  expect([await editor.isDirty('unsaved.mixedgraph.json'), existsSync(path('unsaved.mixedgraph.json'))]).toEqual([
    true,
    false,
  ]);
  await save(view);
  expect(JSON.parse(read('unsaved.mixedgraph.json')).settings.options.levelThreshold).toBe(5);
});

it('offers to run again when the data changes', async () => {
  const view = await editor.estimate('changing.csv');
  await changeThreshold(view, 5);
  writeFileSync(path('changing.csv'), sample().split('\n').slice(0, 401).join('\n'));
  await view.getByText('changing.csv has changed').waitFor();
  await view.getByRole('button', { name: 'Run again' }).click();
  await view.locator('[aria-busy=false]').getByText('400 rows').first().waitFor();
  expect([await threshold(view).inputValue(), await view.getByText('has changed').count()]).toEqual(['5', 0]);
});

it('asks before replacing a file that it did not write', async () => {
  const view = await editor.estimate('taken.csv');
  await shownGraph(view);
  await editor.command('Mixed Graph: Save results');
  expect(await editor.answer('Cancel')).toContain('taken.edges.csv');

  await editor.command('Mixed Graph: Save results');
  await editor.page.locator('.monaco-dialog-box').waitFor();
  expect([read('taken.edges.csv'), existsSync(path('taken.mixedgraph.json'))]).toEqual(['my own notes\n', false]);
  expect(await editor.page.locator('.notification-list-item .codicon-error').count()).toBe(0);
  await editor.answer('Replace');
  await expect.poll(() => read('taken.edges.csv')).toMatch(/^source,target/);
});

it('asks before replacing an analysis that was saved from elsewhere meanwhile', async () => {
  const view = await editor.estimate('shared.csv');
  await shownGraph(view);
  await save(view);
  const theirs = read('shared.mixedgraph.json');
  await changeThreshold(view, 5);
  await save(view);
  writeFileSync(path('shared.mixedgraph.json'), theirs);
  await editor.command('Mixed Graph: Save results');
  expect(await editor.answer('Cancel')).toContain('shared.mixedgraph.json');
  expect(read('shared.mixedgraph.json')).toBe(theirs);
});
