// From the click on "Estimate mixed graph" to a network, in a real editor. Run `npm run package` first.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median } from '../measure.mjs';
import { releaseFolder } from '../release.mjs';
import { digits, printTable, times } from '../report.mjs';
import { tableFile } from '../tables.mjs';

/** Runs in every frame. A view's page lies in a frame of its own, whose parent can see into it. */
function stampFirstSights() {
  const sights = {
    page: 'html',
    first: '.surface [data-node], .surface canvas',
    finished: '[aria-busy=false] .edge-count',
  };
  addEventListener('mouseup', () => (globalThis.clicked = Date.now()), true);
  setInterval(() => {
    for (const { contentDocument: page } of document.querySelectorAll('iframe#active-frame, iframe#pending-frame')) {
      for (const [name, selector] of Object.entries(sights))
        if (page?.querySelector(selector)) globalThis[name] ??= Date.now();
    }
  }, 5);
}

/** Seconds to the view's empty page, to the first network and to the finished one, in a new window that has not loaded the extension. */
export async function timeEditor(file, project = '.') {
  const { folderWith, launchEditor, until } = await import(pathToFileURL(`${project}/test/editor/harness/index.mjs`));
  const editor = await launchEditor({ folder: folderWith({ [basename(file)]: readFileSync(file) }) });
  try {
    const { page } = editor;
    await page.addInitScript(stampFirstSights);
    await page.evaluate(stampFirstSights);
    await page.waitForTimeout(4000);
    const view = await editor.estimate(basename(file));
    const stamp = (name) =>
      until(() => view.parentFrame().evaluate((key) => globalThis[key], name), `the ${name} network`);
    const [started, first, finished, clicked] = [
      await stamp('page'),
      await stamp('first'),
      await stamp('finished'),
      await page.evaluate(() => globalThis.clicked),
    ];
    const since = (time) => (time - clicked) / 1000;
    return { seconds: since(first), page: since(started), finished: since(Math.max(first, finished)) };
  } finally {
    await editor.close();
  }
}

export async function editor() {
  const runs = [[], []];
  for (let run = 0; run < 7; run++) {
    for (const [at, project] of [releaseFolder(), '.'].entries())
      runs[at].push(await timeEditor(tableFile('mixed-30'), project));
  }
  const [before, now] = runs.map(median);
  printTable('From the click to the first network', [
    {
      Table: 'mixed-30',
      '0.1.0, s': digits(before.seconds),
      'Now, s': digits(now.seconds),
      Ratio: times(before.seconds / now.seconds),
      'Until the editor makes a page, s': digits(now.page),
    },
  ]);
}
