import { appendFileSync, copyFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseAnalysis } from '../../src/formats/analysis-file';
import { repeatArguments } from '../../src/formats/command';
import { workspace } from './cli';

const exportsIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => /^survey\.(?!csv$)/.test(file))
    .sort();
const places = (svg: string) =>
  new Map(
    Array.from(svg.matchAll(/<g [^>]*data-node[^>]*>/g), ([tag]) => [
      /data-node="(.*?)"/.exec(tag)![1],
      /translate\((.*?)\)/.exec(tag)![1],
    ]),
  );

test('writes the one figure asked for, with the display choices', () => {
  const { succeed, read, folder } = workspace();
  const display =
    '--min-weight 0.15 --rings --figure-width 120 --size-by expected-influence --code worry=W --label worry=Worrying';
  succeed('estimate', 'survey.csv', '--export', 'figure', ...display.split(' '));
  expect(exportsIn(folder)).toEqual(['survey.network.svg']);
  for (const text of [
    'width="120mm"',
    'under 0.15 hidden',
    'ring: predictability',
    'Expected influence',
    '>W<',
    '>Worrying<',
  ])
    expect(read('survey.network.svg')).toContain(text);

  const groups = '--group cohort --correlation-network 0.3 --group-view difference --subtract Office,Remote';
  succeed('estimate', 'survey.csv', '--export', 'figure', ...groups.split(' '));
  expect(read('survey.correlation-difference.svg')).toContain('Office minus Remote');
});

test('the repeat command has the figure flags, but none about groups that are gone', () => {
  const { succeed, read } = workspace();
  const repeated = () => repeatArguments(parseAnalysis(read('survey.mixedgraph.json')))[0].join(' ');
  const drawing =
    '--figure-width 120 --layout circle --min-weight 0.1 --unstable fade --min-inclusion 0.5 --colour-by none ' +
    '--size-by expected-influence --rings --node-size 1.5 --label-size 2 --node-text codes --no-key --standardise ' +
    '--neighbourhood worry';
  const command = `estimate survey.csv --group cohort ${drawing} --group-view difference --subtract Office,Remote`;
  succeed(...command.split(' '), '--save');
  expect(repeated()).toBe(command);
  succeed('estimate', 'survey.mixedgraph.json', '--no-group', '--save');
  expect(repeated()).toBe(`estimate survey.csv ${drawing}`);
});

test('fills the key from a codebook, which may cover other tables too', () => {
  const { run, read, write } = workspace();
  write('codebook.csv', 'Name;Unit;Label;Code\nworry;;Sorgen, häufig;SO\nstress;;Tension;\nheight;cm;Height;\n');
  const { stderr } = run(
    'estimate',
    'survey.csv',
    '--export',
    'figure',
    '--labels',
    'codebook.csv',
    '--label',
    'stress=Strain',
  );
  expect(stderr).toContain('1 name that the data lacks, such as "height"');
  for (const text of ['>SO<', '>Sorgen, häufig<', '>Strain<']) expect(read('survey.network.svg')).toContain(text);
  expect(run('estimate', 'survey.csv', '--labels', 'survey.csv').stderr).toContain('the columns name and label');
});

test('draws a stored analysis anew, and lends its layout to another model', () => {
  const { succeed, read, folder } = workspace();
  succeed('estimate', 'survey.csv', '--save', '--export', 'figure');
  const first = places(read('survey.network.svg'));
  succeed('estimate', 'survey.csv', '--lambda', '0.3', '--export', 'figure');
  expect(places(read('survey.network.svg'))).not.toEqual(first);
  succeed('estimate', 'survey.csv', '--lambda', '0.3', '--export', 'figure', '--layout-from', 'survey.mixedgraph.json');
  expect(places(read('survey.network.svg'))).toEqual(first);

  succeed('show', 'survey.mixedgraph.json', '--neighbourhood', 'worry', '--export', 'figure');
  const around = exportsIn(folder).find((file) => /network-around-\d+-worry/.test(file))!;
  expect(places(read(around)).size).toBeLessThan(first.size / 2);
});

test.each([
  ['--neighbourhood wory', /no variable called "wory"/],
  ['--group-view difference', /needs groups/],
  ['--figure-width 5', /from 50 to 1200/],
  ['--size-by weight', /Choose from none, strength, expected-influence/],
  ['--only netwrk', /no "netwrk" to export\. Choose from network, path/],
])('refuses %s, and writes nothing', (flags, message) => {
  const { run, folder } = workspace();
  const { status, stderr } = run('estimate', 'survey.csv', '--export', 'svg', ...flags.split(' '));
  expect([status, exportsIn(folder)]).toEqual([2, []]);
  expect(stderr).toMatch(message);
});

test('exports only what is named, for every group', () => {
  const { succeed, folder } = workspace();
  succeed('estimate', 'survey.csv', '--group', 'cohort', '--export', 'all', '--only', 'network,partial-matrix,edges');
  expect(exportsIn(folder)).toEqual(
    ['edges.csv', 'network.svg', 'partial-matrix-1.svg', 'partial-matrix-2.svg'].map((name) => `survey.${name}`),
  );
});

test('names the exports of another model, and removes those that are ours and unchanged', () => {
  const { run, succeed, folder, path, write } = workspace();
  succeed(
    'estimate',
    'survey.csv',
    '--group',
    'cohort',
    '--export',
    'all',
    '--only',
    'difference,centrality,path,adjacency,report',
  );
  appendFileSync(path('survey.centrality.svg'), '<!-- mine -->');
  appendFileSync(path('survey.path.csv'), 'mine');
  write('survey.notes.svg', '<svg/>');
  copyFileSync(path('survey.path.svg'), path('survey.2020.path.svg'));
  const before = exportsIn(folder);

  const plain = ['estimate', 'survey.csv', '--export', 'svg,csv'];
  expect(run(...plain, '--only', 'network,nodes').stderr).toMatch(
    /Another model left 5 exports here.*--remove-outdated/,
  );
  expect(exportsIn(folder)).toEqual(expect.arrayContaining(before));
  succeed(...plain, '--only', 'edges', '--remove-outdated');
  expect(exportsIn(folder)).toEqual(
    ['2020.path.svg', 'centrality.svg', 'edges.csv', 'network.svg', 'nodes.csv', 'notes.svg', 'path.csv'].map(
      (name) => `survey.${name}`,
    ),
  );
  expect(run(...plain, '--only', 'edges', '--rings').stderr).not.toContain('Another model');
});
