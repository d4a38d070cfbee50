import { randomUUID } from 'node:crypto';
import { access, constants, rename, rm, stat, writeFile } from 'node:fs/promises';
import { Uri, workspace } from 'vscode';
import { readIfPresent, sameBytes } from './uris';

export interface FileContent {
  readonly file: string;
  readonly bytes: Uint8Array;
}

/** Writes all of the files or, as far as the file system allows, none: what they replaced is put back. */
export async function writeTogether(
  folder: Uri,
  files: readonly FileContent[],
  replaced: readonly FileContent[] = [],
): Promise<void> {
  const touched: string[] = [];
  try {
    await write(folder, files, touched);
  } catch (error) {
    const putBack = async (file: string): Promise<void> => {
      const earlier = replaced.find((content) => content.file === file);
      const uri = Uri.joinPath(folder, file);
      if (!earlier) await workspace.fs.delete(uri);
      else if (!sameBytes(earlier.bytes, await readIfPresent(uri))) await write(folder, [earlier], []);
    };
    await Promise.allSettled(touched.map(putBack));
    throw error;
  }
}

/** `workspace.fs.rename` deletes its target first, which is not atomic, so local files go through Node. */
async function write(folder: Uri, files: readonly FileContent[], touched: string[]): Promise<void> {
  if (folder.scheme !== 'file') {
    for (const { file, bytes } of files) {
      touched.push(file);
      await workspace.fs.writeFile(Uri.joinPath(folder, file), bytes);
    }
    return;
  }
  const staged = files.map(() => Uri.joinPath(folder, `.mixed-graph-${randomUUID()}.tmp`).fsPath);
  try {
    for (const [index, { file, bytes }] of files.entries()) {
      await writeFile(staged[index], bytes, { flush: true, mode: await modeOf(Uri.joinPath(folder, file).fsPath) });
    }
    for (const [index, { file }] of files.entries()) {
      await rename(staged[index], Uri.joinPath(folder, file).fsPath);
      touched.push(file);
    }
  } finally {
    await Promise.allSettled(staged.map((path) => rm(path)));
  }
}

/** Renaming over a file ignores its permissions, so here a read-only one is refused and a private one stays private. */
async function modeOf(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (stats) await access(path, constants.W_OK);
  return stats?.mode;
}
