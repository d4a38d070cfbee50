// Lays a caller's choices over the defaults, or over those of a saved analysis.
import { type OptionInput, type Options, resolveOptions } from '../core/options';
import { type EdgeWeight, pairKey, type Settings } from '../core/settings';
import type { ViewChoices } from '../core/view-choices';
import { InputError } from '../table/input-error';
import type { ColumnChoice, Design } from '../table/types';

/** What is absent stays as it was. */
export interface Choices extends Partial<Design> {
  /** Kinds, orders, indicators and missing codes. A later one adds to an earlier one. */
  readonly changes?: readonly ColumnChoice[];
  /** Use these and no others. */
  readonly only?: readonly string[];
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  /** These replace all earlier weights. */
  readonly edgeWeights?: readonly EdgeWeight[];
  /** These replace the weights of their own pairs. */
  readonly pairWeights?: readonly EdgeWeight[];
}

/** A preset replaces every saved option. */
export function optionsOver(saved: Options | undefined, given: OptionInput): Options {
  return resolveOptions({ ...(given.preset === undefined && saved), ...defined(given) });
}

/** `columns` names all of the table's, and is needed only for `only`. */
export function withChoices(settings: Settings, choices: Choices, columns: readonly string[]): Settings {
  const { changes = [], only, include = [], exclude = [], edgeWeights, pairWeights = [], ...design } = choices;
  checkIndicators(changes);
  const using = (names: readonly string[], use: boolean): ColumnChoice[] => names.map((name) => ({ name, use }));
  const all = [
    ...settings.table.columns,
    ...changes,
    ...using(only ? columns : [], false),
    ...using([...(only ?? []), ...include], true),
    ...using(exclude, false),
  ];
  const byName = new Map<string, ColumnChoice>();
  for (const choice of all) byName.set(choice.name, { ...byName.get(choice.name), ...defined(choice) });
  const weights = new Map([...byPair(edgeWeights ?? settings.edgeWeights), ...byPair(pairWeights)]);
  return {
    ...settings,
    ...defined(design),
    table: { ...settings.table, columns: [...byName.values()] },
    edgeWeights: [...weights.values()],
  };
}

function checkIndicators(changes: readonly ColumnChoice[]): void {
  const levels = new Map<string, string>();
  for (const { name, indicator } of changes) {
    if (indicator === undefined) continue;
    if ((levels.get(name) ?? indicator) !== indicator)
      throw new InputError(
        `"${name}" can be yes or no for one level only. Make it nominal to keep all its categories.`,
      );
    levels.set(name, indicator);
  }
}

export interface Description {
  readonly communities: ViewChoices['communities'];
  /** The threshold of the plain correlation network; false for none. */
  readonly correlationThreshold?: number | false;
}

export function withDescription(view: ViewChoices, { communities, correlationThreshold }: Description): ViewChoices {
  return {
    ...view,
    communities: [...new Map([...view.communities, ...communities].map((member) => [member.name, member])).values()],
    ...(correlationThreshold === false && { network: 'partial' }),
    ...(typeof correlationThreshold === 'number' && { network: 'correlation', correlationThreshold }),
  };
}

export function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

function byPair(weights: readonly EdgeWeight[]): Map<string, EdgeWeight> {
  const found = new Map<string, EdgeWeight>();
  for (const edge of weights) {
    if (!Object.is((found.get(pairKey(edge)) ?? edge).weight, edge.weight))
      throw new InputError(`${edge.source} – ${edge.target} is given two different weights.`);
    found.set(pairKey(edge), edge);
  }
  return found;
}
