import { chmodSync, copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeTogether } from '../../src/cli/write-together';
import { parseAnalysis, serializeAnalysis } from '../../src/formats/analysis-file';
import { workspace } from './cli';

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

  test('leaves earlier results whole when a write fails', async () => {
    const { write, read, folder } = workspace();
    write('first.csv', 'old');
    const outputs = ['first.csv', `${'x'.repeat(300)}.csv`].map((file) => ({ file, content: 'new' }));
    await expect(writeTogether(outputs, folder)).rejects.toThrow(/Cannot write/);
    expect(read('first.csv')).toBe('old');
    expect(readdirSync(folder)).toEqual(['first.csv', 'survey.csv']);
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

describe('a saved analysis', () => {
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
