import { listedUpTo } from '../wording';
import type { RowCondition } from './types';

/** A column's reason when the user left it out. Saved analyses hold it, and the methods text knows it. */
export const LEFT_OUT_BY_CHOICE = 'Left out by you.';

const LONGEST_QUOTE = 40;
const LONGEST_LIST = 6;

/** A user's text inside a message. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line}"`;
}

/** "a, b and c", cut short when there are many. */
export function list(items: readonly (string | number)[]): string {
  return listedUpTo(items.map(String), items.length > LONGEST_LIST ? LONGEST_LIST - 1 : LONGEST_LIST);
}

const RELATION_WORDS: Readonly<Record<RowCondition['relation'], string>> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is under',
  '<=': 'is at most',
  '>': 'is over',
  '>=': 'is at least',
};

/** "age is at least 18 and visit is 1 or 2". */
export function conditionsText(where: readonly RowCondition[]): string {
  return where
    .map(({ column, relation, values }) => `${column} ${RELATION_WORDS[relation]} ${values.join(' or ')}`)
    .join(' and ');
}

/** A group's name where it stands alone: "Placebo" as it is, but "trt = 1" or "smoker = yes". */
export function groupLabel(column: string | null | undefined, name: string): string {
  const isBare = /^(?:[^\p{L}]+|.|yes|no|true|false)$/iu.test(name);
  return column && isBare ? `${column} = ${name}` : name;
}
