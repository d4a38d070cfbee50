// The parts of a session that an edit can put back. Results are reached only through the keeper, so that a long
// history holds no more of them than its budget.
import type { ResamplingKind } from '../../core/resampling/types';
import type { Checkpoint } from './history';
import type { Keeper } from './keeper';
import type { Resampler } from './resampler';
import type { Runner } from './runner';
import type { Store } from './store';

/** Only the named fields, so that undo leaves alone what the view did by itself meanwhile. */
export function viewCheckpoint(store: Store, names: readonly string[]): Checkpoint {
  return () => {
    const fields = Object.entries(store.state.view).filter(([name]) => names.includes(name));
    return () => store.updateView(Object.fromEntries(fields));
  };
}

/** The settings with their estimate, which is made again if it was unfinished or is no longer kept. */
export function modelCheckpoint(store: Store, runner: Runner, keeper: Keeper, viewFields = ['point']): Checkpoint {
  return () => {
    const { data, settings } = store.state;
    const { fitted } = runner;
    const kept = fitted && { table: keeper.keep(fitted.table), estimate: keeper.keep(fitted.estimate) };
    const restoreView = viewCheckpoint(store, viewFields)();
    return () => {
      const [table, estimate] = [kept?.table(), kept?.estimate()];
      const onShow = estimate?.groups === store.state.estimate?.groups && runner.covers(settings);
      if (table && estimate && !onShow) runner.show(settings, { data, table, estimate });
      else runner.apply(settings);
      restoreView();
    };
  };
}

export function resamplingCheckpoint(resampler: Resampler, keeper: Keeper, kind: ResamplingKind): Checkpoint {
  return () => {
    const present = resampler.finished[kind];
    const kept = present && keeper.keep(present);
    return () => resampler.put(kind, kept?.());
  };
}
