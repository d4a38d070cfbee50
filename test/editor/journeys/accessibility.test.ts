import axe from 'axe-core';
import { expect, it } from 'vitest';
import { folderWith, launchEditor, sample } from '../harness/index.mjs';
import { choose, openTab, settled } from '../harness/network.mjs';

/** What axe rates serious or critical in the view as it stands. */
async function faults(view) {
  const { violations } = await view.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return globalThis.axe.run(document, { resultTypes: ['violations'] });
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

it.each(['light', 'dark', 'contrast'])('has no serious fault in the %s theme', async (theme) => {
  const editor = await launchEditor({ folder: folderWith({ 'sample-survey.csv': sample() }), theme });
  try {
    const view = await editor.estimate('sample-survey.csv');
    await settled(view);
    await view.evaluate(axe.source);
    const check = async (place: string) => expect.soft(await faults(view), place).toEqual([]);
    const press = (name: string) => view.getByRole('button', { name, exact: true }).click();

    for (const menu of ['Display', 'Export']) {
      await press(menu);
      await check(menu);
      await press(menu);
    }
    await view.getByRole('combobox', { name: 'Find a variable' }).fill('s');
    await check('search');
    await editor.page.keyboard.press('Enter');
    await openTab(view, 'Model');
    await choose(view, 'Group by', 'cohort');
    await view.getByRole('tab', { name: 'Groups' }).waitFor();
    await settled(view);
    for (const tab of await view.getByRole('tab').allInnerTexts()) {
      await openTab(view, tab);
      await check(tab);
    }
    await openTab(view, 'Nodes');
    for (const mode of ['Centrality plot', 'Communities']) {
      await press(mode);
      await check(mode);
    }
    await view.getByTitle('Open this pair').first().click();
    await view.getByRole('tabpanel', { name: 'Pair' }).locator('svg').first().waitFor();
    await check('a pair');
  } finally {
    await editor.close();
  }
});
