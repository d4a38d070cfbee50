import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { spssFile } from '../../readers/make-spss';
import { workbookFile } from '../../readers/make-workbook';
import { draws, lines, times } from '../../table/helpers';
import { folderWith, launchEditor } from '../harness/index.mjs';
import { choose, openTab } from '../harness/network.mjs';
import { save, shownGraph } from '../harness/view.mjs';

const { normal, integer } = draws(7);
const SLEEP = ['Wretched', 'Restless', 'Sound', 'Blissful'];
const rows = times(300, () => {
  const stress = normal();
  const rest = normal() / 2 - stress;
  const sleep = 1 + [-1, 0, 1].filter((cut) => rest > cut).length;
  return [stress, sleep, stress + normal()];
});
const otus = times(4100, (k) => [`otu${k}`, ...times(40, () => integer(0, k % 40 ? 30 : 90))]);

const folder = folderWith({
  'book.xlsx': workbookFile([
    { name: 'Read me', rows: [['Collected in spring.']] },
    { name: 'Pilot', rows: [['calm', 'rest', 'ache'], ...rows.slice(0, 100)] },
    { name: 'Main', rows: [['Wave 1'], [], ['stress', 'sleep', 'pain'], ...rows] },
  ]),
  'both.xlsx': workbookFile([
    { name: 'Rows', rows: [['stress', 'sleep', 'pain'], ...rows] },
    {
      name: 'Matrix',
      rows: [
        ['x', 'y', 'z'],
        [1, 0.6, 0.36],
        [0.6, 1, 0.6],
        [0.36, 0.6, 1],
      ],
    },
  ]),
  'study.sav': spssFile([
    { name: 'stress', values: rows.map(([stress]) => stress) },
    {
      name: 'sleep',
      values: rows.map(([, sleep], k) => (k % 25 ? sleep : 7)),
      labels: SLEEP.map((label, k) => [k + 1, label]),
      missing: [7],
      measure: 'ordinal',
    },
    { name: 'pain', values: rows.map(([, , pain]) => pain) },
  ]),
  'otus.tsv.gz': gzipSync(lines([['#OTU ID', ...times(40, (k) => `S${k}`)], ...otus], '\t')),
  'czech.csv': iconv.encode(lines([['stress', 'sleep', 'věk'], ...rows]), 'windows-1250'),
});
let editor;

beforeAll(async () => void (editor = await launchEditor({ folder })));
afterEach(() => editor.closeTabs());
afterAll(() => editor?.close());

const node = (view, name: string) => view.locator(`[data-node="${name}"]`);

async function chooseFormat(view, label: string, option: string) {
  await openTab(view, 'Variables');
  await view.locator('.file-format summary').click();
  await choose(view, label, option);
}

/** Gives the saved file, once its graph has come back from it. */
async function saveAndReopen(view, analysis: string) {
  await openTab(view, 'Overview');
  await save(view);
  const shown = await shownGraph(view);
  await editor.closeTabs();
  await editor.open(analysis);
  const reopened = await editor.view();
  await expect.poll(() => shownGraph(reopened)).toEqual(shown);
  expect(await editor.isDirty(analysis)).toBe(false);
  return JSON.parse(readFileSync(join(folder, analysis), 'utf8'));
}

it('opens a workbook on its fullest sheet, and keeps another that is chosen', async () => {
  const view = await editor.estimate('book.xlsx');
  await node(view, 'stress').waitFor();
  await chooseFormat(view, 'Sheet', 'Pilot');
  await node(view, 'calm').waitFor();
  const { rows, settings, edges } = await saveAndReopen(view, 'book.mixedgraph.json');
  expect([rows, settings.table.format]).toEqual([100, { sheet: 'Pilot' }]);
  expect(edges).toContainEqual(expect.objectContaining({ source: 'calm', target: 'ache' }));
});

it('lets a sheet with no table be left again', async () => {
  const view = await editor.estimate('book.xlsx');
  await view.locator('[data-node]').first().waitFor();
  await chooseFormat(view, 'Sheet', 'Read me');
  await view.getByText('at least 10 rows are needed').first().waitFor();
  await view.getByRole('button', { name: 'Guess again' }).click();
  await node(view, 'stress').waitFor();
});

it('goes to a sheet that holds a matrix, and back to one that holds rows', async () => {
  const view = await editor.estimate('both.xlsx');
  await node(view, 'stress').waitFor();
  await chooseFormat(view, 'Sheet', 'Matrix');
  await view.getByRole('spinbutton', { name: 'Sample size' }).fill('500');
  await editor.page.keyboard.press('Enter');
  await node(view, 'x').waitFor();
  await view.locator('.file-format summary').click();
  await view.getByRole('button', { name: 'Guess again' }).click();
  await node(view, 'stress').waitFor();
});

it('opens an SPSS file with its labels and missing values', async () => {
  const view = await editor.estimate('study.sav');
  await node(view, 'sleep').waitFor();
  const { variables, edges } = await saveAndReopen(view, 'study.mixedgraph.json');
  expect(variables[1]).toMatchObject({ kind: 'ordinal', levels: SLEEP });
  expect(edges.find(({ source, target }) => source === 'stress' && target === 'sleep').weight).toBeLessThan(-0.5);
});

it('offers the most variable of too many features', async () => {
  const view = await editor.estimate('otus.tsv.gz');
  await view.getByRole('button', { name: 'Keep the 100 most variable' }).click();
  await view.getByText('100 variables').first().waitFor();
  const { rows, variables } = await saveAndReopen(view, 'otus.mixedgraph.json');
  expect([rows, variables.length]).toEqual([40, 100]);
  expect(variables.filter(({ name }) => name.slice(3) % 40)).toEqual([]);
});

it('takes another encoding', async () => {
  const view = await editor.estimate('czech.csv');
  await node(view, 'stress').waitFor();
  expect(await node(view, 'věk').count()).toBe(0);
  await chooseFormat(view, 'Encoding', 'Central European');
  await node(view, 'věk').waitFor();
});
