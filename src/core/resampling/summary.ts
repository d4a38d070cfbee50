import type { NetworkSummary } from './replicate';
import type { Resampling, Tally } from './types';

/** What one kind of resampling makes of its replicates. Failed ones never reach it. */
export interface Summary {
  add(networks: readonly NetworkSummary[], index: number): void;
  result(tally: Tally, final: boolean): Resampling;
}
