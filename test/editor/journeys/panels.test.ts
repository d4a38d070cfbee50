import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { shownPoint } from '../../../src/core/analysis';
import { edgesOf } from '../../../src/core/network/edges';
import { formatNumber } from '../../../src/figures/text';
import { parseAnalysis } from '../../../src/formats/analysis-file';
import { folderWith, launchEditor, ROOT, sample } from '../harness/index.mjs';
import { choose, openTab, settled } from '../harness/network.mjs';
import { save, shownEdges } from '../harness/view.mjs';

const cities = sample()
  .trimEnd()
  .split('\n')
  .map((line, row) => `${line},${row ? ['Oslo', 'Lima', 'Pune'][row % 3] : 'city'}`);
const folder = folderWith({
  ...Object.fromEntries(['columns', 'grouped', 'resampled', 'accessible'].map((stem) => [`${stem}.csv`, sample()])),
  'cities.csv': cities.join('\n'),
  'ragged.csv': `${sample()}${'1,'.repeat(30)}1\n${sample().split('\n').slice(1).join('\n')}`,
  'matrix.csv': 'a,b,c\n1,0.5,0.25\n0.5,1,0.5\n0.25,0.5,1\n',
});
let editor;
let view;

const button = (name) => view.getByRole('button', { name, exact: true });
const press = (name) => button(name).click();
const panel = () => view.getByRole('tabpanel');
const levels = () => view.locator('.levels li .clipped').allInnerTexts();
const saved = (stem) => parseAnalysis(readFileSync(join(folder, `${stem}.mixedgraph.json`), 'utf8'));

function cli(...words: string[]) {
  return JSON.parse(
    execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), ...words, '--json'], { cwd: folder, encoding: 'utf8' }),
  );
}

async function estimate(file, tab) {
  view = await editor.estimate(file);
  await shownEdges(view);
  await openTab(view, tab);
}

function variableCount(count) {
  return view.locator('[aria-busy=false] .top').getByText(`${count} variables`).waitFor();
}

async function openColumn(name) {
  await view.getByRole('textbox', { name: 'Search columns' }).fill(name);
  await view.getByRole('row').filter({ hasText: name }).getByText(name, { exact: true }).click();
}

async function groupByCohort() {
  await openTab(view, 'Model');
  await choose(view, 'Group by', /^cohort/);
  await variableCount(20);
}

/** Both in one frame, as a busy machine sees two quick choices. */
async function choosePair(first, second) {
  await view.getByLabel('First variable').evaluate(
    (field, names) =>
      [...field.parentElement.querySelectorAll('select')].forEach((select, at) => {
        select.selectedIndex = [...select.options].findIndex(({ text }) => text === names[at]);
        select.dispatchEvent(new Event('change'));
      }),
    [first, second],
  );
}

async function resample(action, field, count) {
  await view.getByRole('textbox', { name: field }).fill(String(count));
  await press(action);
  await view.getByText(`${count} ${field.toLowerCase()}, seed 1`).waitFor();
}

beforeAll(async () => {
  editor = await launchEditor({ folder });
});
afterEach(() => editor.closeTabs());
afterAll(() => editor?.close());

it('excludes a column and reorders levels, and the command line gives the same graph from the saved analysis', async () => {
  await estimate('columns.csv', 'Variables');
  await view.getByRole('grid', { name: 'Columns' }).focus();
  for (const key of [...Array(4).fill('ArrowDown'), 'Space']) await editor.page.keyboard.press(key);
  await variableCount(20);

  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await editor.page.keyboard.press(key);
  await view.getByRole('button', { name: /^Never, level 1/ }).press('ArrowDown');
  await expect.poll(levels).toEqual(['Rarely', 'Never', 'Sometimes', 'Often', 'Always']);
  const rows = view.locator('.levels li');
  await rows.last().dragTo(rows.first());
  const order = ['Always', 'Rarely', 'Never', 'Sometimes', 'Often'];
  await expect.poll(levels).toEqual(order);
  await view
    .locator('.handle:focus')
    .and(view.getByRole('button', { name: /^Always, level 1/ }))
    .waitFor();
  await editor.page.keyboard.press('Escape');
  await view.locator('[role=grid]:focus').getByText('Always → Often').waitFor();
  await save(view);

  const analysis = saved('columns');
  expect(analysis.settings.table.columns).toEqual([
    { name: 'autonomy', use: false },
    { name: 'worry', order },
  ]);
  const names = analysis.estimate.variables.map(({ name }) => name);
  const inEditor = edgesOf(shownPoint(analysis)!.networks[0], names.length);
  const weightsOf = ({ edges }) =>
    Object.fromEntries(edges.map(({ source, target, weight }) => [[source, target], weight]));
  const again = weightsOf(cli('estimate', 'columns.mixedgraph.json'));
  expect(again).toEqual(
    Object.fromEntries(inEditor.map(({ i, j, weight }) => [[names[i], names[j]], expect.closeTo(weight, 8)])),
  );
  expect(inEditor.length).toBe(await shownEdges(view));
  expect(again).not.toEqual(weightsOf(cli('estimate', 'columns.csv', '--exclude', 'autonomy')));
});

it('offers the format of a file that could not be read at all', async () => {
  view = await editor.estimate('ragged.csv');
  await view.getByText('Line 602 has 31 fields').first().waitFor();
  await press('Check the format');
  await expect.poll(() => view.getByRole('textbox', { name: 'Header row' }).isVisible()).toBe(true);
});

it('makes variables of unordered categories, and mends a failed estimate', async () => {
  await estimate('cities.csv', 'Variables');
  await openColumn('city');
  await variableCount(22);
  await view.getByRole('button', { name: 'Set Lima against the rest' }).click();
  await view.locator('[data-node="city: Lima"]').waitFor();
  await expect.poll(levels).toEqual(['not Lima', 'Lima']);
  await press('Use all categories again');
  await view.getByRole('list', { name: 'Categories' }).waitFor();
  await press('Ordinal');
  await view.getByText('in the order that you chose').or(view.getByText('Made ordinal by you')).waitFor();

  await press('← All columns');
  await press('Change all 1');
  await view.getByRole('button', { name: 'Use only these' }).click();
  await view.getByText('at least two usable columns').waitFor();
  await view.getByRole('textbox', { name: 'Search columns' }).fill('stress:low_mood');
  await button('Change all 3').waitFor();
  await view.getByRole('checkbox', { name: 'Use stress' }).click();
  await view.getByRole('checkbox', { name: 'Use low_mood' }).click({ modifiers: ['Shift'] });
  await variableCount(4);

  await view.getByText('Guessed format').click();
  await view.getByRole('textbox', { name: 'Header row' }).fill('9999');
  await editor.page.keyboard.press('Enter');
  await view.getByText('Line 9999 has no column names').waitFor();
  await press('Guess again');
  await variableCount(22);
});

it('groups the sample by a column, and opens a pair with the numbers of the command line', async () => {
  await estimate('grouped.csv', 'Model');
  await groupByCohort();
  await openTab(view, 'Edges');
  await view.getByRole('row').filter({ hasText: 'worry' }).filter({ hasText: 'low_mood' }).click();
  await view.getByRole('heading', { name: /^worry – low_mood in \w/ }).waitFor();
  await press('Open this pair in depth');

  const { groups } = cli('pair', 'grouped.csv', 'worry', 'low_mood', '--group', 'cohort');
  const byGroup = view.getByRole('table', { name: 'Correlations by group' }).locator('tbody :is(th, td)');
  await expect
    .poll(() => byGroup.allInnerTexts())
    .toEqual(
      groups.flatMap((one) => [
        one.group,
        String(one.sharedRows),
        formatNumber(one.correlation, 3),
        formatNumber(one.partialCorrelation, 3),
      ]),
    );

  const { group, fullML, table } = groups[1];
  await choose(panel(), 'Group', group);
  await view.getByRole('heading', { name: `The fitted model in ${group}` }).waitFor();
  expect(await view.locator('.counts td:not(.total)').allInnerTexts()).toEqual(
    table.counts.toReversed().flat().map(String),
  );
  expect(await panel().innerText()).toContain(
    `${formatNumber(fullML.rho, 3)}, with a standard error (SE) of ${formatNumber(fullML.standardError, 3)}`,
  );

  // A run starts from the empty network, so only its end tells.
  const groupsWithNoEdge = () => settled(view).then(() => byGroup.getByText('no edge').count());
  await press('Forbid');
  expect(await groupsWithNoEdge()).toBe(2);
  await choosePair('smoker', 'work_hours');
  await view.getByRole('img', { name: 'A strip plot of smoker against work_hours' }).waitFor();
  expect(await groupsWithNoEdge()).toBe(2);
  await press('Always keep');
  expect(await groupsWithNoEdge()).toBe(0);
});

it('shows a matrix’s pair without rows', async () => {
  view = await editor.estimate('matrix.csv');
  await view.getByLabel('Sample size').fill('500');
  await press('Estimate');
  await shownEdges(view);
  await openTab(view, 'Pair');
  await choosePair('a', 'c');
  await expect.poll(() => view.locator('.tiles .value').allInnerTexts()).toEqual(['0.250', 'no edge']);
  await button('Always keep').waitFor();
  await openTab(view, 'Trust');
  await view.getByText('a matrix has none').waitFor();
});

it('runs, cancels, saves and reopens a bootstrap, which a change of model makes stale', async () => {
  await estimate('resampled.csv', 'Trust');
  await view.getByRole('textbox', { name: 'Resamples' }).fill('10000');
  await view.getByRole('textbox', { name: 'Seed' }).fill('7');
  await press('Run bootstrap');
  const intervals = () => view.getByRole('grid', { name: 'Bootstrap intervals' });
  await intervals().waitFor();
  await view.getByText(/about .* left/).waitFor();
  await press('Cancel');
  const tally = await view.getByText('of 10,000 resamples (cancelled), seed 7').innerText();
  const table = await intervals().innerText();
  await save(view);
  const { done, groups } = saved('resampled').resampling.bootstrap!;
  expect([tally.split(' ')[0], groups[0].edgeSamples.length]).toEqual([
    done.toLocaleString('en'),
    done * groups[0].pairs.length,
  ]);

  await editor.command('View: Close Editor');
  await editor.tab('resampled.mixedgraph.json').waitFor({ state: 'detached' });
  await editor.open('resampled.mixedgraph.json');
  view = await editor.view();
  await openTab(view, 'Trust');
  await view.getByText(tally).waitFor();
  expect(await intervals().innerText()).toBe(table);
  await press('Compare nodes');
  await view.getByText('has a 95% interval of').waitFor();

  await openTab(view, 'Variables');
  await view.getByRole('checkbox', { name: 'Use autonomy' }).click();
  await variableCount(20);
  await openTab(view, 'Trust');
  await view.getByText('describes another network').waitFor();
  await openTab(view, 'Variables');
  await view.getByRole('checkbox', { name: 'Use autonomy' }).click();
  await variableCount(21);
  await openTab(view, 'Trust');
  await button('Bootstrap').waitFor();
});

it('has no fault that axe-core finds in the Variables, Pair and Trust panels', async () => {
  const faults: string[] = [];
  async function check(landmark) {
    await landmark.first().waitFor();
    const { violations } = await view.evaluate(() => globalThis.axe.run('#panel'));
    faults.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
    );
  }
  await estimate('accessible.csv', 'Variables');
  await view.evaluate(axe.source);
  await view.getByText('Guessed format').click();
  await press('Change all 22');
  await check(button('Leave out'));
  await editor.page.keyboard.press('Escape');
  await openColumn('worry');
  await view.getByRole('button', { name: 'Count Never as missing' }).click();
  await check(button('Count Never as a value'));
  await openTab(view, 'Pair');
  await check(view.getByRole('img', { name: 'A strip plot' }));
  await groupByCohort();

  await openTab(view, 'Trust');
  await resample('Run bootstrap', 'Resamples', 10);
  await check(view.getByRole('grid'));
  await press('Compare nodes');
  await check(view.getByRole('img', { name: 'differ from each other' }));
  await press('Stability');
  await resample('Check stability', 'Subsamples', 10);
  await check(view.getByRole('table', { name: 'CS coefficients' }));
  await press('Group comparison');
  await resample('Compare groups', 'Permutations', 10);
  await check(view.getByRole('grid', { name: 'Differences between the groups' }));
  await openTab(view, 'Pair');
  await choosePair('stress', 'happiness');
  await check(view.getByRole('img', { name: 'A bivariate normal' }));
  expect(faults).toEqual([]);
});
