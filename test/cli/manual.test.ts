import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject, workspace } from './cli';

const manual = readFileSync(inProject('docs/cli.md'), 'utf8').replaceAll('\r', '');
const blocksOf = (language: string) =>
  Array.from(manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), (match) => match[1]);

test('every example runs, in order', () => {
  const { succeed, write } = workspace();
  write('weights.csv', blocksOf('csv')[0]);
  const examples = blocksOf('sh').flatMap((block) => block.trim().split('\n'));
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples) expect(succeed(...example.split(' ').slice(1))).not.toMatch(/NaN|undefined|^$/);
});

test('every flag is described', () => {
  const flags = workspace()
    .succeed('estimate', '--help')
    .match(/(?<=^ {2})--(?!no-)[a-z-]+/gm)!;
  expect(flags.length).toBeGreaterThan(40);
  expect(flags.filter((flag) => !new RegExp(`\`${flag}[ \`]`).test(manual))).toEqual([]);
});
