import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import type { Result } from '../../src/formats/result';

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const CLI = inProject('dist/cli.js');

/** A folder for one test, with the sample in it as survey.csv, and the built command to run there. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'mixed-graph é '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (file: string) => join(folder, file);
  copyFileSync(inProject('media/sample-survey.csv'), path('survey.csv'));

  const run = (...words: string[]) =>
    spawnSync(process.execPath, [CLI, ...words], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const succeed = (...words: string[]) => {
    const { status, stdout, stderr } = run(...words);
    expect(status, `${words.join(' ')}\n${stderr}`).toBe(0);
    return stdout;
  };
  return {
    folder,
    path,
    run,
    succeed,
    estimate: (...words: string[]): Result => JSON.parse(succeed('estimate', ...words, '--json')),
    read: (file: string) => readFileSync(path(file), 'utf8'),
    write: (file: string, content: string) => writeFileSync(path(file), content),
  };
}

export function weightOf({ edges }: Pick<Result, 'edges'>, ...names: string[]) {
  return edges.find(({ source, target }) => names.includes(source) && names.includes(target))?.weight;
}
