import { randomUUID } from 'node:crypto';
import { access, constants, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Writes every file in full before the first takes its place, so that a failed write leaves earlier results whole.
 * `replaced` hears of each one that has.
 */
export async function replaceFiles(
  folder: string,
  files: readonly { file: string; content: string | Uint8Array }[],
  replaced?: (file: string) => void,
): Promise<void> {
  const staged = files.map(() => join(folder, `.mixed-graph-${randomUUID()}.tmp`));
  try {
    for (const [index, { file, content }] of files.entries()) {
      await writeFile(staged[index], content, { flag: 'wx', flush: true, mode: await modeOf(join(folder, file)) });
    }
    for (const [index, { file }] of files.entries()) {
      await rename(staged[index], join(folder, file));
      replaced?.(file);
    }
  } finally {
    await Promise.allSettled(staged.map((path) => rm(path)));
  }
}

/** Renaming over a file ignores its permissions, so here a read-only one is refused and a private one stays private. */
async function modeOf(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? undefined : Promise.reject(error),
  );
  if (stats) await access(path, constants.W_OK);
  return stats?.mode;
}
