import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Analysis } from '../core/analysis';
import { stemOf } from '../formats/file-names';
import { InputError } from '../table/input-error';
import type { DataSource } from '../workers/engine-types';
import { attempt } from './file-error';
import { tell } from './terminal';

/** What the FILE arguments turned out to be. */
export interface Input {
  readonly sources: readonly DataSource[];
  /** Where results go, and how their names begin. */
  readonly folder: string;
  readonly stem: string;
  readonly saved?: Analysis;
}

export async function openInput(files: readonly string[]): Promise<Input> {
  const place = { folder: dirname(files[0]), stem: stemOf(basename(files[0])) };
  if (!files.some((file) => /\.json$/i.test(file))) return { ...place, sources: files.map((file) => sourceOf(file)) };
  if (files.length > 1) throw new InputError('Give a saved analysis alone: it names its own data.');

  const { readSavedAnalysis } = await import('../formats/analysis-file');
  const { analysis, edited } = readSavedAnalysis(readBytes(files[0]).toString());
  if (edited)
    tell(`warning: ${files[0]} was edited after it was saved. Its settings are used, and none of its results.`);
  return {
    ...place,
    sources: analysis.data.map(({ file }) => sourceOf(join(place.folder, file), 'the analysis’s data file ')),
    saved: edited ? { ...analysis, resampling: {} } : analysis,
  };
}

export function readBytes(path: string): Buffer {
  return attempt(`read ${path}`, () => readFileSync(path));
}

/** A pipe can be read only once, so it is read whole. */
function sourceOf(path: string, role: string = ''): DataSource {
  return attempt(`read ${role}${path}`, () => {
    accessSync(path, constants.R_OK);
    const file = basename(path);
    return statSync(path).isFile() ? { file, path } : { file, bytes: readFileSync(path) };
  });
}
