import type { Options } from '../options';
import { onCodes, solve } from '../solvers/glasso';
import { concavePenaltyOf } from '../solvers/penalties';
import type { Fit, Precisions, Problem } from '../solvers/problem';
import type { PathPoint } from '../types';
import { logSpaced, topOfGrid } from './grid';
import { type Model, totalSampleSize } from './model';
import { type GroupFit, groupFits, pointOf, supportOf, traceWith } from './point';

export type FitOptions = Pick<
  Options,
  'penalty' | 'concavity' | 'penalizeDiagonal' | 'groupSparsity' | 'lambdas' | 'lambdaMinRatio' | 'lambda'
>;

/** Fits a path from its sparse end, each point on demand and once, so that a new score or γ repeats no work. */
export class PathFitter {
  readonly grid: readonly number[];
  /** Called at every step of the solver. Throwing from it abandons the current fit and loses nothing else. */
  pulse?: () => void;
  private readonly first?: Fit;
  private readonly lassoFits: Fit[] = [];
  private readonly concaveFits: Fit[] = [];
  /** One fit a group; null where the point or a refit failed. */
  private readonly refits: (readonly Fit[] | null)[] = [];

  constructor(
    readonly model: Model,
    private readonly options: FitOptions,
  ) {
    if (options.lambda !== null) this.grid = [options.lambda];
    else {
      const { lambda, fit } = topOfGrid((at) => this.problemAt(at));
      this.first = fit;
      this.grid = logSpaced(lambda, options.lambdaMinRatio, options.lambdas);
    }
  }

  point(index: number, score: Options['score']): PathPoint {
    const lambda = this.grid[index];
    const fits = this.scoredFits(index, score);
    const variance = score === 'penalized' ? 1 + this.problemAt(lambda).ridge : 1;
    return fits ? pointOf(this.model, lambda, fits, score, variance) : { converged: false, lambda };
  }

  /** The Θs that this score reads; undefined if a fit failed. */
  scoredFits(index: number, score: Options['score']): GroupFit[] | undefined {
    if (score === 'penalized') return this.fit(index).converged ? groupFits(this.fit(index)) : undefined;
    while (this.refits.length <= index) this.refits.push(this.refit(this.fit(this.refits.length)));
    // At one fixed λ there is no selection to protect, and the caller asked for this very fit.
    return this.options.lambda === null && this.isArtefact(index) ? undefined : this.refits[index]?.flatMap(groupFits);
  }

  /**
   * Whether a point's refit exists only because S was repaired. If tr(RΘ) ≤ 0 for the unrepaired R, the likelihood of R
   * grows without bound along Θ. The refit then fits the eigenvalue that repair made up, with weights near ±1 and a
   * score that beats every honest one.
   */
  isArtefact(index: number): boolean {
    const refits = this.refits[index]?.flatMap(groupFits) ?? [];
    return refits.some((refit, k) => traceWith(this.model.samples[k].unrepaired, refit) <= 0);
  }

  /** The penalised fit. */
  fit(index: number): Fit {
    const { lassoFits, concaveFits, grid } = this;
    while (lassoFits.length <= index) lassoFits.push(this.nextLassoFit());
    const concave = concavePenaltyOf(this.options);
    if (!concave) return lassoFits[index];
    return (concaveFits[index] ??= solve({ ...this.problemAt(grid[index]), concave }, [lassoFits[index]]));
  }

  private problemAt(lambda: number): Problem {
    const { model, options } = this;
    const meanSize = totalSampleSize(model) / model.samples.length;
    return {
      size: model.size,
      groups: model.samples.map(({ correlation, blocked }, k) => ({
        covariance: correlation,
        share: model.sampleSizes[k] / meanSize,
        blocked,
      })),
      lambda,
      weights: model.weights,
      sparsity: options.groupSparsity,
      ridge: options.penalizeDiagonal ? lambda : 0,
      pulse: this.pulse,
    };
  }

  private nextLassoFit(): Fit {
    const { lassoFits, grid } = this;
    const [last = this.first, previous] = [lassoFits.at(-1), lassoFits.at(-2)];
    const starts = !last ? [] : previous ? [extrapolate(previous, last), last] : [last];
    return solve(this.problemAt(grid[lassoFits.length]), starts);
  }

  /** The maximum-likelihood Θ of each group with the fit's zeros held. */
  private refit(fit: Fit): readonly Fit[] | null {
    if (!fit.converged) return null;
    const before = this.refits.findLast(Boolean);
    const refits = groupFits(fit).map((group, k) => {
      const support = supportOf(group, this.model.size);
      const last = before?.[k];
      if (last && sameCodes(support, supportOf(groupFits(last)[0], this.model.size))) return last;
      const groups = [{ covariance: this.model.samples[k].correlation, share: 1 }];
      const penalised = { codes: group.codes, values: [group.values] };
      return solve({ ...this.problemAt(0), groups, support }, last ? [last, penalised] : [penalised]);
    });
    return refits.every(({ converged }) => converged) ? refits : null;
  }
}

/** One more equal step in log λ. An entry that would cross zero stops there. */
function extrapolate(previous: Precisions, last: Precisions): Precisions {
  const { codes } = last;
  const values = onCodes(previous, codes).values.map((before, k) => {
    const now = last.values[k];
    for (let entry = 0; entry < codes.length; entry++) {
      const next = 2 * now[entry] - before[entry];
      before[entry] = next * now[entry] > 0 ? next : 0;
    }
    return before;
  });
  return { codes, values };
}

function sameCodes(a: Int32Array, b: Int32Array): boolean {
  return a.length === b.length && a.every((code, at) => code === b[at]);
}
