// JavaScript callers have no compiler to tell them that an option has the wrong shape.
import * as v from 'valibot';
import { OPTIONS, type OptionInput } from '../core/options';
import { InputError } from '../table/input-error';
import { type ColumnChoice, KINDS, RELATIONS, type TableFormat } from '../table/types';
import { displaySchema } from '../workflow/display';
import { EXPORT_CHOICES } from '../workflow/finishing';
import type { FileOptions, MatrixOptions, ResampleOptions, ShowOptions } from './estimate-options';

type Name = Exclude<
  keyof FileOptions | keyof MatrixOptions | keyof ResampleOptions | keyof ShowOptions,
  keyof OptionInput
>;
type Shape = readonly [schema: v.GenericSchema, wanted: string];

const texts = v.array(v.string());
/** A level or a code may be given as the number that it is. */
const label = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));
const choice = v.strictObject({
  name: v.string(),
  use: v.optional(v.boolean()),
  kind: v.optional(v.picklist(KINDS)),
  order: v.optional(v.array(label)),
  indicator: v.optional(label),
  missing: v.optional(v.array(label)),
} satisfies Record<Exclude<keyof ColumnChoice, 'inherited'>, v.GenericSchema>);
/** JSON has no Infinity, so an analysis that held one could not be read back. */
const weight = v.object({
  source: v.string(),
  target: v.string(),
  weight: v.pipe(
    v.union([v.number(), v.literal('forbid')]),
    v.transform((given) => (given === Infinity ? 'forbid' : given)),
  ),
});
const condition = v.object({ column: v.string(), relation: v.picklist(RELATIONS), values: v.array(label) });

const NAMES: Shape = [texts, 'a list of names'];
const COLUMN: Shape = [v.nullable(v.string()), 'the name of a column'];
const NUMBER: Shape = [v.number(), 'a number'];
const SWITCH: Shape = [v.boolean(), 'true or false'];

const SHAPES: Readonly<Record<Name, Shape>> = {
  names: NAMES,
  columns: NAMES,
  exclude: NAMES,
  adjust: NAMES,
  choices: [v.array(choice), `a list of { ${Object.keys(choice.entries).join(', ')} }`],
  group: COLUMN,
  cluster: COLUMN,
  where: [v.array(condition), 'a list of { column, relation, values }'],
  edgeWeights: [v.array(weight), 'a list of { source, target, weight }'],
  communities: [v.custom(isListsByName), 'lists of variables by community name'],
  correlationThreshold: [v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 'a number from 0 to 1'],
  matrices: SWITCH,
  links: NAMES,
  threads: NUMBER,
  rows: [
    v.union([v.number(), v.custom((rows) => v.is(v.record(v.string(), v.number()), rows))]),
    'a number, or one by group',
  ],
  format: [
    v.strictObject({
      separator: v.optional(v.pipe(v.string(), v.length(1))),
      decimal: v.optional(v.picklist(['.', ','])),
      headerRow: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
      encoding: v.optional(v.string()),
      sheet: v.optional(v.string()),
      transpose: v.optional(v.boolean()),
      mostVariable: v.optional(v.number()),
    } satisfies Record<keyof TableFormat, v.GenericSchema>),
    'a table format, such as { separator: ";", decimal: ",", headerRow: 1 }',
  ],
  matrixRows: NUMBER,
  point: [
    v.union([v.pipe(v.number(), v.integer(), v.minValue(0)), v.literal('best')]),
    'an index of the path, or "best"',
  ],
  save: SWITCH,
  export: [v.array(v.picklist(EXPORT_CHOICES)), `a list of any of ${EXPORT_CHOICES.join(', ')}`],
  only: NAMES,
  removeOutdated: SWITCH,
  display: [displaySchema, `some of { ${Object.keys(displaySchema.entries).join(', ')} }`],
  force: SWITCH,
  methods: SWITCH,
  bootstrap: NUMBER,
  stability: NUMBER,
  compare: [v.union([v.number(), v.literal(true)]), 'a number, or true'],
  compareGroups: [v.strictTuple([label, label]), 'the names of two groups'],
  differences: [v.array(texts), 'a list of lists of names'],
  seed: NUMBER,
  onProgress: [v.function(), 'a function'],
  signal: [v.instance(AbortSignal), 'an AbortSignal'],
};

export const OF_FILES: readonly Name[] = [
  'matrixRows',
  'point',
  'save',
  'export',
  'only',
  'removeOutdated',
  'display',
  'force',
  'methods',
];
export const OF_RESAMPLING: readonly Name[] = ['bootstrap', 'stability', 'compare', 'compareGroups', 'seed'];

/** The core checks the values of the model's options. */
export function checkedOptions<T extends object>(given: T, unsupported: readonly Name[] = []): T {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError('The options must be an object.');
  const entries = Object.entries(given).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (name === 'preset' || Object.hasOwn(OPTIONS, name)) return [[name, value]];
    if (!Object.hasOwn(SHAPES, name)) throw new InputError(`There is no option called ${name}.`);
    if (unsupported.includes(name as Name)) throw new InputError(`This function does not take the option ${name}.`);
    const [schema, wanted] = SHAPES[name as Name];
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (parsed.success) return [[name, parsed.output]];
    const [issue] = parsed.issues;
    const place = [name, v.getDotPath(issue) ?? []].flat().join('.');
    throw new InputError(`${name} must be ${wanted}, but ${place} is ${issue.received}.`);
  });
  return Object.fromEntries(entries) as T;
}

function isListsByName(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.values(value).every((list) => v.is(texts, list));
}
