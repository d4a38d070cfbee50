import { InputError } from '../table/input-error';
import type { Note, Variable } from '../table/types';
import { type Options, optionsOfStage } from './options';
import type { PathFitter } from './path/fitter';
import { modelOf, type Priors, priorsOf } from './path/model';
import { fitterFor, scorable, tracePath } from './path/trace';
import { groupOf, type Sample } from './sample';
import type { Settings } from './settings';
import type { Source } from './source';
import type { Estimate, Group, Observer, PathPoint } from './types';

/** Source → correlations → path. It keeps its fits, so a new γ only reads them, or extends the path. */
export class Pipeline {
  private last?: { key: string; fitter: PathFitter };

  private readonly groups = new WeakMap<Sample, Group>();

  constructor(readonly source: Source) {}

  estimate(settings: Settings, observer: Observer = {}): Estimate {
    const { options } = settings;
    const { samples, ...described } = this.source.correlate(settings, observer.progress);
    let fraction = 0;
    const onStep = (): void => observer.progress?.('fitting', fraction);
    const fitter = this.fitter(samples, this.priors(settings, described.variables), options, onStep);
    const started: Estimate = {
      rows: samples.reduce((sum, { rows }) => sum + rows, 0),
      ...scorable(fitter.model, options),
      ...described,
      groups: samples.map((sample) => this.groupOf(sample)),
      grid: fitter.grid,
      path: [],
    };
    observer.started?.(started);

    const path: PathPoint[] = [];
    tracePath(fitter, options, (score, index) => {
      const point = score.converged ? { ...score, networks: fitter.networks(index) } : score;
      path.push(point);
      fraction = Math.min(1, fraction + 1 / fitter.grid.length);
      observer.point?.(point);
    });
    const unscored = failureNotes(path, (index) => fitter.isArtefact(index));
    if (!path.some(({ converged }) => converged)) {
      throw new InputError(
        `${unscored[0].message} Try a larger λ, or leave out variables that the others nearly determine.`,
      );
    }
    const grid = path.length > fitter.grid.length ? path.map(({ lambda }) => lambda) : fitter.grid;
    return { ...started, grid, path, notes: [...described.notes, ...unscored] };
  }

  priors(settings: Settings, variables: readonly Variable[]): Priors {
    return priorsOf(settings.edgeWeights, variables, this.source.report(settings).columns);
  }

  private groupOf(sample: Sample): Group {
    const group = this.groups.get(sample) ?? groupOf(sample);
    this.groups.set(sample, group);
    return group;
  }

  private fitter(samples: readonly Sample[], priors: Priors, options: Options, onStep: () => void): PathFitter {
    // Selection's options reach the fits only through the nested adaptive penalty's first stage.
    const selection = options.penalty === 'adaptive-nested' && optionsOfStage(options, 'selection');
    const key = JSON.stringify([optionsOfStage(options, 'path'), selection, [...priors]]);
    const before = this.last?.fitter.model.samples;
    if (
      this.last?.key !== key ||
      before?.length !== samples.length ||
      samples.some((sample, k) => sample !== before[k])
    ) {
      this.last = undefined;
      this.last = { key, fitter: fitterFor(modelOf(samples, priors, options), options, onStep) };
    }
    this.last.fitter.onStep = onStep;
    return this.last.fitter;
  }
}

const ARTEFACT = 'the graph is too dense for these correlations, and its refit only reproduces their repair';

function failureNotes(path: readonly PathPoint[], isArtefact: (index: number) => boolean): Note[] {
  if (path.length === 1 && path[0].converged && isArtefact(0)) {
    return [
      { code: 'no-refit', message: `At this λ ${ARTEFACT}. Use a larger λ, or the penalized score.`, columns: [] },
    ];
  }
  const causes = [
    { code: 'failed-fit', artefact: false, cause: 'the fit did not converge' },
    {
      code: 'no-refit',
      artefact: true,
      cause: ARTEFACT,
    },
  ];
  return causes.flatMap(({ code, artefact, cause }) => {
    const lambdas = path
      .filter(({ converged }, index) => !converged && isArtefact(index) === artefact)
      .map(({ lambda }) => lambda.toPrecision(3));
    const where =
      lambdas.length > 1 ? `${lambdas.length} points from λ = ${lambdas[0]} to ${lambdas.at(-1)}` : `λ = ${lambdas[0]}`;
    return lambdas.length ? [{ code, message: `No score is given at ${where}: ${cause}.`, columns: [] }] : [];
  });
}
