import assert from 'node:assert/strict';
import threads from 'node:worker_threads';
import { commands, env, window } from 'vscode';
import { seededRandom } from '../../../src/numerics/random';
import type { HostMessage } from '../../../src/protocol';
import { closeAll, estimate, opened, tableFile, until, workers } from './support';

/** Opens a run that is still fitting long after it has begun to: a dense path on 400 variables. */
async function longRun() {
  const random = seededRandom(1);
  const names = Array.from({ length: 400 }, (_, index) => `v${index}`);
  const rows = Array.from({ length: 200 }, () => names.map(() => random().toFixed(4)));
  const analysis = await opened('mixedGraph.estimate', tableFile('wide.csv', [names, ...rows].join('\n')));
  await analysis.set({ fullPath: true, lambdas: 500 });
  await until(() => analysis.state.estimate?.grid.length === 500 && analysis.state.estimate.path.length > 0);
  assert.equal(analysis.state.status.kind, 'running');
  return analysis;
}

export const runningCases = {
  async 'Cancel acts at once, and other settings then run'() {
    const analysis = await longRun();
    await analysis.view.receive({ type: 'cancel' });
    assert.equal(analysis.state.status.kind, 'cancelled');
    await assert.rejects(analysis.view.receive({ type: 'export', kind: 'csv' }), /no finished estimate/);
    await analysis.set({ fullPath: false, lambdas: 20 });
    assert.equal((await analysis.done()).state.estimate!.grid.length, 20);
  },

  async 'closing during a run leaves no worker'() {
    await longRun();
    assert.ok(workers.size > 0);
    await closeAll();
  },

  async 'closing during a bootstrap leaves no worker'() {
    const analysis = await estimate(tableFile());
    void analysis.view.receive({ type: 'resample', request: { kind: 'bootstrap', replicates: 10_000, seed: 1 } });
    await until(() => analysis.state.resampling.bootstrap?.done);
    await closeAll();
  },

  async 'a worker that dies gives a message, and running again works'() {
    const analysis = await longRun();
    for (const worker of workers) await worker.terminate();
    assert.match(JSON.stringify((await analysis.ended()).state.status), /failed.*stopped unexpectedly/);
    await analysis.set({ fullPath: false, lambdas: 20 });
    await analysis.done();
  },

  async 'a worker that runs out of memory gives a message, and running again works'() {
    const { Worker } = threads;
    class Starved extends Worker {
      constructor() {
        const hoard = 'for (const all = []; ; ) all.push({ at: [all.length] });';
        super(hoard, { eval: true, resourceLimits: { maxOldGenerationSizeMb: 16 } });
      }
    }
    threads.Worker = Starved;
    const analysis = await opened('mixedGraph.estimate', tableFile());
    await analysis.ended().finally(() => (threads.Worker = Worker));
    assert.match(JSON.stringify(analysis.state.status), /failed.*out of memory/);
    await commands.executeCommand('mixedGraph.rerun');
    await analysis.done();
  },

  async 'quick changes end on the estimate of the last settings'() {
    const analysis = await opened('mixedGraph.estimate', tableFile());
    for (const levelThreshold of [3, 12, 5, 30, 7]) {
      await analysis.set({ levelThreshold });
      await new Promise(setImmediate);
    }
    await analysis.done();
    const direct = await estimate(tableFile());
    await direct.set({ levelThreshold: 7 });
    assert.deepEqual(analysis.state.estimate, (await direct.done()).state.estimate);
  },

  async 'a new γ sends no matrix'() {
    const analysis = await estimate(tableFile());
    const { session } = analysis.view.document;
    const sent: HostMessage[] = [];
    session.store.listen((message) => sent.push(message));
    for (const gamma of [0.5, 0, 2]) {
      await analysis.set({ gamma });
      await session.analysis();
    }
    assert.ok(sent.length > 0 && sent.every((message) => message.type !== 'state' || !('estimate' in message.state)));
  },

  async 'the methods text and the command are copied'() {
    await estimate(tableFile());
    await commands.executeCommand('mixedGraph.copyMethods');
    assert.match(await env.clipboard.readText(), /600/);
    await commands.executeCommand('mixedGraph.copyCommand');
    assert.match(await env.clipboard.readText(), /^mixed-graph estimate survey\.csv/);
  },

  async 'a variable leads to its header in the data, and in the sample'() {
    for (const open of [() => estimate(tableFile()), async () => (await opened('mixedGraph.openSample')).done()]) {
      await (await open()).view.receive({ type: 'revealColumn', name: 'worry' });
      await until(() => window.activeTextEditor?.document.getText(window.activeTextEditor.selection) === 'worry');
      await closeAll();
    }
  },
};
