import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { currentResamplings, FORMER_SCORE, modelKey } from '../../src/core/analysis';
import { defaultSettings } from '../../src/core/settings';
import { defaultViewChoices } from '../../src/core/view-choices';
import type { Edit } from '../../src/extension/session/history';
import { UndoCache } from '../../src/extension/session/undo-cache';
import { type Draft, Session } from '../../src/extension/session/session';
import type { HostMessage } from '../../src/protocol';
import { InputError } from '../../src/table/input-error';
import { fittedOf, ScriptedEngine } from './scripted-engine';

const blank = { settings: defaultSettings(), view: defaultViewChoices(), resampling: {} };
const fresh: Draft = { ...blank, data: [{ file: 'table.csv', fingerprint: '' }] };
const saved: Draft = { ...blank, ...fittedOf(blank.settings, 'first') };
const BOOTSTRAP = { kind: 'bootstrap', replicates: 100, seed: 1 } as const;

async function open(draft = saved, undoCache?: UndoCache) {
  const engine = new ScriptedEngine();
  const edits: Edit[] = [];
  const sent: HostMessage[] = [];
  const dropped: string[] = [];
  const data = {
    engine: async () => engine,
    wasRead() {},
    findRenamed: async () => undefined,
    statusOf: async ([{ fingerprint }]) =>
      engine.fingerprint === '' ? 'missing' : [engine.fingerprint, ''].includes(fingerprint) ? 'current' : 'changed',
  } as const;
  const session = new Session(
    draft,
    data,
    {
      edited: (edit) => edits.push(edit),
      advanced() {},
      keptEarlier() {},
      relinked() {},
      drifted() {},
      droppedChoices: (names) => dropped.push(...names),
    },
    undoCache,
  );
  if (draft.estimate) session.history.markSaved();
  session.store.listen((message) => sent.push(message));
  await settle();
  return {
    session,
    engine,
    edits,
    sent,
    dropped,
    state: () => session.store.state,
    fieldsSent: () => new Set(sent.flatMap((message) => (message.type === 'state' ? Object.keys(message.state) : []))),
    async set(options) {
      const { settings } = session.store.state;
      session.changeSettings({ ...settings, options: { ...settings.options, ...options } }, 'Change');
      await settle();
    },
    async finish() {
      await settle();
      engine.runs.at(-1)!.finish();
      await settle();
    },
  };
}

afterEach(() => vi.useRealTimers());

describe('running', () => {
  it('sends the correlations once, and then the points', async () => {
    const { finish, sent, state, engine } = await open(fresh);
    await finish();
    expect(state()).toMatchObject({ status: { kind: 'done' }, saved: false, ...engine.runs[0].fitted });
    expect(sent.filter((message) => message.type === 'state' && message.state.estimate)).toHaveLength(1);
    expect(sent.filter(({ type }) => type === 'point')).toHaveLength(8);
  });

  it('shows a saved analysis without running', async () => {
    const { engine, state } = await open();
    expect(engine.runs).toEqual([]);
    expect(state()).toMatchObject({ status: { kind: 'done' }, saved: true, estimate: saved.estimate });
  });

  it('never shows a superseded run', async () => {
    const { set, engine, state, finish } = await open();
    await set({ levelThreshold: 5 });
    await set({ levelThreshold: 6 });
    await finish();
    engine.runs[0].finish();
    await settle();
    expect(engine.runs[0].signal.aborted).toBe(true);
    expect(state().estimate).toEqual(engine.runs[1].fitted.estimate);
  });

  it('keeps the table, and no estimate, after a failure', async () => {
    const { set, engine, state } = await open();
    await set({ levelThreshold: 5 });
    engine.runs[0].fail(new Error('Out of memory.'));
    await settle();
    expect(state()).toMatchObject({ status: { kind: 'failed', message: 'Out of memory.' }, estimate: null });
    expect(state().table).toBe(saved.table);
  });

  it('asks for the size of a matrix', async () => {
    const { engine, state } = await open(fresh);
    const [run] = engine.runs;
    run.observer.table!({ data: run.fitted.data, table: { ...run.fitted.table, isMatrix: true } });
    run.fail(new Error('A matrix needs its size.'));
    await settle();
    expect(state().status.kind).toBe('needsMatrixRows');
  });

  it('refuses an option out of range, and tells the view the settings that stand', async () => {
    const { set, sent, edits } = await open();
    await expect(set({ gamma: -1 })).rejects.toThrow(/gamma must be/);
    expect(sent).toEqual([{ type: 'state', state: { settings: saved.settings } }]);
    expect(edits).toEqual([]);
  });

  it('forgets the chosen point with its path, and undo brings both back', async () => {
    const { session, set, finish, state, edits } = await open();
    session.changeView({ point: 3 }, 'Point');
    await set({ gamma: 0.5 });
    expect(state().view.point).toBe(3);
    await set({ levelThreshold: 5 });
    await finish();
    expect(state().view.point).toBeNull();
    edits[2].undo();
    expect(state().view.point).toBe(3);
  });
});

describe('running again', () => {
  it('keeps the chosen point, and is an edit', async () => {
    const { session, finish, state, edits } = await open({ ...saved, view: { ...saved.view, point: 3 } });
    await session.rerun();
    await finish();
    expect(state()).toMatchObject({ view: { point: 3 }, saved: false, status: { kind: 'done' } });
    edits[0].undo();
    expect(state()).toMatchObject({ view: { point: 3 }, saved: true });
  });

  it('makes resamplings stale when it gives other correlations, until it is undone', async () => {
    const groups = saved.estimate!.groups.map((group) => ({ ...group, correlation: new Float64Array(9) }));
    const bootstrap = { kind: 'bootstrap', model: modelKey(saved), done: 5, failed: 0 } as never;
    const { session, finish, state, edits } = await open({
      ...saved,
      estimate: { ...saved.estimate!, groups },
      resampling: { bootstrap },
    });
    await session.rerun();
    await finish();
    expect(currentResamplings(state())).toEqual({});
    edits[0].undo();
    expect(currentResamplings(state())).toEqual({ bootstrap });
  });

  it('never adds corrected points or resamples to a path with the former score', async () => {
    const estimate = { ...saved.estimate!, notes: [FORMER_SCORE] };
    const { session, set, engine, state, edits, finish } = await open({ ...saved, estimate }, new UndoCache(0, 0));
    await session.resample(BOOTSTRAP);
    expect(state().resamplingStatus).toMatchObject({ kind: 'failed' });
    await set({ gamma: 0 });
    engine.runs[0].start(1);
    expect(state().estimate).toMatchObject({ notes: [], path: { length: 1 } });
    await finish();
    edits[0].undo();
    expect(state().estimate).toBe(estimate);
  });

  it('shows no earlier table beside the failure of changed data, or of another format', async () => {
    const changed = await open();
    changed.engine.fingerprint = 'second';
    await changed.session.rerun();
    const reread = await open();
    reread.session.changeSettings({ ...saved.settings, table: { format: { separator: ';' }, columns: [] } }, 'Format');
    await settle();
    for (const { engine, state } of [changed, reread]) {
      engine.runs[0].fail(new InputError('The file is empty.'));
      await settle();
      expect(state()).toMatchObject({ status: { kind: 'failed' }, table: null, estimate: null });
    }
  });
});

describe('a new γ', () => {
  it('sends only the settings, and so does undoing it', async () => {
    const { set, engine, fieldsSent, edits } = await open();
    await set({ gamma: 0.5 });
    edits[0].undo();
    expect(engine.runs).toEqual([]);
    expect(fieldsSent()).toEqual(new Set(['settings', 'saved']));
  });

  it('extends the path by points alone', async () => {
    const { set, finish, sent, state, session } = await open();
    await set({ gamma: 0 });
    expect(session.draft().estimate).toBeUndefined();
    await finish();
    expect(state().estimate!.path).toHaveLength(20);
    expect(sent.filter((m) => m.type === 'state' && (m.state.estimate || m.state.status?.kind === 'running'))).toEqual(
      [],
    );
  });

  it('shows progress when extending takes long', async () => {
    const { set, state } = await open();
    vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
    await set({ gamma: 0 });
    vi.advanceTimersByTime(1000);
    expect(state().status.kind).toBe('running');
  });

  it('runs again under the nested adaptive penalty, whose weights depend on it', async () => {
    const { set, engine } = await open({ ...saved, settings: defaultSettings({ penalty: 'adaptive-nested' }) });
    await set({ gamma: 0.5 });
    expect(engine.runs).toHaveLength(1);
  });
});

describe('cancelling', () => {
  it('drops an estimate of the earlier settings, which undo brings back', async () => {
    const { session, set, state, edits } = await open();
    await set({ levelThreshold: 5 });
    session.cancel();
    expect(state()).toMatchObject({ status: { kind: 'cancelled' }, estimate: null });
    await expect(session.analysis()).rejects.toThrow(/no finished estimate/);
    edits[0].undo();
    expect(await session.analysis()).toEqual(saved);
  });

  it('shows the points so far, but does not let them be saved', async () => {
    const { session, engine, state } = await open(fresh);
    engine.runs[0].start(3);
    session.cancel();
    expect(state().estimate!.path).toHaveLength(3);
    await expect(session.analysis()).rejects.toThrow(/no finished estimate/);
  });
});

describe('undo', () => {
  it('moves between estimates without running, and knows the saved one', async () => {
    const { set, finish, edits, state, engine } = await open();
    await set({ levelThreshold: 5 });
    await finish();
    const changed = state().estimate;
    edits[0].undo();
    expect(state()).toMatchObject({ settings: saved.settings, estimate: saved.estimate, saved: true });
    edits[0].redo();
    expect(state().estimate).toBe(changed);
    expect(state().saved).toBe(false);
    expect(engine.runs).toHaveLength(1);
  });

  it('runs again for a step that no longer fits in memory', async () => {
    const { set, finish, edits, engine, state } = await open(saved, new UndoCache(0, 4));
    for (const levelThreshold of [5, 6, 7]) {
      await set({ levelThreshold });
      await finish();
    }
    edits[2].undo();
    expect(state().status.kind).toBe('done');
    edits[1].undo();
    edits[0].undo();
    await finish();
    expect(engine.runs.at(-1)!.settings).toEqual(saved.settings);
    expect(state().estimate).toEqual(saved.estimate);
  });

  it('leaves alone what the view did by itself', async () => {
    const { session, edits, state } = await open();
    const positions = [{ name: 'a', x: 1, y: 2, pinned: false }];
    session.changeView({ minWeight: 0.2 }, 'Filter');
    session.changeView({ positions });
    expect(edits).toHaveLength(1);
    edits[0].undo();
    expect(state()).toMatchObject({ view: { minWeight: 0, positions }, saved: true });
  });
});

describe('changed data', () => {
  it('runs again without the choices about lost columns, as one step of undo', async () => {
    const kept = { name: 'a', kind: 'ordinal' } as const;
    const settings = {
      ...saved.settings,
      table: { format: {}, columns: [kept, { name: 'c', use: false }] },
      edgeWeights: [{ source: 'a', target: 'c', weight: 0 }],
      group: 'c',
    };
    const { session, engine, state, finish, edits, dropped } = await open({ ...saved, settings });
    Object.assign(engine, { fingerprint: 'second', names: ['a', 'b', 'd'] });
    await session.rerun();
    await settle();
    engine.runs[0].fail(new InputError('The table has no column "c".'));
    await finish();
    await finish();
    expect(dropped).toEqual(['c']);
    expect(state()).toMatchObject({ dataStatus: 'current', status: { kind: 'done' } });
    expect(state().settings).toMatchObject({ table: { columns: [kept] }, edgeWeights: [], group: null });
    edits[0].undo();
    await settle();
    expect(state()).toMatchObject({ dataStatus: 'changed', settings, estimate: saved.estimate });
  });

  it('pools the rows again when the column of the clusters is lost', async () => {
    const settings = { ...defaultSettings({ level: 'within' }), cluster: 'c' };
    const { session, engine, finish } = await open({ ...saved, settings });
    Object.assign(engine, { fingerprint: 'second', names: ['a', 'b', 'd'] });
    await session.rerun();
    await settle();
    engine.runs[0].fail(new InputError('The table has no column "c".'));
    await finish();
    expect(engine.runs).toHaveLength(3);
    expect(engine.runs[2].settings).toMatchObject({ cluster: null, options: { level: 'pooled' } });
  });

  it('is not mixed with the old estimate', async () => {
    const { session, engine, state } = await open();
    engine.fingerprint = 'second';
    await expect(session.pair(['a', 'b'], 0)).rejects.toThrow(/has changed/);
    await session.resample(BOOTSTRAP);
    expect(state().resamplingStatus).toMatchObject({ kind: 'failed', message: expect.stringMatching(/has changed/) });
  });

  it('keeps the result when the data is gone', async () => {
    const { session, engine, state, set } = await open();
    engine.fingerprint = '';
    await expect(session.rerun()).rejects.toThrow(/table.csv/);
    await expect(set({ levelThreshold: 5 })).rejects.toThrow(/table.csv/);
    await set({ gamma: 0.5 });
    expect(state()).toMatchObject({
      dataStatus: 'missing',
      estimate: saved.estimate,
      settings: { options: { gamma: 0.5 } },
    });
  });
});

describe('resampling', () => {
  it('shows a partial result, and keeps it only once cancelled', async () => {
    const { session, engine, state, edits } = await open();
    const running = session.resample(BOOTSTRAP);
    await settle();
    engine.resamples[0].advance(40);
    expect(state()).toMatchObject({ resampling: { bootstrap: { done: 40 } }, resamplingStatus: { done: 40 } });
    expect(session.draft().resampling).toEqual({});
    session.cancelResampling();
    await running;
    expect(session.draft().resampling).toMatchObject({ bootstrap: { done: 40 } });
    expect(state()).toMatchObject({ saved: false, resamplingStatus: { kind: 'idle' } });
    edits[0].undo();
    expect(state().resampling).toEqual({});
  });

  async function finished(opened, replicates: number) {
    const running = opened.session.resample({ ...BOOTSTRAP, replicates });
    await settle();
    opened.engine.resamples.at(-1).advance(replicates);
    await running;
  }

  it('keeps a finished result when a rerun is cancelled', async () => {
    const opened = await open();
    await finished(opened, 20);
    const running = opened.session.resample(BOOTSTRAP);
    await settle();
    opened.engine.resamples[1].advance(40);
    opened.session.cancelResampling();
    await running;
    expect(opened.state().resampling).toMatchObject({ bootstrap: { done: 20 } });
    expect(opened.edits).toHaveLength(1);
  });

  it('brings back an earlier result on undo, however short memory is', async () => {
    const opened = await open(saved, new UndoCache(0, 0));
    for (const replicates of [20, 30]) await finished(opened, replicates);
    opened.edits[1].undo();
    expect(opened.state().resampling).toMatchObject({ bootstrap: { done: 20 } });
  });

  it('makes no edit once the session is closed', async () => {
    const { session, engine, edits } = await open();
    const running = session.resample(BOOTSTRAP);
    await settle();
    engine.resamples[0].advance(40);
    session.dispose();
    await running;
    expect(edits).toEqual([]);
  });
});
