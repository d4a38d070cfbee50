import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { parseAnalysis } from '../../src/formats/analysis-file';
import { repeatArguments } from '../../src/formats/command';
import { seededRandom } from '../../src/numerics/random';
import { CLI, weightOf, workspace } from './cli';

const namesOf = ({ variables }: { variables: readonly { name: string }[] }) => variables.map(({ name }) => name);

test('finds the sample’s strong edges and writes nothing', () => {
  const { estimate, succeed, folder } = workspace();
  const result = estimate('survey.csv');
  expect(weightOf(result, 'work_hours', 'overload')).toBeGreaterThan(0.3);
  expect(weightOf(result, 'active_days', 'resting_pulse')).toBeLessThan(-0.3);
  expect(result.excluded.map(({ name }) => name)).toEqual(['id']);
  expect(succeed('estimate', 'survey.csv')).toMatch(
    new RegExp(`${result.edges.length} edges at λ.*smoker: No < Yes`, 's'),
  );
  expect(readdirSync(folder)).toEqual(['survey.csv']);
});

test('a flag overrides the preset', () => {
  const { options } = workspace().estimate('survey.csv', '--gamma', '0', '--preset', 'qgraph', '--weight-by-overlap');
  expect(options).toMatchObject({ gamma: 0, score: 'penalized', levelThreshold: 8, weightByOverlap: true });
});

test('column flags reach the model', () => {
  const { estimate } = workspace();
  const columns = ['survey.csv', '--columns', 'smoker, stress', '--columns', 'resting_pulse'];
  const before = estimate(...columns);
  const after = estimate(...columns, '--order', 'smoker=Yes,No', '--continuous', 'stress');
  expect(namesOf(before)).toEqual(['stress', 'resting_pulse', 'smoker']);
  expect([before, after].map(({ variables }) => variables[0].kind)).toEqual(['ordinal', 'continuous']);
  expect(weightOf(after, 'smoker', 'resting_pulse')).toBeCloseTo(-weightOf(before, 'smoker', 'resting_pulse')!, 2);
});

test('missing codes add up, and a column’s own replace those for all', () => {
  const { succeed, read } = workspace();
  const flags = ['happiness=10', '98', 'happiness=9', '99'].flatMap((codes) => ['--missing-codes', codes]);
  succeed('estimate', 'survey.csv', ...flags, '--save');
  const { columns } = parseAnalysis(read('survey.mixedgraph.json')).settings.table;
  expect(Object.fromEntries(columns.map(({ name, missing }) => [name, missing]))).toMatchObject({
    happiness: ['10', '9'],
    stress: ['98', '99'],
  });
});

test('keeps and forbids edges', () => {
  const result = workspace().estimate('survey.csv', '--keep', 'smoker,support', '--forbid', 'overload,work_hours');
  expect(weightOf(result, 'smoker', 'support')).toBeDefined();
  expect(weightOf(result, 'work_hours', 'overload')).toBeUndefined();
});

test('says when a kept edge’s column is left out', () => {
  expect(workspace().run('estimate', 'survey.csv', '--keep', 'id,stress').stderr).toContain('id is not in the network');
});

test('reaches a point past the early stop', () => {
  expect(workspace().estimate('survey.csv', '--point', '49')).toMatchObject({
    selected: 49,
    options: { fullPath: true },
  });
});

describe('awkward names', () => {
  function awkward() {
    const space = workspace();
    const header = ['"Age, in years"', '"Rate (1=low)"', '"say ""hi"""', '__proto__', '\u001b[2J\u009bx', '=1+1'];
    const renamed = space
      .read('survey.csv')
      .replace('work_hours,overload,autonomy,stress,worry,low_mood', header.join());
    space.write('survey.csv', renamed);
    return space;
  }

  test('can be given whole or quoted', () => {
    const result = awkward().estimate(
      ...['survey.csv', '--columns', 'Age, in years', '--columns', '"say ""hi""",__proto__,Rate (1=low)'],
      ...['--indicator', 'Rate (1=low)=Agree'],
    );
    expect(namesOf(result)).toEqual(['Age, in years', 'Rate (1=low): Agree', 'say "hi"', '__proto__']);
    expect(result.variables[1].levels).toHaveLength(2);
  });

  test('take one indicator each', () => {
    const flags = ['Agree', 'Disagree'].flatMap((level) => ['--indicator', `Rate (1=low)=${level}`]);
    expect(awkward().run('estimate', 'survey.csv', ...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('one level only'),
    });
  });

  test('never bring a control character to the terminal', () => {
    const { run } = awkward();
    for (const flags of [['--top', '50'], ['--json'], ['--exclude', 'nothing'], ['--\u001b[2J']]) {
      const { stdout, stderr } = run('estimate', 'survey.csv', ...flags);
      expect(stdout + stderr).toContain('[2J');
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
    }
  });

  test('the repeat command repeats the analysis', () => {
    const { estimate, read } = awkward();
    const first = estimate(
      ...['survey.csv', '--save', '--preset', 'humlpy', '--lambdas', '8', '--group', 'cohort', '--separator', ','],
      ...['--exclude', 'Age, in years', '--continuous', '__proto__', '--indicator', 'Rate (1=low)=Agree'],
      ...['--order', 'smoker=Yes,No', '--missing-codes', 'happiness=10', '--missing-codes', 'fatigue='],
      ...['--keep', '=1+1,smoker', '--forbid', 'support,loneliness', '--edge-weight', '"say ""hi""",fatigue,0.25'],
      ...['--community', '"a=b"==1+1,fatigue', '--correlation-network', '0.4', '--point', '3'],
      ...['--bootstrap', '4', '--compare', '4', '--compare-groups', 'Remote,Office', '--seed', '5'],
    );
    const [[, ...words]] = repeatArguments(parseAnalysis(read('survey.mixedgraph.json')));
    expect(estimate(...words)).toEqual(first);
    expect(estimate('survey.mixedgraph.json')).toEqual(first);
  });
});

test.each([
  ['estimate absent.csv', /Cannot read absent\.csv: no such file/],
  ['estimate .', /Cannot read \./],
  ['estimate survey.csv survey.csv', /--matrix-rows/],
  ['estimate survey.csv --matrix-rows 50,60', /one number for each file/],
  ['estimate survey.csv --gama 1', /unknown option.*--gamma/],
  ['estimate survey.csv --gamma 0,5', /--gamma.*from 0 to 2/],
  ['estimate survey.csv --lambdas none', /--lambdas.*whole number/],
  ['estimate survey.csv --penalty ridge', /--penalty.*mcp/],
  ['estimate survey.csv --bootstrap 1e9', /--bootstrap.*1 to 10000/],
  ['estimate survey.csv --export png', /from the editor/],
  ['estimate survey.csv --exclude Stress', /Did you mean "stress"/],
  ['estimate survey.csv --keep stress', /two different columns/],
  ['estimate survey.csv --keep stress,worry --forbid worry,stress', /two different weights/],
  ['estimate survey.csv --order worry', /then "="/],
  ['estimate survey.csv --point 50', /0 to 49/],
  ['estimate survey.csv --compare 10', /needs groups/],
  ['estimate survey.csv --differ stress,worry', /needs a bootstrap/],
  ['estimate survey.csv --point last', /--point.*or "best"/],
  ['estimate survey.csv --subtract a,b', /--subtract needs groups/],
  ['estimate survey.csv --compare 10 --compare-groups a,b', /--compare-groups needs groups/],
  ['estimate survey.csv --cluster=', /--cluster: there is no column called ""/],
  ['estimate survey.csv --neighbourhood=', /--neighbourhood: there is no variable called ""/],
  ['estimate survey.csv --export svg --only=', /at least one export/],
  ['pair survey.csv stress stress', /two different/],
  ['pair survey.csv stress', /missing required argument/],
])('%s is refused in one line', (command, message) => {
  const { status, stdout, stderr } = workspace().run(...command.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.split('\n').filter((line) => line && !line.startsWith('note:'))).toEqual([
    expect.stringMatching(message),
  ]);
});

test('asks for a matrix’s rows', () => {
  const { run, succeed } = workspace();
  succeed('estimate', 'survey.csv', '--export', 'csv');
  expect(run('estimate', 'survey.correlation.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--matrix-rows'),
  });
});

describe('a pipe', () => {
  function startWide() {
    const { write, folder } = workspace();
    const random = seededRandom(1);
    const rows = Array.from({ length: 200 }, (_, row) =>
      Array.from({ length: 150 }, (_, at) => (row ? random() : `v${at}`)),
    );
    write('wide.csv', rows.join('\n'));
    return spawn(process.execPath, [CLI, 'estimate', 'wide.csv', '--lambda', '0.3', '--json', '--matrices'], {
      cwd: folder,
    });
  }

  test('gets all of a large result', async () => {
    expect(JSON.parse(await text(startWide().stdout)).correlation).toHaveLength(150);
  });

  test('may close early', async () => {
    const child = startWide();
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect(status).toBe(0);
    expect(stderr).not.toMatch(/EPIPE|error/i);
  });
});

// Windows has no way to send Ctrl-C to one child.
test.skipIf(process.platform === 'win32')('Ctrl-C keeps the resamples that are done', async () => {
  const { folder, read } = workspace();
  const flags = [
    '--bootstrap',
    '10000',
    '--stability',
    '10',
    '--lambdas',
    '500',
    '--full-path',
    '--threads',
    '1',
    '--save',
    '--json',
  ];
  const child = spawn(process.execPath, [CLI, 'estimate', 'survey.csv', ...flags], { cwd: folder });
  child.stderr.on('data', (chunk) => /Bootstrap: [1-9]/.test(chunk) && child.kill('SIGINT'));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  const { bootstrap, stability, edges } = JSON.parse(stdout);
  expect({ status, stability }).toEqual({ status: 0, stability: undefined });
  expect(bootstrap.done).toSatisfy((done) => done > 0 && done < 10000);
  expect(edges[0]).toHaveProperty('inclusion');
  expect(parseAnalysis(read('survey.mixedgraph.json')).resampling.bootstrap!.done).toBe(bootstrap.done);
});
