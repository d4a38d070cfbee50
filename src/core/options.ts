import { InputError } from '../table/input-error';
import { LIMITS } from '../table/limits';

/** Everything about the model that is one number, word or switch. */
export interface Options {
  readonly levelThreshold: number;
  readonly missing: 'pairwise' | 'listwise';
  readonly correlation: 'latent' | 'gaussian' | 'spearman' | 'pearson';
  readonly weightByOverlap: boolean;
  readonly sampleSize: 'rows' | 'mean-overlap';
  readonly penalty: 'l1' | 'adaptive' | 'mcp' | 'scad';
  readonly concavity: number | null;
  readonly penalizeDiagonal: boolean;
  readonly groupSparsity: number;
  readonly lambdas: number;
  readonly lambdaMinRatio: number;
  readonly lambda: number | null;
  readonly fullPath: boolean;
  readonly score: 'calibrated' | 'refit' | 'penalized';
  readonly gamma: number;
}

export type OptionSpec = { readonly label: string; readonly help: string } & (
  | { readonly type: 'boolean'; readonly default: boolean }
  | { readonly type: 'choice'; readonly default: string; readonly choices: readonly string[] }
  | { readonly type: 'number' | 'integer'; readonly default: number | null; readonly min: number; readonly max: number }
);

/** The one table from which flags, editor settings and controls derive. */
export const OPTIONS: Readonly<Record<keyof Options, OptionSpec>> = {
  levelThreshold: {
    type: 'integer',
    default: 20,
    min: 2,
    max: LIMITS.levels,
    label: 'Level threshold',
    help: 'A numeric column with fewer distinct values than this is ordinal; the others are continuous.',
  },
  missing: {
    type: 'choice',
    default: 'pairwise',
    choices: ['pairwise', 'listwise'],
    label: 'Missing data',
    help: 'Pairwise uses every row where both variables are observed; listwise drops incomplete rows first.',
  },
  correlation: {
    type: 'choice',
    default: 'latent',
    choices: ['latent', 'gaussian', 'spearman', 'pearson'],
    label: 'Correlation',
    help: 'Latent allows any monotone scale; gaussian takes continuous columns as normal; spearman and pearson ignore kinds.',
  },
  weightByOverlap: {
    type: 'boolean',
    default: true,
    label: 'Weight by shared rows',
    help: 'Penalise a pair more when fewer rows have both of its variables.',
  },
  sampleSize: {
    type: 'choice',
    default: 'rows',
    choices: ['rows', 'mean-overlap'],
    label: 'Sample size',
    help: 'The n in eBIC: the rows used, or the mean number of rows that a pair shares.',
  },
  penalty: {
    type: 'choice',
    default: 'l1',
    choices: ['l1', 'adaptive', 'mcp', 'scad'],
    label: 'Penalty',
    help: 'L1 is the graphical lasso. The others shrink strong edges less, and so tend to keep fewer false ones.',
  },
  concavity: {
    type: 'number',
    default: null,
    min: 1.1,
    max: 100,
    label: 'Concavity',
    help: 'How slowly MCP (3 unless set) or SCAD (3.7) lets go of a strong edge. Larger is closer to L1.',
  },
  penalizeDiagonal: {
    type: 'boolean',
    default: false,
    label: 'Penalise the diagonal',
    help: 'Add λ to every variance, as R’s glasso does by default.',
  },
  groupSparsity: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    label: 'Group sparsity',
    help: 'At 0 all groups have the same edges, with their own weights. Higher values let an edge vanish in single groups.',
  },
  lambdas: {
    type: 'integer',
    default: 50,
    min: 2,
    max: 500,
    label: 'Path points',
    help: 'How many penalties λ to try.',
  },
  lambdaMinRatio: {
    type: 'number',
    default: 0.01,
    min: 0.0001,
    max: 0.99,
    label: 'Smallest λ ratio',
    help: 'The smallest λ as a share of the one that gives an empty graph.',
  },
  lambda: {
    type: 'number',
    default: null,
    min: 0,
    max: 100,
    label: 'Fixed λ',
    help: 'Fit this one penalty instead of a path.',
  },
  fullPath: {
    type: 'boolean',
    default: false,
    label: 'Fit the whole path',
    help: 'Go on after eBIC has clearly passed its minimum.',
  },
  score: {
    type: 'choice',
    default: 'calibrated',
    choices: ['calibrated', 'refit', 'penalized'],
    label: 'Score',
    help: 'Calibrated charges noisy pairs more for an edge; refit charges all alike; penalized scores the shrunken fit, as qgraph does.',
  },
  gamma: {
    type: 'number',
    default: 0.1,
    min: 0,
    max: 2,
    label: 'γ',
    help: 'eBIC’s extra cost for each edge. Higher values give sparser graphs.',
  },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as readonly (keyof Options)[];

export type Preset = 'default' | 'humlpy' | 'qgraph';

export const PRESETS: Readonly<Record<Preset, Partial<Options>>> = {
  default: {},
  humlpy: { score: 'penalized' },
  qgraph: {
    score: 'penalized',
    correlation: 'gaussian',
    gamma: 0.5,
    lambdas: 100,
    levelThreshold: 8,
    weightByOverlap: false,
    sampleSize: 'mean-overlap',
  },
};

export type OptionInput = Partial<Options> & { readonly preset?: Preset };

/** Fills in the preset and then the defaults, and checks every value. */
export function resolveOptions(input: OptionInput = {}): Options {
  const { preset = 'default', ...given } = input;
  if (!Object.hasOwn(PRESETS, preset)) throw invalid('preset', preset, `one of ${Object.keys(PRESETS).join(', ')}`);
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(OPTIONS, name));
  if (unknown) throw new InputError(`There is no option called ${unknown}.`);

  const entries = OPTION_NAMES.map((name) => {
    const value = given[name] === undefined ? (PRESETS[preset][name] ?? OPTIONS[name].default) : given[name];
    const wanted = unmetRequirement(OPTIONS[name], value);
    if (wanted) throw invalid(name, value, wanted);
    return [name, value];
  });
  const options = Object.fromEntries(entries) as Options;
  if (options.penalty === 'scad' && options.concavity !== null && options.concavity <= 2) {
    throw invalid('concavity', options.concavity, 'above 2 for SCAD');
  }
  return options;
}

/** The preset that these options equal, if any. */
export function presetOf(options: Options): Preset | undefined {
  return (Object.keys(PRESETS) as Preset[]).find((preset) => {
    const resolved = resolveOptions({ preset });
    return OPTION_NAMES.every((name) => resolved[name] === options[name]);
  });
}

/** The concavity in force for MCP or SCAD. */
export function concavityOf({ penalty, concavity }: Pick<Options, 'penalty' | 'concavity'>): number {
  return concavity ?? (penalty === 'scad' ? 3.7 : 3);
}

function unmetRequirement(spec: OptionSpec, value: unknown): string | undefined {
  if (value === spec.default) return undefined;
  if (spec.type === 'boolean') return typeof value === 'boolean' ? undefined : 'true or false';
  if (spec.type === 'choice')
    return spec.choices.includes(value as string) ? undefined : `one of ${spec.choices.join(', ')}`;
  const whole = spec.type === 'integer';
  const fits =
    typeof value === 'number' && value >= spec.min && value <= spec.max && (!whole || Number.isInteger(value));
  return fits ? undefined : `a ${whole ? 'whole ' : ''}number from ${spec.min} to ${spec.max}`;
}

function invalid(name: string, value: unknown, wanted: string): InputError {
  return new InputError(`${name} must be ${wanted}, not ${typeof value === 'string' ? `"${value}"` : String(value)}.`);
}
