import { PairMethod } from '../../numerics/layout';
import type { Kind } from '../../table/types';
import type { Options } from '../options';
import type { Estimator } from '../types';
import type { ColumnStore } from './column-store';
import { averageRanks, type Cuts, normalScores, polyserialFactor } from './margin';

/** By `correlation`, and then by how many of the pair are ordinal. */
const ESTIMATORS: Readonly<Record<Options['correlation'], readonly Estimator[]>> = {
  latent: ['spearman-sine', 'rank-polyserial', 'polychoric'],
  gaussian: ['pearson', 'polyserial', 'polychoric'],
  spearman: ['spearman', 'spearman', 'spearman'],
  pearson: ['pearson', 'pearson', 'pearson'],
};

export function estimatorFor(correlation: Options['correlation'], first: Kind, second: Kind): Estimator {
  return ESTIMATORS[correlation][Number(first === 'ordinal') + Number(second === 'ordinal')];
}

/** An estimator in terms of the pair kernels. In a mixed pair the ordinal column comes second. */
export interface Recipe {
  readonly method: PairMethod;
  load(store: ColumnStore, index: number): void;
  /** Makes the function that turns the kernel's result into the estimate. */
  finisher?(store: ColumnStore): (result: number, second: number) => number;
}

function loadRanks(store: ColumnStore, index: number): void {
  store.loadScores(index, averageRanks(store.margins[index], store.room(index)));
}

function loadValues(store: ColumnStore, index: number): void {
  store.loadScores(index, store.columns[index].values);
}

export const RECIPES: Readonly<Record<Estimator, Recipe>> = {
  pearson: { method: PairMethod.Pearson, load: loadValues },
  spearman: { method: PairMethod.Pearson, load: loadRanks },
  'spearman-sine': {
    method: PairMethod.Pearson,
    load: loadRanks,
    finisher: () => (rho) => 2 * Math.sin((Math.PI / 6) * rho),
  },
  'rank-polyserial': {
    method: PairMethod.Pearson,
    load: (store, index) =>
      store.loadScores(index, store.cuts[index]?.levelOf ?? normalScores(store.margins[index], store.room(index))),
    finisher(store) {
      const factors = store.cuts.map((cuts, index) => (cuts ? polyserialFactor(store.margins[index], cuts) : NaN));
      return (r, ordinal) => r * factors[ordinal];
    },
  },
  polyserial: {
    method: PairMethod.Polyserial,
    load(store, index) {
      if (!store.cuts[index]) return loadValues(store, index);
      // Pearson's r of the level codes starts the search.
      store.loadScores(index, (store.cuts[index] as Cuts).levelOf);
      store.loadLevels(index);
    },
  },
  polychoric: { method: PairMethod.Polychoric, load: (store, index) => store.loadLevels(index) },
};
