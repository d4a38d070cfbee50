import { readdirSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { estimate, estimateFile, estimateMatrix, InputError, resample, resampleFile, show } from '../../src';
import { weightOf, workspace } from '../cli/cli';
import r from '../reference/r.json';

const SAVED = 'survey.mixedgraph.json';

test('a file is resampled, saved, run again and shown as on the command line', async () => {
  const { path, estimate: printed, write, read } = workspace();
  const result = await resampleFile(path('survey.csv'), { exclude: ['smoker'], bootstrap: 4, seed: 3, save: true });
  expect(result).toEqual(printed('survey.csv', '--exclude', 'smoker', '--bootstrap', '4', '--seed', '3'));
  expect(await estimateFile(path(SAVED))).toEqual(result);
  expect(await estimateFile(path(SAVED), { gamma: 1 })).toMatchObject({
    excluded: result.excluded,
    options: { gamma: 1 },
  });

  write('survey.csv', read('survey.csv').replace('Office', 'Remote'));
  expect((await estimateFile(path(SAVED))).notes.map(({ code }) => code)).toContain('changed-data');
  rmSync(path('survey.csv'));
  const { methods, ...shown } = await show(path(SAVED), { methods: true, export: ['graphml'] });
  expect(shown).toEqual(result);
  expect(methods).toContain('bootstrap');
  expect(read('survey.graphml')).toContain('<graphml');
});

test('a cancelled rerun leaves the finished bootstrap in the saved file', async () => {
  const { path } = workspace();
  const { bootstrap } = await resampleFile(path('survey.csv'), { bootstrap: 3, save: true });
  expect(bootstrap).toMatchObject({ done: 3 });
  const stop = new AbortController();
  const onProgress = () => stop.abort();
  const { notes } = await resampleFile(path('survey.csv'), {
    bootstrap: 5000,
    save: true,
    onProgress,
    signal: stop.signal,
  });
  expect(notes.at(-1)!.message).toMatch(/stopped after .* The earlier one is kept/);
  expect((await show(path(SAVED))).bootstrap).toEqual(bootstrap);
});

test('an infinite weight forbids its edge, and the saved analysis can be read', async () => {
  const { path } = workspace();
  const edgeWeights = [{ source: 'work_hours', target: 'overload', weight: Infinity }];
  const result = await estimateFile(path('survey.csv'), { edgeWeights, save: true });
  expect(weightOf(result, 'work_hours', 'overload')).toBeUndefined();
  expect(await show(path(SAVED))).toEqual(result);
});

test('exports all kinds, and names its own options when files are in the way', async () => {
  const { path, write, folder } = workspace();
  const only = ['edges', 'network', 'graphml', 'report'];
  await estimateFile(path('survey.csv'), { export: ['all'], only });
  expect(readdirSync(folder)).toEqual(
    expect.arrayContaining(['survey.edges.csv', 'survey.network.svg', 'survey.graphml', 'survey.report.html']),
  );
  const { notes } = await estimateFile(path('survey.csv'), { export: ['graphml'], gamma: 1 });
  expect(notes.find(({ code }) => code === 'outdated')!.message).toContain('{ removeOutdated: true }');
  write('survey.graphml', 'mine');
  await expect(estimateFile(path('survey.csv'), { export: ['graphml'] })).rejects.toThrow('{ force: true }');
});

test.each([
  [{ links: ['wory'] }, /"wory" is not a variable/],
  [{ differences: [['stress', 'wory']] }, /"wory" is not a variable/],
  [{ differences: [['stress']] }, /takes two variables/],
  [{ differences: [['stress', 'stress', 'worry', 'fatigue']] }, /the four of two edges/],
])('%j is refused before anything is resampled or written', async (asked, message) => {
  const { path, folder } = workspace();
  const onProgress = vi.fn();
  const options = { ...asked, bootstrap: 3, save: true, onProgress };
  await expect(resampleFile(path('survey.csv'), options)).rejects.toThrow(message);
  expect(onProgress).not.toHaveBeenCalled();
  expect(readdirSync(folder)).toEqual(['survey.csv']);
});

test.each<[() => unknown, RegExp]>([
  [() => estimate(r.table, { exclude: 'a' as never }), /exclude must be a list of names/],
  [() => estimate(r.table, { choices: [{ name: 'a', order: 'x' as never }] }), /choices\.0\.order is "x"/],
  [() => estimate(r.table, { communities: { one: 'a' as never } }), /communities must be lists/],
  [() => estimate(r.table, { edgeWeights: [null as never] }), /edgeWeights must be/],
  [() => estimate(r.table, null as never), /must be an object/],
  [() => estimate(r.table, { bootstrap: 5 } as never), /does not take the option bootstrap/],
  [() => estimateMatrix(r.covariance, {} as never), /number of rows/],
  [() => resample(r.table, { bootstrap: 2, onProgress: 1 as never }), /onProgress must be a function/],
  [() => estimateFile(7 as never), /path must be a string/],
  [() => show('a.mixedgraph.json', { gamma: 1 } as never), /estimates nothing/],
])('a misshapen call %# is refused by name', async (call, message) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect((error as Error).message).toMatch(message);
});
