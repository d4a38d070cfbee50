import {
  commands,
  type CustomDocumentBackup,
  type CustomDocumentBackupContext,
  type CustomDocumentEditEvent,
  type CustomDocumentOpenContext,
  type CustomEditorProvider,
  EventEmitter,
  type FileRenameEvent,
  type FileWillRenameEvent,
  type Uri,
  type WebviewPanel,
  window,
} from 'vscode';
import { AnalysisDocument } from './analysis-document';
import { Backup } from './files/backup';
import { nameOf } from './files/uris';
import { messageOf } from './message-of';
import { type Opening, openingAt } from './opening';
import type { Placement } from './placement';
import { handOver, type Move, movesOf } from './renames';
import { reportingSave } from './reporting';
import { AnalysisView } from './view/analysis-view';

export const VIEW_TYPE = 'mixedGraph.analysis';

export class EditorProvider implements CustomEditorProvider<AnalysisDocument> {
  private readonly changes = new EventEmitter<CustomDocumentEditEvent<AnalysisDocument>>();
  readonly onDidChangeCustomDocument = this.changes.event;
  private readonly documents = new Map<string, AnalysisDocument>();
  /** Documents that were made ahead, and that the editor has not asked for yet. */
  private readonly unclaimed = new Set<AnalysisDocument>();
  /** The editor reopens a renamed document by its new address alone, so its contents wait here. */
  private readonly renamed = new Map<string, Opening>();
  private moves: Move[] = [];
  readonly views = new Set<AnalysisView>();

  constructor(private readonly bundles: Uri) {}

  readonly documentAt = (uri: Uri): AnalysisDocument | undefined => this.documents.get(uri.toString());

  get activeView(): AnalysisView | undefined {
    return [...this.views].find(({ panel }) => panel.active);
  }

  /** The document is made first, so that its worker starts and reads the table while the editor opens the tab. */
  async open({ uri, opening }: Placement): Promise<void> {
    const ahead = opening && !this.documentAt(uri) ? this.create(uri, opening) : undefined;
    if (ahead) this.unclaimed.add(ahead);
    const shown = [...this.views].find(({ document }) => document === this.documentAt(uri));
    try {
      await commands.executeCommand('vscode.openWith', uri, VIEW_TYPE, {
        preview: false,
        viewColumn: shown?.panel.viewColumn,
      });
    } finally {
      if (ahead && this.unclaimed.delete(ahead)) ahead.dispose();
    }
  }

  willRename(event: FileWillRenameEvent): void {
    const inFront = ({ document }: Move): number => Number(document === this.activeView?.document);
    this.moves = movesOf(this.documents.values(), event).sort((a, b) => inFront(a) - inFront(b));
    for (const { uri, opening } of this.moves) this.renamed.set(uri.toString(), opening);
    handOver(this.moves, event, ({ uri }) => this.renamed.delete(uri.toString()));
  }

  async didRename({ files }: FileRenameEvent): Promise<void> {
    for (const { oldUri, newUri } of files) {
      for (const document of this.documents.values()) document.dataRenamed(oldUri, newUri);
    }
    // A tab in the background opens only once it is shown, and until then the editor would not know it as unsaved.
    for (const move of this.moves.splice(0)) await this.open(move);
  }

  async openCustomDocument(uri: Uri, { backupId }: CustomDocumentOpenContext): Promise<AnalysisDocument> {
    const ahead = this.documentAt(uri);
    if (ahead && this.unclaimed.delete(ahead)) return ahead;
    const opening = this.renamed.get(uri.toString()) ?? (await (backupId ? restoredAt(uri, backupId) : openingAt(uri)));
    return this.create(uri, opening);
  }

  resolveCustomEditor(document: AnalysisDocument, panel: WebviewPanel): void {
    const view = new AnalysisView(document, panel, this.bundles);
    this.views.add(view);
    panel.onDidDispose(() => this.views.delete(view));
    document.shown();
  }

  saveCustomDocument(document: AnalysisDocument): Promise<void> {
    return reportingSave(() => document.save());
  }

  saveCustomDocumentAs(document: AnalysisDocument, destination: Uri): Promise<void> {
    return reportingSave(() => document.saveAs(destination));
  }

  revertCustomDocument(document: AnalysisDocument): Promise<void> {
    return document.revert();
  }

  backupCustomDocument(
    document: AnalysisDocument,
    context: CustomDocumentBackupContext,
  ): Promise<CustomDocumentBackup> {
    return document.backUp(context.destination);
  }

  private create(uri: Uri, opening: Opening): AnalysisDocument {
    const key = uri.toString();
    this.renamed.delete(key);
    if (opening.warning) void window.showWarningMessage(opening.warning);
    const document: AnalysisDocument = new AnalysisDocument(uri, opening, {
      changed: (edit) => this.changes.fire({ document, ...edit } as CustomDocumentEditEvent<AnalysisDocument>),
      closed: () => void (this.documents.get(key) === document && this.documents.delete(key)),
    });
    this.documents.set(key, document);
    return document;
  }
}

async function restoredAt(uri: Uri, backupId: string): Promise<Opening> {
  try {
    return await Backup.read(backupId);
  } catch (error) {
    const opening = await openingAt(uri);
    const instead = opening.savedHash ? 'This is the saved analysis.' : 'This is a new analysis.';
    const warning = `The unsaved changes to ${nameOf(uri)} could not be restored. ${instead} (${messageOf(error)})`;
    return { ...opening, unsaved: true, warning };
  }
}
