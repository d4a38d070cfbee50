import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith, launchEditor, sample, until } from '../harness/index.mjs';
import { changeThreshold, shownGraph } from '../harness/view.mjs';

const folder = folderWith({ 'étude 1.csv': sample().replace('worry', '<b>R&D</b>') });
const path = (suffix: string) => join(folder, `étude 1.${suffix}`);
let editor, view;

async function exported(command: string, suffix: string) {
  await editor.command(`Mixed Graph: ${command}`);
  await until(() => existsSync(path(suffix)), suffix);
  return readFileSync(path(suffix));
}

// The folder is not trusted, so these also show that all of it works in Restricted Mode.
beforeAll(async () => {
  editor = await launchEditor({ folder, restricted: true });
  await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  view = await editor.estimate('étude 1.csv');
  await shownGraph(view);
});
afterAll(() => editor?.close());

it.each([
  ['Export figures as SVG', 'network.svg', '&lt;b&gt;R&amp;D&lt;/b&gt;'],
  ['Export tables as CSV', 'nodes.csv', '<b>R&D</b>'],
  ['Export GraphML', 'graphml', '&lt;b&gt;R&amp;D&lt;/b&gt;'],
  ['Export HTML report', 'report.html', '&lt;b&gt;R&amp;D&lt;/b&gt;'],
  ['Save results', 'mixedgraph.json', '<b>R&D</b>'],
])('%s writes beside the data', async (command, suffix, name) => {
  expect(String(await exported(command, suffix))).toContain(name);
});

it('exports a PNG at print resolution, and replaces its own without asking', async () => {
  const png = await exported('Export figures as PNG', 'network.png');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(2000);

  const { ino } = statSync(path('network.png'));
  await changeThreshold(view, 5);
  await editor.command('Mixed Graph: Export figures as PNG');
  await expect.poll(() => statSync(path('network.png')).ino).not.toBe(ino);
});
