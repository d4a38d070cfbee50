import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Output } from '../formats/outputs';
import { attempt } from './file-error';

/** Every file is written in full before the first takes its place, so a failed write leaves earlier results whole. */
export function writeTogether(outputs: readonly Output[], folder: string): void {
  const staged = outputs.map(({ file, content }) => ({
    path: join(folder, file),
    temporary: join(folder, `.mixed-graph-${randomUUID()}.tmp`),
    content,
  }));
  // While it has a listener, Ctrl-C cannot end the process between two files.
  const hold = (): void => undefined;
  process.on('SIGINT', hold);
  try {
    for (const { path, temporary, content } of staged) {
      // A file that the user made private stays so.
      attempt(`write ${path}`, () =>
        writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: statsOf(path)?.mode }),
      );
    }
    for (const { path, temporary } of staged) attempt(`write ${path}`, () => renameSync(temporary, path));
  } finally {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    process.off('SIGINT', hold);
  }
}

export function statsOf(path: string): Stats | undefined {
  return attempt(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
}
