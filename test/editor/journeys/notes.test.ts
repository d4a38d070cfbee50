import { afterAll, beforeAll, expect, it } from 'vitest';
import { draws, lines, times } from '../../table/helpers';
import { folderWith, launchEditor } from '../harness/index.mjs';
import { openTab, settled } from '../harness/network.mjs';

const { integer, normal } = draws(1);
const rows = times(300, (row) => {
  const place = integer(0, 3);
  const item = () => (row % 8 ? integer(1, 5) : 6);
  return [(place + normal()).toFixed(2), ...[0, 1, 2].map((k) => Number(place === k)), item(), item()];
});
const folder = folderWith({ 'study.csv': lines([['rain', 'north', 'south', 'west', 'q1', 'q2'], ...rows]) });
let editor;

beforeAll(async () => {
  editor = await launchEditor({ folder });
});
afterAll(() => editor?.close());

it('takes the step that a note offers in one click', async () => {
  const view = await editor.estimate('study.csv');
  const nodes = () => view.locator('[data-node]').count();
  const offer = (name: string) => view.locator('#notes').getByRole('button', { name });
  await expect.poll(nodes).toBe(4);

  await offer('Count it as missing').click();
  await settled(view);
  expect(await offer('Count it as missing').count()).toBe(0);
  await offer('Keep them apart').click();
  await expect.poll(nodes).toBe(6);
  await openTab(view, 'Variables');
  await expect.poll(() => view.getByRole('row').filter({ hasText: 'Missing: 6' }).count()).toBe(2);
});
