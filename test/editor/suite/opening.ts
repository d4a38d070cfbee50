import assert from 'node:assert/strict';
import { renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { commands, ConfigurationTarget, Uri, window, workspace } from 'vscode';
import { defaultSettings } from '../../../src/core/settings';
import { defaultViewChoices } from '../../../src/core/view-choices';
import {
  beside,
  estimate,
  extension,
  filesBeside,
  opened,
  SAMPLE,
  savedAnalysis,
  tableFile,
  textOf,
  until,
  warnings,
  workers,
} from './support';

async function refusalAfter(damage: (text: string) => string) {
  const { uri } = await savedAnalysis();
  const damaged = damage(textOf(uri));
  writeFileSync(uri.fsPath, damaged);
  const analysis = await opened('vscode.open', uri);
  const { status } = analysis.state;
  await analysis.view.receive({ type: 'rerun' });
  await analysis.done();
  assert.equal(textOf(uri), damaged);
  return status.kind === 'failed' ? status.message : status.kind;
}

export const openingCases = {
  async 'every declared command is registered'() {
    const registered = await commands.getCommands();
    for (const { command } of extension.packageJSON.contributes.commands)
      assert.ok(registered.includes(command), command);
  },

  async 'estimating writes nothing, and leaves an unsaved analysis'() {
    const table = tableFile();
    const analysis = await estimate(table);
    await until(() => analysis.dirty);
    assert.deepEqual(filesBeside(table), ['survey.csv']);
    assert.equal(analysis.state.saved, false);
  },

  async 'an analysis exists before its tab, and asking twice opens one'() {
    const table = tableFile();
    const uri = beside(table, 'survey.mixedgraph.json');
    const data = [{ file: 'survey.csv', fingerprint: '' }];
    const draft = { data, settings: defaultSettings(), view: defaultViewChoices(), resampling: {} };
    const placement = { uri, opening: { draft } };
    const openings = [extension.exports.open(placement), extension.exports.open(placement)];
    const ahead = extension.exports.documentAt(uri);
    await Promise.all(openings);
    assert.equal((await estimate(table)).view.document, ahead);
    assert.equal(extension.exports.views.size, 1);
  },

  async 'the palette command takes the active table, a .txt too'() {
    await window.showTextDocument(tableFile('survey.txt'));
    assert.equal((await estimate()).state.data[0].file, 'survey.txt');
  },

  async 'the settings are the defaults of a new analysis'() {
    const set = (value?: number) =>
      workspace.getConfiguration('mixedGraph').update('gamma', value, ConfigurationTarget.Global);
    await set(0.5);
    const analysis = await estimate(tableFile()).finally(() => set());
    assert.equal(analysis.state.settings.options.gamma, 0.5);
  },

  async 'a table that cannot be used gives its reason, and a mended one runs'() {
    const table = tableFile('survey.csv', 'a,b\n1,2\n2,1\n');
    const analysis = await (await opened('mixedGraph.estimate', table)).ended();
    assert.match(JSON.stringify(analysis.state.status), /failed.*rows/);
    assert.equal(analysis.dirty, false);
    writeFileSync(table.fsPath, SAMPLE);
    await until(() => analysis.state.dataStatus === 'changed');
    await analysis.view.receive({ type: 'rerun' });
    await analysis.done();
  },

  async 'a correlation matrix waits for its sample size'() {
    const table = tableFile('matrix.csv', ',a,b,c\na,1,0.5,0.25\nb,0.5,1,0.5\nc,0.25,0.5,1\n');
    const analysis = await (await opened('mixedGraph.estimate', table)).ended();
    assert.equal(analysis.state.status.kind, 'needsMatrixRows');
    await analysis.view.receive({
      type: 'settings',
      settings: { ...analysis.state.settings, matrixRows: [500] },
      label: 'Size',
    });
    assert.deepEqual((await analysis.done()).names, ['a', 'b', 'c']);
  },

  async 'a saved analysis reopens as it was, with no estimation'() {
    const { uri, state } = await savedAnalysis();
    const analysis = await opened('vscode.open', uri);
    assert.deepEqual([analysis.state.status.kind, analysis.state.saved, analysis.dirty], ['done', true, false]);
    assert.deepEqual(analysis.state.estimate, state.estimate);
    await until(() => workers.size === 0, 'no engine to be left running');
  },

  async 'estimating again opens the saved analysis, and starting afresh can be undone'() {
    const table = tableFile();
    const first = await estimate(table);
    await first.set({ levelThreshold: 9 });
    await first.save();
    await commands.executeCommand('workbench.action.closeActiveEditor');
    const second = await estimate(table);
    assert.equal(second.state.settings.options.levelThreshold, 9);
    await commands.executeCommand('mixedGraph.reset');
    assert.equal((await second.done()).state.settings.options.levelThreshold, 20);
    await commands.executeCommand('undo');
    await until(() => second.state.settings.options.levelThreshold === 9 && second.state.saved && !second.dirty);
  },

  async 'two tables of one name get an analysis each, and can be open together'() {
    const { table, uri } = await savedAnalysis();
    const before = textOf(uri);
    writeFileSync(
      beside(table, 'survey.tsv').fsPath,
      SAMPLE.split('\n').slice(0, 301).join('\n').replaceAll(',', '\t'),
    );
    const second = await (await estimate(beside(table, 'survey.tsv'))).save();
    const first = await estimate(table);
    assert.equal(second.uri.path, beside(table, 'survey-2.mixedgraph.json').path);
    assert.deepEqual([first.state.estimate!.rows, second.state.estimate!.rows], [600, 300]);
    assert.equal(textOf(uri), before);
  },

  async 'a folder can be moved with its data and analysis'() {
    const { uri } = await savedAnalysis();
    const moved = `${dirname(uri.fsPath)} moved`;
    renameSync(dirname(uri.fsPath), moved);
    const analysis = await opened('vscode.open', Uri.file(`${moved}/survey.mixedgraph.json`));
    await analysis.view.document.session.checkData();
    assert.equal(analysis.state.dataStatus, 'current');
    await analysis.set({ levelThreshold: 9 });
    await (await analysis.done()).save();
  },

  async 'a truncated analysis gives its reason, and is left as it is'() {
    assert.match(await refusalAfter((text) => text.slice(0, 1000)), /cut short/);
  },

  async 'an analysis of a newer format gives its reason, and is left as it is'() {
    assert.match(await refusalAfter((text) => JSON.stringify({ ...JSON.parse(text), version: 99 })), /newer format/);
  },

  async 'an edited analysis is run again, never shown with its old estimate'() {
    const { uri, state } = await savedAnalysis();
    const json = JSON.parse(textOf(uri));
    json.settings.options.levelThreshold = 3;
    writeFileSync(uri.fsPath, JSON.stringify(json));
    const analysis = await (await opened('vscode.open', uri)).done();
    assert.notDeepEqual(analysis.state.estimate!.variables, state.estimate!.variables);
    assert.equal(analysis.state.saved, false);
  },

  async 'an analysis or a backup that cannot be read never becomes the defaults in silence'() {
    const { table, uri } = await savedAnalysis();
    const backupId = tableFile('backup', 'damaged').toString();
    const restored = await extension.exports.openCustomDocument(uri, { backupId, untitledDocumentData: undefined });
    restored.dispose();
    writeFileSync(uri.fsPath, '{');
    await estimate(table);
    assert.match(warnings.join(), /could not be restored.*cannot be opened/);
  },

  async 'as text, an analysis is JSON'() {
    const { uri } = await savedAnalysis();
    await commands.executeCommand('vscode.openWith', uri, 'default');
    await until(() => window.activeTextEditor?.document.languageId === 'json');
  },
};
