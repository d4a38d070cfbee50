import { afterAll, beforeAll, expect, it } from 'vitest';
import { seededRandom } from '../../../src/numerics/random';
import { folderWith, launchEditor } from '../harness/index.mjs';
import { openTab, places, settled } from '../harness/network.mjs';

// 80 people seen 8 times. People with more x have more y, but a person's y falls when their x rises.
const random = seededRandom(2);
const noise = () => random() + random() + random() - 1.5;
const visits = Array.from({ length: 80 }, (_, person) => {
  const [trait, diet] = [3 * noise(), ['fish', 'grain', 'nuts'][person % 3]];
  return Array.from({ length: 8 }, () => {
    const state = noise();
    const z = noise() + (diet === 'grain' ? 2 : 0);
    return [
      `P${person}`,
      diet,
      ...[trait + state, trait - state + noise() / 2, z, noise(), 40 + 20 * noise()].map((value) => value.toFixed(3)),
    ];
  });
}).flat();
const folder = folderWith({ 'visits.csv': ['subject,diet,x,y,z,w,age', ...visits].join('\n') });
let editor, view;

const button = (name) => view.getByRole('button', { name, exact: true });
const strip = () => view.getByRole('group', { name: 'Study design' });
const header = (text) => view.locator('[aria-busy=false] .top').getByText(text, { exact: true }).waitFor();
const marginal = async () => Number((await view.locator('.tiles .value').first().innerText()).replace('−', '-'));

async function choosePair(first, second) {
  await openTab(view, 'Pair');
  await view.getByLabel('First variable').selectOption('w');
  await view.getByLabel('Second variable').selectOption(second);
  await view.getByLabel('First variable').selectOption(first);
}

beforeAll(async () => {
  editor = await launchEditor({ folder, reducedMotion: 'reduce' });
  view = await editor.estimate('visits.csv');
  await settled(view);
});
afterAll(() => editor?.close());

it('shows which category drives an edge', async () => {
  await choosePair('diet', 'z');
  const categories = view.getByRole('table', { name: 'Categories of diet' }).getByRole('rowheader');
  await expect.poll(() => categories.first().innerText()).toBe('grain');
});

it('shows the pooled, within and between networks on one layout, with the pair at that level', async () => {
  await strip().getByText('80 clusters').waitFor();
  await choosePair('x', 'y');
  await settled(view);
  const pooled = await places(view);
  await strip().getByRole('button', { name: 'Within' }).click();
  await expect.poll(marginal).toBeLessThan(-0.6);
  await view.getByText('higher x goes with lower y').waitFor();
  await strip().getByRole('button', { name: 'Between' }).click();
  await expect.poll(marginal).toBeGreaterThan(0.8);
  await expect.poll(() => view.getByRole('tabpanel').locator('circle').count()).toBe(80);
  await strip().getByRole('button', { name: 'Pooled' }).click();
  await header('640 rows');
  await expect.poll(() => places(view)).toEqual(pooled);
});

it('adjusts for a covariate, keeps some rows and drops the clusters, and says so under the header', async () => {
  await openTab(view, 'Model');
  await view.getByRole('combobox', { name: 'Adjust for' }).selectOption('age');
  await header('5 variables');
  await view.getByRole('combobox', { name: 'Keep rows' }).selectOption('diet');
  await button('fish').click();
  await button('nuts').click();
  await button('Keep these').click();
  await header(`${visits.filter(([, diet]) => diet !== 'grain').length} rows`);
  await view.getByRole('combobox', { name: 'Cluster column' }).selectOption('None');
  await expect.poll(() => strip().innerText()).toMatch(/^Adjusted for\s+age\s+Rows where\s+diet is fish or nuts/);

  await strip().getByRole('button', { name: 'Remove the condition' }).click();
  await header('640 rows');
});
