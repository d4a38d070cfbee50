// How flags and their values are spelled: read by the command line, written by the repeat command.
import Papa from 'papaparse';
import type { RowCondition } from '../table/types';

/** "figure" is the one network on show, and "svg" every figure. */
export const EXPORT_KINDS = ['csv', 'svg', 'graphml', 'html', 'figure'] as const;

export type ExportKind = (typeof EXPORT_KINDS)[number];

/** Words for the separators that are awkward to type. */
export const SEPARATOR_WORDS: ReadonlyMap<string, string> = new Map([
  ['comma', ','],
  ['semicolon', ';'],
  ['tab', '\t'],
  ['space', ' '],
  ['pipe', '|'],
]);

/** "level-threshold" for levelThreshold. */
export function flagName(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A list is one row of CSV. An item with "=" is quoted too, so that NAME=LIST has one reading. */
export function formatList(items: readonly string[]): string {
  return Papa.unparse([items], { quotes: (item: string) => item === '' || item.includes('=') });
}

/** Blanks around an item are dropped. */
export function parseList(text: string): string[] {
  const { data, errors } = Papa.parse<string[]>(text.trim(), { delimiter: ',', newline: '\r\n' });
  // A name such as `"Other" answers` is no CSV, but is still one item.
  return errors.length ? [text] : data.flat().map((item) => item.trim());
}

export function formatAssignment(name: string, items: readonly string[]): string {
  return `${formatList([name])}=${formatList(items)}`;
}

/** Splits NAME=LIST at the first "=" outside quotes. */
export function parseAssignment(text: string): { name: string; list: string } | undefined {
  const [, quoted, bare, list] = /^(?:"((?:[^"]|"")*)"|([^=]*))=(.*)$/s.exec(text) ?? [];
  return list === undefined ? undefined : { name: quoted?.replaceAll('""', '"') ?? bare.trim(), list };
}

export function formatCondition({ column, relation, values }: RowCondition): string {
  const name = /[<>=!"]/.test(column) ? `"${column.replaceAll('"', '""')}"` : column;
  return name + relation + Papa.unparse([values as string[]], { quotes: (item: string) => /^$|^[<>=]/.test(item) });
}

/** NAME, a relation and a LIST, split at the first relation outside quotes. */
export function parseCondition(text: string): RowCondition | undefined {
  const [, quoted, bare, sign, list] = /^(?:"((?:[^"]|"")*)"|(.+?))\s*([<>!=]=|[<>=])(.+)$/s.exec(text.trim()) ?? [];
  if (list === undefined) return undefined;
  const relation = (sign === '==' ? '=' : sign) as RowCondition['relation'];
  const items = parseList(list);
  // A comparison takes one value, so a comma is part of it, as in "weight>70,5".
  const values = /[<>]/.test(relation) && items.length > 1 ? [list.trim()] : items;
  return { column: quoted?.replaceAll('""', '"') ?? bare, relation, values };
}
