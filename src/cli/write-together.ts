import { type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Output } from '../formats/outputs';
import { replaceFiles } from '../formats/replace-files';
import { attempt, fileError } from './file-error';

export async function writeTogether(outputs: readonly Output[], folder: string): Promise<void> {
  // While it has a listener, Ctrl-C cannot end the process between two files.
  const hold = (): void => undefined;
  process.on('SIGINT', hold);
  try {
    await replaceFiles(folder, outputs);
  } catch (error) {
    throw fileError(error, `write in ${resolve(folder)}`);
  } finally {
    process.off('SIGINT', hold);
  }
}

export function statsOf(path: string): Stats | undefined {
  return attempt(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
}
