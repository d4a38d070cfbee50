// Writing for the command line and the library, which cannot ask before they replace a file.
import { dirname, join, resolve } from 'node:path';
import type { Analysis } from '../../core/analysis';
import { withEarlier } from '../../core/resampling/held';
import { ANALYSIS_SUFFIX } from '../../formats/file-names';
import { sha256, stampOf } from '../../formats/marks';
import { answersTo, type OutputKind } from '../../formats/outputs';
import { InputError } from '../../table/input-error';
import { counted, listed } from '../../wording';
import type { Caller, ExportOptions } from '../finishing';
import type { Input } from '../input';
import { exportable, writesOf } from './contents';
import { type Folder, localFolder } from './folder';
import { outdatedExports } from './outdated';
import { foreignAmong, readable } from './ownership';
import { planWrites } from './plan';

export interface PendingWrite {
  /** The analysis that is written: with the resampling results of the file that it replaces. */
  readonly analysis: Analysis;
  /** Gives a line on each file. */
  commit(): Promise<string[]>;
}

/** Refuses, or gives the write to commit. */
export async function prepareWrite(
  input: Input,
  made: Analysis,
  kinds: readonly OutputKind[],
  { force, only, removeOutdated }: ExportOptions,
  { warn, spell }: Caller,
): Promise<PendingWrite> {
  const folder = folderOf(input, kinds);
  const analysisFile = input.stem + ANALYSIS_SUFFIX;
  await folder.prepare([]);
  const { analysis, known } = kinds.includes('save')
    ? continued(made, input, await folder.read(analysisFile))
    : { analysis: made, known: [] };
  const writes = await writesOf(kinds, analysis, input.stem, { only });
  const outdated = (await outdatedExports(folder, input.stem, stampOf(analysis))).filter(
    (file) => !writes.files.some((written) => written.file === file),
  );
  const destination = { folder, analysisFile, data: analysis.data, known, foreignAmong };
  const { changes, foreign } = await planWrites(removeOutdated ? { ...writes, outdated } : writes, destination);
  if (foreign.length && !force) {
    const it = foreign.length > 1 ? 'them' : 'it';
    const paths = listed(foreign.map((file) => join(input.folder, file)));
    throw new InputError(
      `Nothing was written: ${paths} may hold other work. Move ${it}, or replace ${it} with ${spell('force')}.`,
    );
  }
  return {
    analysis,
    async commit() {
      // Only now, after any resampling, is it known what there is to export.
      const unknown = only && (await unknownNames(only, kinds, analysis));
      if (unknown && !writes.files.length) throw new InputError(unknown);
      if (unknown) warn('not-exported', unknown);
      await folder.apply(changes);
      if (outdated.length && !removeOutdated) warn('outdated', outdatedText(outdated, spell('removeOutdated')));
      const shown = changes.filter(({ file }) => !file.endsWith('.sha256'));
      return shown.map(({ file, bytes }) => `${bytes ? 'wrote' : 'removed'} ${join(input.folder, file)}`);
    },
  };
}

async function unknownNames(
  only: readonly string[],
  kinds: readonly OutputKind[],
  analysis: Analysis,
): Promise<string | undefined> {
  const offers = await Promise.all(
    kinds.filter((kind) => kind !== 'save').map((kind) => exportable(kind, analysis, '')),
  );
  const names = [...new Set(offers.flat().map(({ name }) => name))];
  const unknown = only.filter((asked) => !names.some((name) => answersTo(name, asked)));
  return unknown.length
    ? `There is no ${unknown.map((name) => `"${name}"`).join(' or ')} to export. Choose from ${names.join(', ')}.`
    : undefined;
}

function outdatedText(files: readonly string[], option: string): string {
  const named = listed(files.length > 4 ? [...files.slice(0, 3), `${files.length - 3} more`] : files);
  return `Another model left ${counted(files.length, 'export')} here: ${named}. ${option} removes such files.`;
}

function folderOf({ folder, sources }: Input, kinds: readonly OutputKind[]): Folder {
  const paths = sources.flatMap((source) => ('path' in source ? source.path : []));
  if (paths.length < sources.length)
    throw new InputError('Results go beside the data, so it must be a file, not a pipe.');
  if (kinds.includes('save') && paths.some((path) => resolve(dirname(path)) !== resolve(folder))) {
    throw new InputError('To save the analysis, put all of its matrix files in one folder.');
  }
  return localFolder(folder, paths);
}

/**
 * The analysis in the way is replaced freely if this run started from it, or if it is of the same data file and was not
 * laid out in the editor. Either way its resampling results stay.
 */
function continued(
  analysis: Analysis,
  { savedHash }: Input,
  existing: Uint8Array | undefined,
): { analysis: Analysis; known: string[] } {
  const hash = existing && sha256(existing);
  if (!hash || hash === savedHash) return { analysis, known: hash ? [hash] : [] };
  const saved = readable(existing);
  if (!saved || saved.edited) return { analysis, known: [] };
  const { data, view, resampling } = saved.analysis;
  const isSameFile = data[0].file === analysis.data[0].file;
  if (!isSameFile && data[0].fingerprint !== analysis.data[0].fingerprint) return { analysis, known: [] };
  return {
    analysis: { ...analysis, resampling: withEarlier(analysis, resampling) },
    known: isSameFile && !view.positions.length && !savedHash ? [hash] : [],
  };
}
