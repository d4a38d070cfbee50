import { mapped } from '../../aggregates';
import { temporary } from '../../numerics/slab';
import type { Options } from '../options';
import { solve } from '../solvers/glasso';
import { concavePenaltyOf } from '../solvers/penalties';
import type { Fit, Precisions, Problem } from '../solvers/problem';
import type { Network, PathScore } from '../types';
import { topOfGrid } from './grid';
import { type Model, totalSampleSize } from './model';
import { type GroupFit, groupFits, networksOf, scoreOf, traceWith } from './point';
import { Refitter } from './refit';

export type FitOptions = Pick<
  Options,
  'penalty' | 'concavity' | 'penalizeDiagonal' | 'groupSparsity' | 'lambdas' | 'lambdaMinRatio' | 'lambda' | 'score'
>;

/** Fits a path from its sparse end, each point on demand and once, so that a new γ repeats no work. */
export class PathFitter {
  /** A path may go on past it, in steps of the same size. */
  readonly grid: readonly number[];
  private readonly first?: Fit;
  private readonly lassoFits: Fit[] = [];
  private readonly concaveFits: Fit[] = [];
  private readonly refitters: Refitter[] = [];
  /** One fit a group; null where the point or a refit failed. */
  private readonly refits: (readonly Fit[] | null)[] = [];

  /** `onStep` is called at every step of the solver. Throwing from it abandons the current fit and loses nothing else. */
  constructor(
    readonly model: Model,
    private readonly options: FitOptions,
    public onStep?: () => void,
  ) {
    if (options.lambda !== null) this.grid = [options.lambda];
    else {
      const { lambda, fit } = topOfGrid((at) => this.problemAt(at));
      this.first = fit;
      this.grid = lambda > 0 ? Array.from({ length: options.lambdas }, (_, index) => this.below(lambda, index)) : [0];
    }
  }

  score(index: number): PathScore {
    const lambda = this.lambdaAt(index);
    const fits = this.scoredFits(index);
    return fits ? scoreOf(this.model, lambda, fits, this.options.score) : { converged: false, lambda };
  }

  /** One a group, for a point that has a score. */
  networks(index: number): Network[] {
    const variance = this.options.score === 'penalized' ? 1 + this.problemAt(this.lambdaAt(index)).ridge : 1;
    return networksOf(this.model, this.scoredFits(index) as GroupFit[], variance);
  }

  /** The Θs that the score reads; undefined if a fit failed. */
  scoredFits(index: number): GroupFit[] | undefined {
    if (this.options.score === 'penalized') return this.fit(index).converged ? groupFits(this.fit(index)) : undefined;
    while (this.refits.length <= index) this.refits.push(this.refit(this.fit(this.refits.length)));
    // At one fixed λ there is no selection to protect, and the caller asked for this very fit.
    return this.options.lambda === null && this.isArtefact(index) ? undefined : this.refits[index]?.flatMap(groupFits);
  }

  /**
   * Whether a point's unpenalised refit exists only because S was repaired. If tr(RΘ) ≤ 0 for the unrepaired R, the
   * likelihood of R grows without bound along Θ. The refit then fits the eigenvalue that repair made up, with weights
   * near ±1 and a score that beats every honest one.
   */
  isArtefact(index: number): boolean {
    if (this.options.score !== 'refit') return false;
    const refits = this.refits[index]?.flatMap(groupFits) ?? [];
    return refits.some((refit, k) => traceWith(this.model.samples[k].unrepaired, refit) <= 0);
  }

  /** The penalised fit. */
  fit(index: number): Fit {
    const { lassoFits, concaveFits } = this;
    while (lassoFits.length <= index) lassoFits.push(this.nextLassoFit());
    const concave = concavePenaltyOf(this.options);
    if (!concave) return lassoFits[index];
    return (concaveFits[index] ??= solve({ ...this.problemAt(this.lambdaAt(index)), concave }, [lassoFits[index]]));
  }

  private problemAt(lambda: number): Problem {
    const { model, options } = this;
    const meanSize = totalSampleSize(model) / model.samples.length;
    return {
      size: model.map.dimensions,
      groups: mapped(model.samples, ({ correlation, blocked }, k) => ({
        covariance: correlation,
        share: model.sampleSizes[k] / meanSize,
        blocked,
      })),
      lambda,
      weights: model.weights,
      sparsity: options.groupSparsity,
      ridge: options.penalizeDiagonal ? lambda : 0,
      // As in a refit's problem, so that the solver sees one shape.
      support: undefined,
      onStep: this.onStep,
    };
  }

  private nextLassoFit(): Fit {
    const { lassoFits } = this;
    const [last, previous] = [lassoFits.at(-1), lassoFits.at(-2)];
    const problem = this.problemAt(this.lambdaAt(lassoFits.length));
    if (!last) return solve(problem, this.first && [this.first]);
    return solve(problem, previous ? [extrapolate(previous, last), last] : [last]);
  }

  private refit(fit: Fit): readonly Fit[] | null {
    if (!fit.converged) return null;
    const refits = mapped(groupFits(fit), (group, k) =>
      (this.refitters[k] ??= new Refitter(this.model, k, this.options.score === 'calibrated')).refit(
        group,
        this.onStep,
      ),
    );
    return refits.every(({ converged }) => converged) ? refits : null;
  }

  private lambdaAt(index: number): number {
    return this.grid[index] ?? this.below(this.grid[0], index);
  }

  private below(top: number, steps: number): number {
    return top * this.options.lambdaMinRatio ** (steps / (this.options.lambdas - 1));
  }
}

/** One more equal step in log λ. An entry that would cross zero stops there. */
function extrapolate(previous: Precisions, last: Precisions): Precisions {
  const { codes } = last;
  const values = mapped(last.values, (now, k) => {
    const next = temporary(Float64Array, codes.length);
    // Both lists end with the last diagonal entry.
    for (let entry = 0, old = 0; entry < codes.length; entry++) {
      while (previous.codes[old] < codes[entry]) old++;
      const value = 2 * now[entry] - (previous.codes[old] === codes[entry] ? previous.values[k][old] : 0);
      if (value * now[entry] > 0) next[entry] = value;
    }
    return next;
  });
  return { codes, values };
}
