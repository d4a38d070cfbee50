import { posix } from 'node:path';
import { FileSystemError, Uri, workspace } from 'vscode';

export function nameOf(uri: Uri): string {
  return posix.basename(uri.path);
}

export function folderOf(uri: Uri): Uri {
  return Uri.joinPath(uri, '..');
}

export async function readIfPresent(uri: Uri): Promise<Uint8Array | undefined> {
  try {
    return await workspace.fs.readFile(uri);
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

export function sameBytes(first: Uint8Array | undefined, second: Uint8Array | undefined): boolean {
  return first && second ? Buffer.compare(first, second) === 0 : first === second;
}
