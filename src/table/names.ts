import type { Cells } from './table';
import type { Note } from './types';
import { list, quote } from './wording';

export function tidyName(name: string): string {
  return name.replace(/\s+/g, ' ').trim().normalize();
}

/** Gives every column a name of its own: "column 3" for a blank one, "age (2)" for a repeat. */
export function nameColumns(written: readonly string[]): { names: Pick<Cells, 'name' | 'named'>[]; notes: Note[] } {
  const tidy = written.map(tidyName);
  const reserved = new Set(tidy);
  const repeats = new Map<string, number>();
  const renamed: string[] = [];
  const names = tidy.map((given, position) => {
    const base = given || `column ${position + 1}`;
    let name = base;
    let repeat = repeats.get(base) ?? 1;
    if (!given || repeats.has(base)) while (reserved.has(name)) name = `${base} (${++repeat})`;
    repeats.set(base, repeat);
    reserved.add(name);
    if (given && name !== given) renamed.push(name);
    return { name, named: given !== '' };
  });
  const message = `Some columns share a name; the later ones are called ${list(renamed.map(quote))}.`;
  return { names, notes: renamed.length > 0 ? [{ code: 'duplicate-names', message, columns: renamed }] : [] };
}

/** A name as lower-case words with no accents: "ResponseId" and "response_ID" both give "response id". */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^a-z\d\u0080-\uffff]+/g, ' ')
    .trim();
}
