import { OPTION_NAMES } from '../core/options';
import { defaultSettings, type EdgeWeight, type Settings } from '../core/settings';
import { edgeWeightOf, parseEdgeWeights } from '../formats/edge-weights';
import { parseCondition, parseList } from '../formats/flag-syntax';
import { InputError } from '../table/input-error';
import { type ColumnChoice, type Kind, KINDS, RELATIONS, type RowCondition } from '../table/types';
import { type Choices, defined, optionsOver, withChoices } from '../workflow/choices';
import { readBytes } from '../workflow/input';
import type { ModelFlags } from './flags';
import type { Names } from './names';

/** Lays over the settings those flags that name no column. */
export function withModelFlags(saved: Settings | undefined, flags: ModelFlags, files: number): Settings {
  const settings = saved ?? defaultSettings();
  const given = OPTION_NAMES.filter((name) => flags[name] !== undefined).map((name) => [
    name,
    flags[name] === 'none' ? null : flags[name],
  ]);
  const { separator, decimal, headerRow, encoding, sheet, transpose, mostVariable } = flags;
  const format = defined({ separator, decimal, headerRow, encoding, sheet, transpose, mostVariable });
  const { matrixRows = settings.matrixRows } = flags;
  if ((matrixRows?.length ?? 1) !== files) {
    throw new InputError(
      matrixRows
        ? `--matrix-rows needs one number for each file: ${files}, not ${matrixRows.length}.`
        : 'Give one table. Several files must be correlation or covariance matrices, one a group, with --matrix-rows.',
    );
  }
  return {
    ...settings,
    options: optionsOver(saved?.options, {
      preset: flags.preset,
      ...Object.fromEntries(given),
      ...(flags.cluster === 'none' && { findClusters: false }),
    }),
    table: { ...settings.table, format: { ...settings.table.format, ...format } },
    group: flags.group === undefined ? settings.group : null,
    adjust: flags.adjust === undefined ? settings.adjust : [],
    cluster: flags.cluster === undefined ? settings.cluster : null,
    where: flags.where === undefined ? settings.where : [],
    matrixRows,
  };
}

/** Lays over the settings those flags that name columns. */
export function withColumnFlags(settings: Settings, flags: ModelFlags, names: Names): Settings {
  const { group, adjust, cluster, where } = flags;
  const choices: Choices = {
    ...columnChoices(flags, names),
    group: typeof group === 'string' ? names.one(group, '--group') : undefined,
    adjust: adjust ? [...new Set(adjust.flatMap((text) => names.list(text, '--adjust')))] : undefined,
    cluster: cluster !== undefined && cluster !== 'none' ? names.one(cluster, '--cluster') : undefined,
    where: where ? where.map((text) => conditionOf(text, names)) : undefined,
  };
  return withChoices(settings, choices, names.all);
}

function columnChoices(flags: ModelFlags, names: Names): Choices {
  const changes: ColumnChoice[] = [];
  const choose = (name: string, change: Omit<ColumnChoice, 'name'>): void => void changes.push({ name, ...change });
  const listed = (flag: 'columns' | 'include' | 'exclude' | Kind): string[] =>
    (flags[flag] ?? []).flatMap((text) => names.list(text, `--${flag}`));

  const kinds = new Map<string, Kind>();
  for (const kind of KINDS) {
    for (const name of listed(kind)) {
      if ((kinds.get(name) ?? kind) !== kind)
        throw new InputError(`"${name}" cannot be both --${kinds.get(name)} and --${kind}.`);
      kinds.set(name, kind);
      choose(name, { kind });
    }
  }
  for (const text of flags.order ?? []) {
    const { name, list } = names.assignment(text, '--order');
    choose(name, { order: parseList(list) });
  }
  for (const text of flags.indicator ?? []) {
    const { name, list } = names.assignment(text, '--indicator');
    const levels = parseList(list);
    choose(name, { indicator: levels.length === 1 ? levels[0] : list });
  }
  // Repeats add up, and a column's own codes replace those for all columns, in whichever order they come.
  const codes = new Map<string | null, string[]>();
  for (const text of flags.missingCodes ?? []) {
    const { name, list } = text.includes('=') ? names.assignment(text, '--missing-codes') : { name: null, list: text };
    codes.set(name, [...new Set([...(codes.get(name) ?? []), ...parseList(list)])]);
  }
  const forAll = codes.get(null);
  if (forAll) for (const name of names.all) choose(name, { missing: forAll });
  for (const [name, missing] of codes) if (name !== null) choose(name, { missing });
  return { changes, only: flags.columns && listed('columns'), include: listed('include'), exclude: listed('exclude') };
}

function conditionOf(text: string, names: Names): RowCondition {
  const condition = parseCondition(text);
  if (!condition)
    throw new InputError(`--where takes a column, one of ${RELATIONS.join(' ')}, and a value, not "${text}".`);
  return { ...condition, column: names.one(condition.column, '--where') };
}

/** `names` are those of the columns and of the variables that are made from them. */
export function withPriorFlags(settings: Settings, flags: ModelFlags, names: Names): Settings {
  const checked = ({ source, target, weight }: EdgeWeight, where: string): EdgeWeight => ({
    source: names.one(source, where),
    target: names.one(target, where),
    weight,
  });
  const fixed = (flag: 'keep' | 'forbid', weight: EdgeWeight['weight']): EdgeWeight[] =>
    (flags[flag] ?? [])
      .map((text) => names.pair(text, `--${flag}`))
      .map(([source, target]) => ({ source, target, weight }));
  const weighted = (flags.edgeWeight ?? []).map((text) => {
    const [source = '', target = '', ...weight] = parseList(text);
    return checked(edgeWeightOf(source, target, weight.join(), '--edge-weight'), '--edge-weight');
  });

  const file = flags.edgeWeights;
  const priors = {
    edgeWeights: file === undefined ? undefined : parseEdgeWeights(readBytes(file)).map((edge) => checked(edge, file)),
    pairWeights: [...fixed('keep', 0), ...fixed('forbid', 'forbid'), ...weighted],
  };
  return withChoices(settings, priors, []);
}
