import { mapped } from '../../aggregates';
import { scoped } from '../../numerics/kernels';
import { Block } from './block';
import { type BlockFit, type Iterate, solveBlock } from './newton';
import { emptyEntries, type Entries, entriesIn, joinParts, partsOf } from './parts';
import type { Fit, Precisions, Problem } from './problem';

/**
 * Solves the problem one part at a time. Each part starts from the first of `starts` that is positive definite on it, or
 * else from the empty graph. Starts must be zero outside the problem's support.
 */
export function solve(problem: Problem, starts: readonly Precisions[] = []): Fit {
  const parts = partsOf(problem);
  const fits = mapped(parts, (part): BlockFit =>
    scoped(() => {
      const block = new Block(problem, part);
      return solveBlock(block, firstFeasible(block, starts));
    }),
  );
  const thetas = mapped(fits, ({ theta }) => theta);
  const { codes, values } = joinParts(parts, thetas, problem.groups.length);
  return {
    codes,
    values,
    logDeterminants: mapped(problem.groups, (_, k) => fits.reduce((sum, fit) => sum + fit.logDeterminants[k], 0)),
    iterations: fits.reduce((most, fit) => Math.max(most, fit.iterations), 0),
    converged: fits.every((fit) => fit.converged),
  };
}

function firstFeasible(block: Block, starts: readonly Precisions[]): Iterate {
  for (const start of starts) {
    const theta = entriesIn(block.part, start);
    const smooth = block.evaluate(theta);
    if (!Number.isNaN(smooth)) return { theta, smooth };
  }
  const theta = emptyGraph(block);
  return { theta, smooth: block.evaluate(theta) };
}

function emptyGraph({ members, problem: { size, groups, ridge } }: Block): Entries {
  const theta = emptyEntries(members.length, groups.length);
  members.forEach((node, i) => {
    theta.rows[i] = theta.columns[i] = i;
    groups.forEach(
      ({ covariance }, k) => (theta.values[k * members.length + i] = 1 / (covariance[node * (size + 1)] + ridge)),
    );
  });
  return theta;
}
