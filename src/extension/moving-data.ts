// An analysis refers only to files beside it, so data from elsewhere is copied there, and never without asking.
import { CancellationError, Uri, window, workspace } from 'vscode';
import type { DataFile } from '../core/analysis';
import { stemOf } from '../formats/file-names';
import { listed } from '../wording';
import type { DataSource } from '../workers/engine-types';
import { fingerprintOf } from '../workers/fingerprint';
import type { DataFiles } from './data-files';
import { folderOf, isPresent, nameOf, numbered, sameUri, sourceAt } from './files/uris';
import type { Session } from './session/session';

const COPY = 'Copy the data';
const WHY = 'An analysis can be changed or run again only with its data beside it.';

/** Lets the user pick the file of each part of the data that is missing, or of all if none is. */
export async function locateData(uri: Uri, session: Session): Promise<void> {
  const folder = folderOf(uri);
  const files = session.store.state.data.map(({ file }) => file);
  const present = await Promise.all(files.map((file) => isPresent(Uri.joinPath(folder, file))));
  for (const [at, file] of files.entries()) {
    if (present[at] && present.includes(false)) continue;
    const [picked] = (await window.showOpenDialog({ title: `Locate ${file}`, defaultUri: folder })) ?? [];
    if (!picked) return;
    if (sameUri(folderOf(picked), folder)) files[at] = nameOf(picked);
    else {
      await ask(`Copy ${nameOf(picked)} beside the analysis?`, COPY);
      files[at] = await copyInto(folder, await sourceAt(picked));
    }
  }
  session.relink(files);
  if (session.store.state.status.kind === 'failed') await session.rerun();
}

/** The data as an analysis that is saved in another folder names it. */
export async function dataIn(folder: Uri, data: readonly DataFile[], files: DataFiles): Promise<readonly DataFile[]> {
  const sources = await files.sources(data).catch(() => undefined);
  const isThere = await Promise.all(data.map(({ file, fingerprint }) => holds(folder, file, fingerprint)));
  if (!sources || isThere.every(Boolean)) return data;
  const question = `Copy ${listed(data.map(({ file }) => file))} to ${nameOf(folder)} as well?`;
  if (!files.unsavedData && (await ask(question, COPY, 'Save without it')) !== COPY) return data;
  const copies: DataFile[] = [];
  for (const [at, one] of data.entries()) {
    copies.push(isThere[at] ? one : { ...one, file: await copyInto(folder, sources[at]) });
  }
  return copies;
}

/** Gives the copy's name. A name that other data has is passed over. */
async function copyInto(folder: Uri, source: DataSource): Promise<string> {
  const stem = stemOf(source.file);
  const fingerprint = await fingerprintOf(source);
  for (let attempt = 1; ; attempt++) {
    const file = numbered(stem, attempt) + source.file.slice(stem.length);
    const target = Uri.joinPath(folder, file);
    if (await holds(folder, file, fingerprint)) return file;
    if (await isPresent(target)) continue;
    await ('path' in source
      ? workspace.fs.copy(Uri.file(source.path), target)
      : workspace.fs.writeFile(target, source.bytes));
    return file;
  }
}

export async function holds(folder: Uri, file: string, fingerprint: string): Promise<boolean> {
  const found = await sourceAt(Uri.joinPath(folder, file))
    .then(fingerprintOf)
    .catch(() => undefined);
  return found === fingerprint;
}

async function ask(question: string, ...answers: string[]): Promise<string> {
  const answer = await window.showWarningMessage(question, { modal: true, detail: WHY }, ...answers);
  if (!answer) throw new CancellationError();
  return answer;
}
