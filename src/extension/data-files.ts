import { Disposable, RelativePattern, type TextDocument, Uri, window, workspace } from 'vscode';
import type { DataFile } from '../core/analysis';
import type { HostState } from '../protocol';
import { LIMITS } from '../table/limits';
import type { DataSource, Engine } from '../workers/engine-types';
import { fingerprintOf } from '../workers/fingerprint';
import { remoteEngine } from '../workers/remote-engine';
import { oneAtATime } from './one-at-a-time';
import { type DataAccess, dataGone } from './session/data-access';

const SETTLE_TIME = 300;

/** The data at one moment. While the stamp stays the same, nothing is read or hashed again. */
interface Version {
  readonly stamp: string;
  readonly sources: () => Promise<DataSource[]>;
  fingerprints?: Promise<string>;
}

/** The data files beside an analysis, unsaved edits included, and the one engine that is open on them. */
export class DataFiles implements DataAccess {
  private latest?: Version;
  private open?: { readonly engine: Engine; readonly version: Version };
  private readonly inTurn = oneAtATime();
  /** Counts reported changes, which a file's time and size alone may not show. */
  private changes = 0;
  private disposed = false;

  constructor(
    private readonly folder: Uri,
    /** Data that has no file until the analysis is saved: the sample, or an untitled document. */
    public loose: Uint8Array | undefined,
  ) {}

  engine(data: readonly DataFile[]): Promise<Engine> {
    return this.inTurn(() => this.openEngine(data));
  }

  wasRead(data: readonly DataFile[]): void {
    if (this.open) this.open.version.fingerprints ??= Promise.resolve(joinedFingerprints(data));
  }

  async statusOf(data: readonly DataFile[]): Promise<HostState['dataStatus']> {
    try {
      const version = await this.version(data);
      const expected = joinedFingerprints(data);
      const same = expected ? expected === (await fingerprints(version)) : version === (this.open?.version ?? version);
      return same ? 'current' : 'changed';
    } catch {
      return 'missing';
    }
  }

  /** Calls back soon after anything that may have changed the files. */
  watch(data: () => readonly DataFile[], callback: () => void): Disposable {
    let timer: NodeJS.Timeout | undefined;
    const soon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(callback, SETTLE_TIME);
    };
    const isData = (uri: Uri): boolean => data().some(({ file }) => this.uriOf(file).toString() === uri.toString());
    const onFile = (uri: Uri): void => {
      if (isData(uri)) this.changes++;
      soon();
    };
    const onText = ({ uri }: TextDocument): void => void (isData(uri) && soon());
    // A pattern of the file's own name would misread brackets and braces in it.
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(this.folder, '*'));
    return Disposable.from(
      watcher,
      watcher.onDidChange(onFile),
      watcher.onDidCreate(onFile),
      watcher.onDidDelete(onFile),
      workspace.onDidChangeTextDocument(({ document }) => onText(document)),
      workspace.onDidCloseTextDocument(onText),
      // Network drives report no changes, and a moved folder none for the files in it.
      window.onDidChangeWindowState(soon),
      window.tabGroups.onDidChangeTabs(soon),
      { dispose: () => clearTimeout(timer) },
    );
  }

  uriOf(file: string): Uri {
    return Uri.joinPath(this.folder, file);
  }

  dispose(): void {
    this.disposed = true;
    void this.open?.engine.dispose();
  }

  private async openEngine(data: readonly DataFile[]): Promise<Engine> {
    const version = await this.version(data).catch(() => Promise.reject(dataGone(data)));
    const { open } = this;
    if (open?.version === version) return open.engine;
    const known = await open?.version.fingerprints?.catch(() => undefined);
    if (open && known && known === (await fingerprints(version))) return open.engine;

    const sources = await version.sources();
    if (this.disposed) throw new Error('The analysis was closed.');
    void open?.engine.dispose();
    this.open = { engine: remoteEngine(sources), version };
    return this.open.engine;
  }

  private async version(data: readonly DataFile[]): Promise<Version> {
    const parts = await Promise.all(data.map(({ file }) => this.inspect(file)));
    const stamp = JSON.stringify(parts.map((part) => part.stamp));
    if (this.latest?.stamp !== stamp) {
      this.latest = { stamp, sources: () => Promise.all(parts.map((part) => part.source())) };
    }
    return this.latest;
  }

  private async inspect(file: string): Promise<{ stamp: unknown; source(): Promise<DataSource> }> {
    const { loose } = this;
    if (loose) return { stamp: 'loose', source: async () => ({ file, bytes: loose }) };
    const uri = this.uriOf(file);
    const edited = workspace.textDocuments.find((text) => text.isDirty && text.uri.toString() === uri.toString());
    if (edited) return { stamp: [file, edited.version], source: async () => ({ file, bytes: bytesOf(edited) }) };

    const { mtime, size } = await workspace.fs.stat(uri);
    const source = async (): Promise<DataSource> => {
      if (uri.scheme === 'file') return { file, path: uri.fsPath };
      if (size > LIMITS.bytes)
        throw new Error(`${file} is over ${LIMITS.bytes / 2 ** 30} GB. Use fewer rows or columns.`);
      return { file, bytes: await workspace.fs.readFile(uri) };
    };
    return { stamp: [file, mtime, size, this.changes], source };
  }
}

export function bytesOf(document: TextDocument): Uint8Array {
  return new TextEncoder().encode(document.getText());
}

function joinedFingerprints(data: readonly DataFile[]): string {
  return data.map(({ fingerprint }) => fingerprint).join('');
}

function fingerprints(version: Version): Promise<string> {
  const hash = async (): Promise<string> => (await Promise.all((await version.sources()).map(fingerprintOf))).join('');
  return (version.fingerprints ??= hash());
}
