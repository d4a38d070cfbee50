import { CancellationError, Uri, window } from 'vscode';
import type { DataFile } from '../../core/analysis';
import { isAnalysisName, isSameName } from '../../formats/file-names';
import { sha256 } from '../../formats/marks';
import { messageOf } from '../message-of';
import { fileJob } from './file-job';
import { folderOf, nameOf, readIfPresent, sameBytes } from './uris';
import { type FileContent, writeTogether } from './write-together';

export interface Destination {
  /** The analysis file, which need not exist. The files go beside it. */
  readonly uri: Uri;
  /** The hash of the analysis file that may be replaced without asking. */
  readonly knownHash: string | undefined;
  readonly data: readonly DataFile[];
}

/** Writes results, after asking about any file that holds someone's work. Declining is a CancellationError. */
export async function publish(files: readonly FileContent[], destination: Destination): Promise<void> {
  const folder = folderOf(destination.uri);
  try {
    const found = await Promise.all(
      files.map(async ({ file }) => ({ file, bytes: await readIfPresent(Uri.joinPath(folder, file)) })),
    );
    const existing = found.filter((content): content is FileContent => content.bytes !== undefined);
    const differing = existing.filter(
      ({ file, bytes }) => !sameBytes(bytes, files.find((next) => next.file === file)?.bytes),
    );
    const clash = differing.find(({ file }) => destination.data.some((data) => isSameName(data.file, file)));
    if (clash) throw new Error(`${clash.file} is the data. Save the analysis under another name.`);
    await confirmReplacing(await foreignAmong(differing, destination));
    await writeTogether(folder, files, existing);
  } catch (error) {
    if (error instanceof CancellationError) throw error;
    throw new Error(`Nothing was written to ${nameOf(folder)}: ${messageOf(error)}`, { cause: error });
  }
}

/** An analysis file counts as foreign, even one of ours, unless it is the one that this editor opened or saved. */
async function foreignAmong(existing: readonly FileContent[], { uri, knownHash }: Destination): Promise<string[]> {
  const unseen = existing.filter(({ file, bytes }) => isAnalysisName(file) && sha256(bytes) !== knownHash);
  const others = existing.filter(({ file }) => !isAnalysisName(file));
  const foreign = others.length ? await fileJob('foreign', others, await readIfPresent(uri)) : [];
  return [...unseen.map(({ file }) => file), ...foreign];
}

async function confirmReplacing(files: readonly string[]): Promise<void> {
  if (files.length === 0) return;
  const detail = `${files.length === 1 ? 'It was' : 'They were'} not written from this analysis, or changed since.`;
  const answer = await window.showWarningMessage(`Replace ${files.join(', ')}?`, { modal: true, detail }, 'Replace');
  if (!answer) throw new CancellationError();
}
