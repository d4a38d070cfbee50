import { parseAssignment, parseList } from '../formats/flag-syntax';
import { InputError } from '../table/input-error';

const NAMES_SHOWN = 12;

/** Reads the values of flags against the names that exist. `where` is the flag or file that a message blames. */
export class Names {
  private readonly byKey: ReadonlyMap<string, string>;

  constructor(
    readonly all: readonly string[],
    private readonly noun: string = 'column',
    /** Other names, each with the one that it stands for. */
    aliases: Iterable<readonly [string, string]> = [],
  ) {
    this.byKey = new Map([
      ...aliases,
      ...all.map((name) => [keyOf(name), name] as const),
      ...all.map((name) => [name, name] as const),
    ]);
  }

  one(text: string, where: string): string {
    const name = this.find(text);
    if (name !== undefined) return name;
    if (!this.all.length) throw new InputError(`${where} needs ${this.noun}s, and this analysis has none.`);
    const alike = this.all.find((other) => keyOf(other).toLowerCase() === keyOf(text).toLowerCase());
    const shown = this.all.slice(0, NAMES_SHOWN).join(', ') + (this.all.length > NAMES_SHOWN ? ', …' : '');
    const hint = alike === undefined ? `The ${this.noun}s are ${shown}.` : `Did you mean "${alike}"?`;
    throw new InputError(`${where}: there is no ${this.noun} called "${text}". ${hint}`);
  }

  /** A row of CSV, or one whole name that holds commas or quotes. */
  list(text: string, where: string): string[] {
    const items = parseList(text);
    const isOneName = items.some((item) => this.find(item) === undefined) && this.find(text) !== undefined;
    return (isOneName || !items.length ? [text] : items).map((item) => this.one(item, where));
  }

  pair(text: string, where: string): [string, string] {
    const [first, second, ...more] = this.list(text, where);
    if (second !== undefined && first !== second && !more.length) return [first, second];
    throw new InputError(`${where} takes two different ${this.noun}s, as in a,b, not "${text}".`);
  }

  /** NAME=LIST, where the name may itself hold "=". */
  assignment(text: string, where: string): { name: string; list: string } {
    const parsed = parseAssignment(text);
    if (!parsed) throw new InputError(`${where} takes a ${this.noun}, then "=", then its values, not "${text}".`);
    const name = this.find(parsed.name) === undefined && this.all.find((other) => text.startsWith(`${other}=`));
    return name ? { name, list: text.slice(name.length + 1) } : { ...parsed, name: this.one(parsed.name, where) };
  }

  private find(text: string): string | undefined {
    return this.byKey.get(text) ?? this.byKey.get(keyOf(text));
  }
}

/** A terminal and a file may spell an accent differently. */
function keyOf(name: string): string {
  return name.normalize().trim();
}
