import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith, launchEditor, sample } from '../harness/index.mjs';
import { centreOf, openTab, settled } from '../harness/network.mjs';
import { shownGraph, threshold } from '../harness/view.mjs';

const folder = folderWith({ 'survey.csv': sample() });
/** Longer than the pause after which a run of changes is sent. */
const SLOWLY = 400;
let editor, view, first;

const gamma = () => view.getByRole('slider', { name: 'γ' });
const path = () => view.getByRole('slider', { name: 'Point on the path' });

async function undo() {
  await settled(view);
  await view.getByRole('heading', { name: 'survey.csv' }).click();
  await editor.page.keyboard.press('Control+z');
}

beforeAll(async () => {
  editor = await launchEditor({ folder, reducedMotion: 'reduce' });
  view = await editor.estimate('survey.csv');
  await settled(view);
  first = await shownGraph(view);
});
afterAll(() => editor?.close());

it('undoes a slow drag along the path in one step', async () => {
  const { mouse } = editor.page;
  const [x, y] = await centreOf(path());
  await mouse.move(x, y);
  await mouse.down();
  for (const step of [1, 2, 3]) {
    await mouse.move(x - 25 * step, y);
    await editor.page.waitForTimeout(SLOWLY);
  }
  await mouse.up();
  await expect.poll(() => shownGraph(view)).not.toBe(first);
  await undo();
  await expect.poll(() => shownGraph(view)).toBe(first);
});

it('takes a typed threshold whole, and leaves it alone under the wheel', async () => {
  await threshold(view).selectText();
  await threshold(view).pressSequentially('60', { delay: SLOWLY });
  await threshold(view).press('Enter');
  await threshold(view).hover();
  await editor.page.mouse.wheel(0, 120);
  await editor.page.waitForTimeout(SLOWLY);
  expect(await threshold(view).inputValue()).toBe('60');
  await undo();
  await expect.poll(() => threshold(view).inputValue()).toBe('20');
});

it('undoes the text of a search, and not the model', async () => {
  await gamma().fill('0.5');
  const search = view.getByRole('combobox', { name: 'Find a variable' });
  await search.pressSequentially('wor', { delay: SLOWLY });
  await search.press('Control+z');
  await expect.poll(() => search.inputValue()).not.toBe('wor');
  // An undo of the model would come from the host, later.
  await editor.page.waitForTimeout(SLOWLY);
  expect(await gamma().inputValue()).toBe('0.5');
  await undo();
  await expect.poll(() => gamma().inputValue()).toBe('0.1');
});

it('counts one level as missing on a double click', async () => {
  await openTab(view, 'Variables');
  await view.getByRole('grid', { name: 'Columns' }).getByText('worry', { exact: true }).click();
  const button = view.getByRole('button', { name: 'Count Rarely as missing' });
  const { mouse } = editor.page;
  await mouse.move(...(await centreOf(button)));
  await mouse.down();
  await mouse.up();
  await button.waitFor({ state: 'detached' });
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await view.getByRole('button', { name: 'Reverse', exact: true }).click();
  await expect
    .poll(() => view.locator('.levels li .clipped').allInnerTexts())
    .toEqual(['Always', 'Often', 'Sometimes', 'Never']);

  await view.getByRole('button', { name: 'Reset codes' }).click();
  await expect
    .poll(() => view.locator('.levels li .clipped').allInnerTexts())
    .toEqual(['Always', 'Often', 'Sometimes', 'Rarely', 'Never']);
});
