import { isDeepStrictEqual } from 'node:util';
import type { Analysis } from '../../core/analysis';
import { resolveOptions } from '../../core/options';
import type { Resampling, ResamplingRequest } from '../../core/resampling/types';
import type { Settings } from '../../core/settings';
import type { PairDetail } from '../../core/types';
import type { ViewChoices } from '../../core/view-choices';
import { type DataAccess, dataGone, engineOn } from './data-access';
import { type Checkpoint, type Edit, History } from './history';
import { Keeper } from './keeper';
import { Resampler } from './resampler';
import { type RunEvents, Runner, STARTING } from './runner';
import { Store } from './store';

/** An analysis that may still lack its estimate. With a refusal, that is shown and nothing runs until asked. */
export type Draft = Omit<Analysis, 'table' | 'estimate'> & Partial<Analysis> & { readonly refusal?: string };

export interface SessionEvents extends Pick<RunEvents, 'droppedChoices'> {
  edited(edit: Edit): void;
  /** Something worth keeping changed without an edit: a run ended, or the view finished a layout. */
  advanced(): void;
}

const RESAMPLING_LABELS = { bootstrap: 'Bootstrap', stability: 'Stability', comparison: 'Group comparison' };

/** One open analysis: all that can be done to it, with no knowledge of the editor. */
export class Session {
  readonly store: Store;
  readonly history: History;
  private readonly runner: Runner;
  private readonly resampler: Resampler;
  private dataChecks = 0;

  constructor(
    draft: Draft,
    private readonly data: DataAccess,
    private readonly events: SessionEvents,
    private readonly keeper = new Keeper(),
  ) {
    this.store = new Store({
      data: draft.data,
      settings: draft.settings,
      view: draft.view,
      resampling: draft.resampling,
      table: null,
      estimate: null,
      status: STARTING,
      resamplingStatus: { kind: 'idle' },
      dataStatus: 'current',
      saved: false,
    });
    this.history = new History(events.edited, (saved) => this.store.update({ saved }));
    const ended = (): void => {
      void this.checkData();
      events.advanced();
    };
    this.runner = new Runner(this.store, data, { ...events, ended });
    this.resampler = new Resampler(this.store, data, (result) => this.addResampling(result));
    this.load(draft);
  }

  /** Takes the draft's estimate as it is, or makes one if it has none. */
  load({ data, settings, table, estimate, view, resampling, refusal }: Draft): void {
    this.resampler.abandon();
    this.resampler.finished = resampling;
    this.store.update({ view });
    if (table && estimate) this.runner.show(settings, { data, table, estimate });
    else if (refusal) this.store.update({ status: { kind: 'failed', message: refusal } });
    else this.runner.run(settings);
    void this.checkData();
  }

  /** The present choices, with the estimate only if it is theirs and complete. */
  draft(): Draft {
    const { data, settings, table, estimate, view } = this.store.state;
    const choices = { data, settings, view, resampling: this.resampler.finished };
    return this.runner.finished && table && estimate ? { ...choices, table, estimate } : choices;
  }

  /** Waits for a run that is under way. */
  async analysis(): Promise<Analysis> {
    await this.runner.idle();
    const { table, estimate, ...choices } = this.draft();
    if (!table || !estimate) throw new Error('There is no finished estimate. Run it again, or undo the last change.');
    return { ...choices, table, estimate };
  }

  changeSettings(wanted: Settings, label: string): void {
    const { settings: present, dataStatus } = this.store.state;
    if (isDeepStrictEqual(wanted, present)) return;
    try {
      const settings = { ...wanted, options: resolveOptions(wanted.options) };
      if (dataStatus === 'missing' && !this.runner.covers(settings)) throw dataGone(this.store.state.data);
      this.history.record(label, this.modelCheckpoint, () => this.runner.apply(settings));
    } catch (error) {
      // The view's controls already show what was refused.
      this.store.send({ type: 'state', state: { settings: present } });
      throw error;
    }
  }

  changeView(changes: Partial<ViewChoices>, label?: string): void {
    const apply = (fields: Partial<ViewChoices>): void =>
      this.store.update({ view: { ...this.store.state.view, ...fields } });
    const checkpoint: Checkpoint = () => {
      const fields = Object.entries(this.store.state.view).filter(([name]) => name in changes);
      return () => apply(Object.fromEntries(fields));
    };
    if (label === undefined) {
      apply(changes);
      this.events.advanced();
    } else if (!isDeepStrictEqual({ ...this.store.state.view, ...changes }, this.store.state.view)) {
      this.history.record(label, checkpoint, () => apply(changes));
    }
  }

  /** On changed data this is an edit, since it replaces an estimate that could not be made again. */
  async rerun(): Promise<void> {
    await this.checkData();
    const { settings, dataStatus, estimate } = this.store.state;
    if (dataStatus === 'missing') throw dataGone(this.store.state.data);
    const run = (): void => this.runner.run(settings);
    if (dataStatus === 'changed' && estimate) this.history.record('Run again', this.modelCheckpoint, run);
    else run();
  }

  reset({ settings, view }: Draft): void {
    if (this.store.state.dataStatus === 'missing') throw dataGone(this.store.state.data);
    const checkpoint: Checkpoint = () => {
      const [restoreModel, earlier] = [this.modelCheckpoint(), this.store.state.view];
      return () => {
        this.store.update({ view: earlier });
        restoreModel();
      };
    };
    this.history.record('Start afresh', checkpoint, () => {
      this.store.update({ view });
      this.runner.run(settings);
    });
  }

  cancel(): void {
    this.runner.cancel();
  }

  resample(request: ResamplingRequest): Promise<void> {
    return this.resampler.start(request);
  }

  cancelResampling(): void {
    this.resampler.cancel();
  }

  async pair(names: readonly [string, string], group: number): Promise<PairDetail> {
    const { data, settings } = this.store.state;
    return (await engineOn(this.data, data)).pair(settings, names, group);
  }

  async checkData(): Promise<void> {
    const check = ++this.dataChecks;
    const { data } = this.store.state;
    const dataStatus = await this.data.statusOf(data);
    if (check === this.dataChecks && data === this.store.state.data) this.store.update({ dataStatus });
  }

  dispose(): void {
    this.runner.stop();
    this.resampler.abandon();
  }

  private readonly modelCheckpoint: Checkpoint = () => {
    const { data, settings, table, estimate, view } = this.draft();
    const { point } = view;
    const [keptTable, keptEstimate] = [table && this.keeper.keep(table), estimate && this.keeper.keep(estimate)];
    return this.modelRestorer({ data, settings }, point, keptTable, keptEstimate);
  };

  /** Apart from the checkpoint, so that the closure cannot hold the estimate that the keeper lets go. */
  private modelRestorer(
    { data, settings }: Pick<Analysis, 'data' | 'settings'>,
    point: number | null,
    keptTable?: () => Analysis['table'] | undefined,
    keptEstimate?: () => Analysis['estimate'] | undefined,
  ): () => void {
    return () => {
      const [table, estimate] = [keptTable?.(), keptEstimate?.()];
      const onShow = estimate?.groups === this.store.state.estimate?.groups && this.runner.covers(settings);
      if (table && estimate && !onShow) this.runner.show(settings, { data, table, estimate });
      else this.runner.apply(settings);
      if (point !== this.store.state.view.point) this.store.update({ view: { ...this.store.state.view, point } });
      void this.checkData();
    };
  }

  private addResampling(result: Resampling): void {
    const { kind } = result;
    const put = (value: Resampling | undefined): void => {
      const others = Object.entries(this.resampler.finished).filter(([name]) => name !== kind);
      this.resampler.finished = Object.fromEntries(value ? [...others, [kind, value]] : others);
    };
    const checkpoint: Checkpoint = () => {
      const present = this.resampler.finished[kind];
      const kept = present && this.keeper.keep(present);
      return () => put(kept?.());
    };
    this.history.record(RESAMPLING_LABELS[kind], checkpoint, put.bind(undefined, result));
  }
}
