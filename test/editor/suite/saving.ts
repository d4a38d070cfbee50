import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, chmodSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { commands, env, Uri, window, workspace, WorkspaceEdit } from 'vscode';
import { memoryFiles } from './memory-files';
import {
  answers,
  beside,
  closeAll,
  errors,
  estimate,
  exportButtons,
  extension,
  filesBeside,
  Opened,
  opened,
  SAMPLE,
  SAVED_FILES,
  savedAnalysis,
  tableFile,
  textOf,
  until,
  warnings,
  workspaceFolder,
} from './support';

export const savingCases = {
  async 'saving writes three files beside the data, and leaves the data alone'() {
    const table = tableFile();
    const { mtimeMs } = statSync(table.fsPath);
    await savedAnalysis(table);
    assert.deepEqual(filesBeside(table), SAVED_FILES);
    assert.deepEqual([textOf(table), statSync(table.fsPath).mtimeMs], [SAMPLE, mtimeMs]);
  },

  async 'paths may have spaces, accents, brackets and capitals'() {
    const table = tableFile('Enquête [été] #1 100%.CSV', SAMPLE, 'Données {à} moi ');
    const analysis = await (await estimate(table)).save();
    assert.ok(filesBeside(table).includes('Enquête [été] #1 100%.mixedgraph.json'));
    writeFileSync(table.fsPath, `${SAMPLE}\n`);
    await until(() => analysis.state.dataStatus === 'changed');
  },

  async 'saving during a run waits for the estimate of the new settings'() {
    const analysis = await estimate(tableFile());
    await analysis.set({ levelThreshold: 3 });
    await analysis.save();
    const { settings, variables } = JSON.parse(textOf(analysis.uri));
    assert.equal(settings.options.levelThreshold, 3);
    assert.equal(variables.find(({ name }) => name === 'stress').kind, 'continuous');
  },

  async 'saving again keeps a private file private'() {
    const analysis = await (await estimate(tableFile())).save();
    chmodSync(analysis.uri.fsPath, 0o600);
    const { mode } = statSync(analysis.uri.fsPath);
    await analysis.set({ gamma: 0.5 });
    await analysis.save();
    assert.equal(statSync(analysis.uri.fsPath).mode, mode);
  },

  async 'revert returns to the saved analysis'() {
    const analysis = await (await estimate(tableFile())).save();
    const { settings, estimate: saved } = analysis.state;
    await analysis.set({ levelThreshold: 3 });
    await until(() => analysis.dirty);
    await commands.executeCommand('workbench.action.files.revert');
    await until(() => !analysis.dirty && analysis.state.saved);
    assert.deepEqual([analysis.state.settings, analysis.state.estimate], [settings, saved]);
  },

  async 'an analysis that another program rewrites or deletes is no longer saved'() {
    const analysis = await (await estimate(tableFile())).save();
    const text = textOf(analysis.uri);
    writeFileSync(analysis.uri.fsPath, '{}');
    await until(() => analysis.dirty && !analysis.state.saved);
    answers.push('Replace');
    await analysis.save();
    assert.deepEqual(JSON.parse(textOf(analysis.uri)).edges, JSON.parse(text).edges);
    rmSync(analysis.uri.fsPath);
    await until(() => analysis.dirty && !analysis.state.saved);
    await analysis.set({ levelThreshold: 3 });
    await analysis.save();
    assert.match(warnings.join('|'), /^[^|]*another program[^|]*\|Replace [^|,]*\|[^|]*no longer on disk[^|]*$/);
  },

  async 'reverting to a file that cannot be read keeps the work'() {
    const analysis = await (await estimate(tableFile())).save();
    await analysis.set({ levelThreshold: 3 });
    writeFileSync(analysis.uri.fsPath, '{');
    await until(() => analysis.dirty);
    await commands.executeCommand('workbench.action.files.revert');
    await until(() => /cannot be loaded/.test(errors.join()) && analysis.dirty);
    assert.equal(analysis.state.settings.options.levelThreshold, 3);
  },

  async 'tables that were exported are replaced by a save with no question'() {
    const analysis = await estimate(tableFile());
    await analysis.view.receive({ type: 'export', kind: 'csv' });
    await analysis.set({ levelThreshold: 3 });
    await analysis.save();
    assert.deepEqual(warnings, []);
  },

  async 'an export is offered to be shown only where the window can reveal it'() {
    const { uriOf } = await memoryFiles({ 'survey.csv': SAMPLE });
    const outside = mkdtempSync(join(tmpdir(), 'mixed-graph-outside-'));
    writeFileSync(join(outside, 'survey.csv'), SAMPLE);
    for (const [at, table] of [tableFile(), uriOf('survey.csv'), Uri.file(join(outside, 'survey.csv'))].entries()) {
      await (await estimate(table)).view.receive({ type: 'export', kind: 'graphml' });
      await until(() => exportButtons.length > at);
    }
    assert.deepEqual(exportButtons, [['Show'], [], env.appHost === 'desktop' && !env.remoteName ? ['Show'] : []]);
    await closeAll();
    rmSync(outside, { recursive: true, maxRetries: 5 });
  },

  async 'saving in another folder takes the data along, past other data of its name'() {
    for (const [type, content] of [
      ['csv', Buffer.from(SAMPLE)],
      ['csv.gz', gzipSync(SAMPLE)],
    ] as const) {
      const analysis = await estimate(tableFile(`survey.${type}`, content));
      const other = tableFile(`survey.${type}`, 'theirs');
      const uri = beside(other, 'copy.mixedgraph.json');
      answers.push('Copy the data');
      await analysis.view.document.saveAs(uri);
      const [{ file }] = JSON.parse(textOf(uri)).data;
      assert.deepEqual(
        [file, readFileSync(beside(uri, file).fsPath), textOf(other)],
        [`survey-2.${type}`, content, 'theirs'],
      );
    }
  },

  async 'renaming an analysis, or its folder, keeps what is unsaved'() {
    let analysis = await (await estimate(tableFile())).save();
    await analysis.set({ levelThreshold: 3 });
    await analysis.done();
    const folder = beside(analysis.uri, '.');
    const renames = [
      [analysis.uri, beside(analysis.uri, 'other.mixedgraph.json')],
      [folder, folder.with({ path: `${folder.path} renamed` })],
    ];
    for (const [from, to] of renames) {
      const edit = new WorkspaceEdit();
      edit.renameFile(from, to);
      await workspace.applyEdit(edit);
      analysis = new Opened(
        await until(() => [...extension.exports.views].find(({ document }) => document.uri.path.startsWith(to.path))),
      );
      await until(() => analysis.dirty);
      await until(() => window.tabGroups.activeTabGroup.tabs.length === 1, 'the old tab to close');
      assert.equal(analysis.state.settings.options.levelThreshold, 3);
    }
  },

  async 'a blocked file name leaves the earlier results whole'() {
    const table = tableFile();
    const analysis = await (await estimate(table)).save();
    const texts = () => [analysis.uri, beside(table, 'survey.edges.csv')].map(textOf);
    const before = texts();
    rmSync(beside(table, 'survey.nodes.csv').fsPath);
    mkdirSync(beside(table, 'survey.nodes.csv').fsPath);
    await analysis.set({ levelThreshold: 3 });
    await commands.executeCommand('mixedGraph.save');
    assert.match(errors.join(), /Nothing was written/);
    assert.deepEqual([texts(), filesBeside(table), analysis.dirty], [before, SAVED_FILES, true]);
  },

  async 'a write that fails part way puts the earlier results back'() {
    const { files, refused, uriOf } = await memoryFiles({ 'survey.csv': SAMPLE });
    const analysis = await (await estimate(uriOf('survey.csv'))).save();
    const before = new Map(files);
    refused.add('/survey.mixedgraph.json');
    await analysis.set({ levelThreshold: 3 });
    await commands.executeCommand('mixedGraph.save');
    assert.match(errors.join(), /Nothing was written/);
    assert.deepEqual([files, analysis.state.saved], [before, false]);
  },

  async 'a read-only folder can be explored, and saving says why it cannot'() {
    const { files, uriOf } = await memoryFiles({ 'survey.csv': SAMPLE }, true);
    await estimate(uriOf('survey.csv'));
    await commands.executeCommand('mixedGraph.save');
    assert.match(errors.join(), /Nothing was written.*read-?only/i);
    assert.equal(files.size, 1);
  },

  async 'the sample is saved in the workspace, past a file of its name'() {
    const media = () => readdirSync(join(extension.extensionPath, 'media'));
    const before = media();
    writeFileSync(join(workspaceFolder, 'sample-survey.csv'), 'mine');
    const analysis = await (await (await opened('mixedGraph.openSample')).done()).save();
    assert.equal(analysis.uri.fsPath, join(workspaceFolder, 'sample-survey-2.mixedgraph.json'));
    const copies = ['sample-survey.csv', 'sample-survey-2.csv'].map((name) => textOf(beside(analysis.uri, name)));
    assert.deepEqual([copies, media()], [['mine', SAMPLE], before]);
    await closeAll();
    assert.equal((await opened('mixedGraph.openSample')).state.saved, true);
  },
};
