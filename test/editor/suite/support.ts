import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { commands, extensions, TabInputCustom, Uri, window, workspace } from 'vscode';
import type { Options } from '../../../src/core/options';
import type { EditorProvider } from '../../../src/extension/editor-provider';
import type { AnalysisView } from '../../../src/extension/view/analysis-view';
import { until } from '../harness/until.mjs';

export { until };

export const extension = extensions.getExtension<EditorProvider>('mixed-graph.mixed-graph')!;
export const workspaceFolder = workspace.workspaceFolders![0].uri.fsPath;
export const SAMPLE = readFileSync(join(extension.extensionPath, 'media/sample-survey.csv'), 'utf8');
export const SAVED_FILES = ['survey.csv', 'survey.edges.csv', 'survey.mixedgraph.json', 'survey.nodes.csv'];

/** The suite shares the extension's process and its `vscode` object, and so sees its workers and error messages. */
export const workers = new Set<Worker>();
export const errors: string[] = [];
export const warnings: string[] = [];
/** The buttons of each message that told of an export. */
export const exportButtons: string[][] = [];
/** What the next dialogs are answered with. */
export const answers: unknown[] = [];

export async function activate() {
  process.on('worker', (worker) => workers.add(worker.once('exit', () => workers.delete(worker))));
  Object.assign(window, {
    showErrorMessage: async (message: string) => void errors.push(message),
    async showInformationMessage(message: string, ...buttons: string[]) {
      if (message.startsWith('Exported')) exportButtons.push(buttons);
    },
    showOpenDialog: async () => answers.shift(),
    async showWarningMessage(message: string, options?: { modal?: boolean }) {
      warnings.push(message);
      return options?.modal ? answers.shift() : undefined;
    },
  });
  await extension.activate();
}

/** Every case ends here, so each one also shows that closing leaves no worker. */
export async function closeAll() {
  await until(async () => {
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    return window.tabGroups.all.every(({ tabs }) => tabs.length === 0);
  });
  for (const list of [errors, warnings, exportButtons, answers]) list.length = 0;
  await until(() => workers.size === 0 && extension.exports.views.size === 0, 'every worker to end');
}

/** A table in a new folder. */
export function tableFile(name = 'survey.csv', content: string | Uint8Array = SAMPLE, folder = 'case') {
  const path = join(mkdtempSync(join(workspaceFolder, folder)), name);
  writeFileSync(path, content);
  return Uri.file(path);
}

export function beside(uri: Uri, name: string) {
  return Uri.joinPath(uri, '..', name);
}

export function filesBeside(uri: Uri) {
  return readdirSync(dirname(uri.fsPath)).sort();
}

export function textOf(uri: Uri) {
  return readFileSync(uri.fsPath, 'utf8');
}

/** An open analysis, driven with the messages that its view sends. */
export class Opened {
  constructor(readonly view: AnalysisView) {}

  get uri() {
    return this.view.document.uri;
  }

  get state() {
    return this.view.document.session.store.state;
  }

  get dirty() {
    const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
    return tabs.some(
      ({ input, isDirty }) => input instanceof TabInputCustom && input.uri.path === this.uri.path && isDirty,
    );
  }

  get names() {
    return this.state.estimate!.variables.map(({ name }) => name);
  }

  async ended() {
    await until(() => this.state.status.kind !== 'running', 'the run to end');
    return this;
  }

  async done() {
    const { status } = (await this.ended()).state;
    if (status.kind !== 'done') throw new Error(`The run ended as ${JSON.stringify(status)}`);
    return this;
  }

  set(options: Partial<Options>) {
    const { settings } = this.state;
    const changed = { ...settings, options: { ...settings.options, ...options } };
    return this.view.receive({ type: 'settings', settings: changed, label: 'Change' });
  }

  async save() {
    await this.view.receive({ type: 'save' });
    await until(() => this.state.saved && !this.dirty, 'the analysis to be saved');
    return this;
  }
}

/** Runs a command that shows an analysis, and gives that before its run need have ended. */
export async function opened(command: string, ...args: unknown[]) {
  await commands.executeCommand(command, ...args);
  const view = await until(() => {
    const input = window.tabGroups.activeTabGroup.activeTab?.input;
    const { activeView } = extension.exports;
    return input instanceof TabInputCustom && input.uri.path === activeView?.document.uri.path && activeView;
  }, `an analysis to open ${errors}`);
  return new Opened(view);
}

export async function estimate(table?: Uri) {
  return (await opened('mixedGraph.estimate', table)).done();
}

/** Leaves a saved analysis of the table, and nothing open. */
export async function savedAnalysis(table = tableFile()) {
  const { uri, state } = await (await estimate(table)).save();
  await closeAll();
  return { table, uri, state };
}
