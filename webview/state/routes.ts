import type { Measure } from '../../src/core/view-choices';
import type { NodeFacts } from '../../src/figures/node-facts';
import { type Job, startJob } from './job';

/** Closeness and betweenness search from every node; up to this many nodes × edges that fits between two frames. */
const QUICK = 300_000;

export function needsRoutes(measure: Measure | 'none' | 'community'): boolean {
  return measure === 'closeness' || measure === 'betweenness';
}

/** The result says whether those two measures can be read now. If not, it works them out in slices, and then repaints. */
export function createHasRoutes(refresh: () => void): (facts: NodeFacts) => boolean {
  let latest: { facts: NodeFacts; job: Job; done: boolean } | undefined;
  return (facts) => {
    if (facts.networks.every(({ pairs }) => pairs.length * facts.names.length <= QUICK)) return true;
    if (latest?.facts === facts) return latest.done;
    latest?.job.cancel();
    const finished = (): void => {
      search.done = true;
      refresh();
    };
    const search = { facts, job: startJob(facts.findRoutes(), () => {}, finished), done: false };
    latest = search;
    return false;
  };
}
