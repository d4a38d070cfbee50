import { chmodSync, copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseAnalysis, serializeAnalysis } from '../../src/formats/analysis-file';
import { inProject, workspace } from './cli';

const SAVED = 'survey.mixedgraph.json';
const refusal = (message: RegExp) => ({ status: 2, stderr: expect.stringMatching(message) });

describe('writing', () => {
  test('replaces its own files without asking', () => {
    const { succeed, read, folder } = workspace();
    succeed('estimate', 'survey.csv', '--save', '--export', 'all');
    const [files, edges] = [readdirSync(folder), read('survey.edges.csv')];
    expect(files).toEqual(
      expect.arrayContaining([SAVED, 'survey.network.svg', 'survey.graphml', 'survey.report.html']),
    );
    succeed('estimate', 'survey.csv', '--save', '--export', 'all', '--score', 'penalized');
    expect(readdirSync(folder)).toEqual(files);
    expect(read('survey.edges.csv')).not.toBe(edges);
  });

  test('writes nothing over an edited file unless forced', () => {
    const { run, succeed, read, write } = workspace();
    succeed('estimate', 'survey.csv', '--save');
    const [saved, mine] = [read(SAVED), `${read('survey.nodes.csv')}my row\n`];
    write('survey.nodes.csv', mine);
    expect(run('estimate', 'survey.csv', '--save', '--gamma', '1')).toMatchObject(
      refusal(/survey\.nodes\.csv.*--force/),
    );
    expect([read(SAVED), read('survey.nodes.csv')]).toEqual([saved, mine]);
    succeed('estimate', 'survey.csv', '--save', '--force');
    expect(read('survey.nodes.csv')).not.toContain('my row');
  });

  test('exports tables again without a saved analysis, until one is edited', () => {
    const { run, succeed, read, write } = workspace();
    for (const flags of [[], ['--group', 'cohort'], ['--score', 'penalized']]) {
      succeed('estimate', 'survey.csv', '--export', 'csv', ...flags);
    }
    write('survey.path.csv', read('survey.path.csv').replace('lambda', 'penalty'));
    expect(run('estimate', 'survey.csv', '--export', 'csv')).toMatchObject(refusal(/written: survey\.path\.csv may/));
  });

  test('replaces an analysis laid out in the editor only when run from it', () => {
    const { run, succeed, read, write } = workspace();
    succeed('estimate', 'survey.csv', '--save');
    const analysis = parseAnalysis(read(SAVED));
    const positions = [{ name: 'stress', x: 1, y: 2, pinned: true }];
    write(SAVED, serializeAnalysis({ ...analysis, view: { ...analysis.view, positions } }));
    expect(run('estimate', 'survey.csv', '--save')).toMatchObject(refusal(/survey\.mixedgraph\.json/));
    succeed('estimate', SAVED, '--save', '--gamma', '1');
    expect(parseAnalysis(read(SAVED)).view.positions).toEqual(positions);
  });

  test('leaves the analysis of another file with the same stem', () => {
    const { run, succeed, path } = workspace();
    succeed('estimate', 'survey.csv', '--save');
    copyFileSync(path('survey.csv'), path('survey.txt'));
    expect(run('estimate', 'survey.txt', '--save')).toMatchObject(refusal(/survey\.mixedgraph\.json/));
  });

  test('refuses a folder in a file’s place before it writes', () => {
    const { run, path, folder } = workspace();
    mkdirSync(path('survey.nodes.csv'));
    expect(run('estimate', 'survey.csv', '--save', '--force')).toMatchObject(refusal(/not a file/));
    expect(readdirSync(folder)).toEqual(['survey.csv', 'survey.nodes.csv']);
  });
});

describe.skipIf(process.platform === 'win32')('permissions and links', () => {
  test('not even --force replaces the data behind a link', () => {
    const { run, path } = workspace();
    renameSync(path('survey.csv'), path('survey.edges.csv'));
    symlinkSync('survey.edges.csv', path('survey.csv'));
    expect(run('estimate', 'survey.csv', '--save', '--force')).toMatchObject(refusal(/it is the data file/));
  });

  test('a private file stays private', () => {
    const { succeed, path } = workspace();
    succeed('estimate', 'survey.csv', '--save');
    chmodSync(path(SAVED), 0o600);
    succeed('estimate', 'survey.csv', '--save', '--gamma', '1');
    expect(statSync(path(SAVED)).mode & 0o777).toBe(0o600);
  });

  test.skipIf(process.getuid?.() === 0)('a read-only folder is a plain refusal', () => {
    const { run, folder } = workspace();
    chmodSync(folder, 0o555);
    const outcome = run('estimate', 'survey.csv', '--save');
    chmodSync(folder, 0o755);
    expect(outcome).toMatchObject(refusal(/Cannot write in .*permission denied/));
  });
});

describe('finished resamplings', () => {
  const held = (text: string) => parseAnalysis(text).resampling;

  test('outlive a plain --save, and one of another model', () => {
    const { estimate, read } = workspace();
    const { bootstrap } = estimate('survey.csv', '--bootstrap', '6', '--save');
    expect(estimate('survey.csv', '--save').bootstrap).toEqual(bootstrap);
    expect(estimate('survey.csv', '--save', '--gamma', '1').bootstrap).toBeUndefined();
    expect(held(read(SAVED)).bootstrap!.done).toBe(6);
    expect(estimate('survey.csv', '--save').bootstrap).toEqual(bootstrap);
    expect(estimate('survey.csv', '--save', '--bootstrap', '4').bootstrap!.done).toBe(4);
  });

  test('of two pairs of groups are both kept, reported and repeated', () => {
    const { estimate, succeed, read, write } = workspace();
    let remote = 0;
    write(
      'survey.csv',
      read('survey.csv').replaceAll('Remote', (name) => (remote++ % 2 ? name : 'Hybrid')),
    );
    const model = ['--columns', 'stress,worry,fatigue', '--group', 'cohort', '--compare', '5', '--save'];
    const pairs = ['Office,Remote', 'Office,Hybrid'];
    for (const pair of pairs) estimate('survey.csv', ...model, '--compare-groups', pair);
    const { comparison, comparisons } = JSON.parse(succeed('show', SAVED, '--json', '--export', 'csv'));
    expect([comparison, ...comparisons].map(({ groups }) => groups.join())).toEqual([pairs[1], ...pairs]);
    for (const pair of pairs) {
      expect(read('survey.comparison-tests.csv')).toContain(pair);
      expect(succeed('show', SAVED, '--methods')).toContain(`--compare-groups "${pair}"`);
    }
  });
});

describe('show', () => {
  test('gives and exports the stored result, with no data', () => {
    const { estimate, succeed, path, read, run } = workspace();
    const result = estimate('survey.csv', '--bootstrap', '5', '--differ', 'stress,worry', '--save');
    const saved = read(SAVED);
    expect(run('show', 'survey.csv')).toMatchObject(refusal(/not a saved analysis/));
    rmSync(path('survey.csv'));
    expect(JSON.parse(succeed('show', SAVED, '--json', '--differ', 'stress,worry'))).toEqual(result);
    expect(succeed('show', SAVED, '--methods', '--export', 'csv,svg')).toContain('References');
    expect(read('survey.bootstrap.csv')).toContain('inclusion');
    expect(read(SAVED)).toBe(saved);
  });

  test('writes nothing when a name is misspelt', () => {
    const { succeed, run, folder } = workspace();
    succeed('estimate', 'survey.csv', '--save');
    expect(run('show', SAVED, '--links', 'wory', '--export', 'graphml')).toMatchObject(refusal(/"wory"/));
    expect(readdirSync(folder)).not.toContain('survey.graphml');
  });

  test('repeats a difference test in its command', () => {
    const { succeed } = workspace();
    const text = succeed('estimate', 'survey.csv', '--bootstrap', '3', '--differ', 'stress,worry', '--methods');
    expect(text).toContain('--bootstrap 3 --differ "stress,worry" --seed 1');
  });

  test('and estimate say that the calibrated score of release 0.1.0 has been corrected', () => {
    const { run, path } = workspace();
    copyFileSync(inProject('test/formats/saved/survey.csv'), path('survey.csv'));
    copyFileSync(inProject('test/formats/saved/version-1-calibrated.mixedgraph.json'), path(SAVED));
    const [shown, again] = ['show', 'estimate'].map((command) => run(command, SAVED, '--json'));
    for (const { stderr } of [shown, again]) expect(stderr).toMatch(/has (since )?been corrected/);
    expect([shown, again].map(({ stdout }) => JSON.parse(stdout).bootstrap?.done)).toEqual([10, undefined]);
  });
});

describe('a saved analysis', () => {
  test('finds its data under another name', () => {
    const { estimate, run, path, read, write } = workspace();
    const first = estimate('survey.csv', '--bootstrap', '3', '--save');
    write('other.csv', read('survey.csv').replace('Office', 'Remote'));
    renameSync(path('survey.csv'), path('wave 1.csv'));
    const { stdout, stderr } = run('estimate', SAVED, '--json', '--save');
    expect(stderr).toContain('wave 1.csv has the same contents');
    expect(JSON.parse(stdout)).toEqual(first);
    expect(parseAnalysis(read(SAVED)).data[0].file).toBe('wave 1.csv');
  });

  test('runs again from a moved folder, and flags override it', () => {
    const { estimate, path } = workspace();
    const first = estimate(
      'survey.csv',
      '--exclude',
      'smoker',
      '--gamma',
      '0.5',
      '--bootstrap',
      '5',
      '--point',
      '4',
      '--save',
    );
    mkdirSync(path('moved'));
    for (const file of ['survey.csv', SAVED]) renameSync(path(file), path(`moved/${file}`));
    expect(estimate(`moved/${SAVED}`)).toEqual(first);

    const changed = estimate(`moved/${SAVED}`, '--exclude', 'cohort');
    expect(changed.excluded.map(({ name }) => name)).toEqual(['id', 'cohort', 'smoker']);
    expect(changed).toMatchObject({ options: { gamma: 0.5 }, selected: changed.best });
    expect(changed.bootstrap).toBeUndefined();
  });

  test('says when its data has changed or gone, or it was edited or cut', () => {
    const { run, succeed, read, write, path } = workspace();
    succeed('estimate', 'survey.csv', '--save');
    const saved = read(SAVED);
    write('survey.csv', read('survey.csv').replace('Office', 'Remote'));
    expect(run('estimate', SAVED)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('survey.csv has changed'),
    });
    write(SAVED, saved.replaceAll(/"gamma": ?0\.1/g, '"gamma":0.7'));
    expect(run('estimate', SAVED)).toMatchObject({
      stdout: expect.stringContaining('γ = 0.7'),
      stderr: expect.stringContaining('was edited'),
    });
    rmSync(path('survey.csv'));
    expect(run('estimate', SAVED)).toMatchObject(refusal(/data file survey\.csv: no such file/));
    write(SAVED, saved.slice(0, 500));
    expect(run('estimate', SAVED)).toMatchObject(refusal(/cut short/));
  });
});
