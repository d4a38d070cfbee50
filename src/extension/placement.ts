// Where the analysis of a table belongs. A name that holds the analysis of other data is passed over.
import { homedir } from 'node:os';
import { Uri, workspace } from 'vscode';
import type { AnalysisDocument } from './analysis-document';
import { ANALYSIS_SUFFIX, stemOf } from '../formats/file-names';
import { folderOf, nameOf, readIfPresent, sameBytes } from './files/uris';
import { newDraft, type Opening, readSaved } from './opening';

export interface Placement {
  readonly uri: Uri;
  /** Absent when the analysis is open already. */
  readonly opening?: Opening;
}

type FindOpen = (uri: Uri) => AnalysisDocument | undefined;

export async function placeFile(data: Uri, findOpen: FindOpen): Promise<Placement> {
  const file = nameOf(data);
  for (let attempt = 1; ; attempt++) {
    const uri = Uri.joinPath(folderOf(data), numbered(stemOf(file), attempt) + ANALYSIS_SUFFIX);
    const placement = await claim(uri, file, undefined, findOpen);
    if (placement) return placement;
  }
}

/** Data with no folder of its own goes, when its analysis is saved, into the workspace or else the home folder. */
export async function placeLoose(name: string, bytes: Uint8Array, findOpen: FindOpen): Promise<Placement> {
  const writable = workspace.workspaceFolders?.find(({ uri }) => workspace.fs.isWritableFileSystem(uri.scheme));
  const folder = writable?.uri ?? Uri.file(homedir());
  for (let attempt = 1; ; attempt++) {
    const stem = numbered(stemOf(name), attempt);
    const file = `${stem}.csv`;
    const copy = await readIfPresent(Uri.joinPath(folder, file));
    if (copy && !sameBytes(copy, bytes)) continue;
    const placement = await claim(
      Uri.joinPath(folder, stem + ANALYSIS_SUFFIX),
      file,
      copy ? undefined : bytes,
      findOpen,
    );
    if (placement) return placement;
  }
}

async function claim(
  uri: Uri,
  file: string,
  loose: Uint8Array | undefined,
  findOpen: FindOpen,
): Promise<Placement | undefined> {
  const open = findOpen(uri);
  // Saving asks before it replaces a file that cannot be read.
  const found = open?.contents() ?? (await readSaved(uri).catch(() => undefined));
  if (!found) return { uri, opening: { draft: newDraft(file, uri), loose } };
  const sameData = found.draft.data.some((data) => data.file === file) && sameBytes(found.loose, loose);
  return sameData ? { uri, opening: open ? undefined : found } : undefined;
}

function numbered(stem: string, attempt: number): string {
  return attempt === 1 ? stem : `${stem}-${attempt}`;
}
