import { Deserializer, Serializer } from 'node:v8';
import { type CustomDocumentBackup, Uri, workspace } from 'vscode';
import { oneAtATime } from '../one-at-a-time';
import type { Opening } from '../opening';
import { folderOf, nameOf } from './uris';
import { writeTogether } from './write-together';

/**
 * Unsaved work for hot exit, as a structured clone: quick even for a wide analysis, and able to hold an unfinished one.
 * The editor asks for a backup only after an edit, so a run that ends later refreshes it.
 */
export class Backup implements CustomDocumentBackup {
  readonly id: string;
  private readonly inTurn = oneAtATime();
  private deleted = false;

  constructor(
    private readonly uri: Uri,
    private readonly contents: () => Opening,
  ) {
    this.id = uri.toString();
  }

  static async read(id: string): Promise<Opening> {
    // Unlike `v8.deserialize`, this gives each typed array a buffer of its own, as `postMessage` needs.
    const deserializer = new Deserializer(await workspace.fs.readFile(Uri.parse(id)));
    deserializer.readHeader();
    return deserializer.readValue() as Opening;
  }

  write(): Promise<void> {
    return this.inTurn(async () => {
      if (this.deleted) return;
      const serializer = new Serializer();
      serializer.writeHeader();
      serializer.writeValue(this.contents());
      await workspace.fs.createDirectory(folderOf(this.uri));
      await writeTogether(folderOf(this.uri), [{ file: nameOf(this.uri), bytes: serializer.releaseBuffer() }]);
    });
  }

  delete(): void {
    this.deleted = true;
    void this.inTurn(async () => workspace.fs.delete(this.uri));
  }
}
