import { parseList } from '../formats/flag-syntax';
import { InputError } from '../table/input-error';
import type { ColumnChoice } from '../table/types';
import type { ModelFlags } from './flags';
import type { Names } from './names';

/** The saved choices with the flags laid over them. */
export function columnChoices(saved: readonly ColumnChoice[], flags: ModelFlags, names: Names): ColumnChoice[] {
  const choices = new Map(saved.map((choice) => [choice.name, choice]));
  const choose = (name: string, change: Omit<ColumnChoice, 'name'>): void => {
    choices.set(name, { ...choices.get(name), name, ...change });
  };
  const [only, included, excluded, ordinal, continuous] = (
    ['columns', 'include', 'exclude', 'ordinal', 'continuous'] as const
  ).map((flag) => (flags[flag] ?? []).flatMap((text) => names.list(text, `--${flag}`)));
  const contested = ordinal.find((name) => continuous.includes(name));
  if (contested !== undefined) throw new InputError(`"${contested}" cannot be both --ordinal and --continuous.`);

  if (flags.columns) for (const name of names.all) choose(name, { use: false });
  for (const name of [...only, ...included]) choose(name, { use: true });
  for (const name of excluded) choose(name, { use: false });
  for (const name of ordinal) choose(name, { kind: 'ordinal' });
  for (const name of continuous) choose(name, { kind: 'continuous' });
  for (const text of flags.order ?? []) {
    const { name, list } = names.assignment(text, '--order');
    choose(name, { order: parseList(list) });
  }
  for (const text of flags.indicator ?? []) {
    const { name, list } = names.assignment(text, '--indicator');
    const levels = parseList(list);
    choose(name, { indicator: levels.length === 1 ? levels[0] : list });
  }
  for (const text of flags.missingCodes ?? []) {
    const { name, list } = text.includes('=') ? names.assignment(text, '--missing-codes') : { name: null, list: text };
    for (const column of name === null ? names.all : [name]) choose(column, { missing: parseList(list) });
  }
  return [...choices.values()];
}
