import { Uri, workspace } from 'vscode';
import { replaceFiles } from '../../formats/replace-files';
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
  const contents = files.map(({ file, bytes }) => ({ file, content: bytes }));
  await replaceFiles(folder.fsPath, contents, (file) => touched.push(file));
}
