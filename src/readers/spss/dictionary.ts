// The records before the data, as "System File Format" in the GNU PSPP Developers Guide describes them.
import { detectEncoding } from '../../table/reading/encoding';
import { decoderFor, inMemory } from '../../table/reading/text';
import type { Declared } from '../../table/table';
import { broken, Cursor } from './cursor';

/** A number, or a string's text. */
export type Value = number | string;

export interface Variable {
  readonly name: string;
  readonly label: string;
  /** A string's bytes, or 0 for a number. A string of over 255 is cut to that. */
  readonly width: number;
  /** Where it starts in a case, in slots of 8 bytes. */
  readonly slot: number;
  readonly isDate: boolean;
  readonly isWeight: boolean;
  readonly measure: Declared['measure'];
  readonly valueLabels: ReadonlyMap<Value, string>;
  readonly missingValues: readonly Value[];
  /** The lowest and the highest of a range of missing values. */
  readonly missingRange?: readonly number[];
}

export interface Dictionary {
  readonly compression: 'none' | 'bytecode' | 'zlib';
  /** What a bytecode adds to a small whole number. */
  readonly bias: number;
  /** Negative where the file does not say. */
  readonly cases: number;
  readonly slots: number;
  readonly variables: readonly Variable[];
  readonly encoding: string;
  readonly decode: (bytes: Buffer) => string;
  /** At the start of the data. */
  readonly cursor: Cursor;
}

/** A variable as its records give it, before the encoding is known. */
interface Entry {
  readonly shortName: string;
  name: Buffer;
  readonly label: Buffer;
  readonly width: number;
  readonly slot: number;
  readonly format: number;
  readonly range?: readonly number[];
  missing: readonly Buffer[];
  labels: readonly (readonly [value: Buffer, label: Buffer])[];
}

const RECORD = { variable: 2, labels: 3, labelled: 4, document: 6, extension: 7, end: 999 } as const;
const EXTENSION = {
  machine: 3,
  display: 11,
  longNames: 13,
  veryLongStrings: 14,
  encoding: 20,
  stringLabels: 21,
  stringMissing: 22,
} as const;
const COMPRESSIONS = ['none', 'bytecode', 'zlib'] as const;
const MEASURES = [undefined, 'nominal', 'ordinal', 'scale'] as const;
/** The print formats of points in time. Those of durations stay numbers of seconds. */
const DATE_FORMATS = new Set([20, 22, 23, 24, 28, 29, 30, 38, 39, 41]);
const CODE_PAGES: Readonly<Record<number, string>> = {
  65001: 'utf-8',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
};
/** A very long string is stored as several variables, one for each of these. */
const SEGMENT_BYTES = 252;

export function readDictionary(file: Buffer, chosenEncoding?: string): Dictionary {
  if (file.length < 176) throw broken('its header is cut short');
  const cursor = new Cursor(file, [2, 3].includes(file.readInt32LE(64)));
  cursor.take(64);
  const [layout, , compressionCode, weightSlot, cases] = cursor.repeat(5, () => cursor.integer());
  const bias = cursor.float();
  cursor.take(84);
  const compression = COMPRESSIONS[compressionCode];
  if (![2, 3].includes(layout) || !compression || !Number.isFinite(bias)) throw broken('its header is not valid');

  const { entries, slots, extensions } = readRecords(cursor);
  const extension = (kind: keyof typeof EXTENSION): Cursor =>
    new Cursor(extensions.get(EXTENSION[kind]) ?? Buffer.alloc(0), cursor.littleEndian);
  const longNames = pairsOf(extension('longNames'));
  for (const entry of entries) entry.name = Buffer.from(longNames.get(entry.shortName) || entry.shortName, 'latin1');
  readStringRecords(entries, extension('stringLabels'), extension('stringMissing'));

  const decoder = decoderFor(
    chosenEncoding ?? declaredEncoding(extension('encoding'), extension('machine')) ?? guessEncoding(entries),
  );
  const decode = (bytes: Buffer): string => {
    // A fixed width can cut a character in two. Streaming holds that piece back, and the second call drops it.
    const text = decoder.decode(bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0x20 && byte !== 0) + 1), {
      stream: true,
    });
    decoder.decode();
    return text.trim();
  };

  const display = extension('display');
  const perVariable = display.left / entries.length;
  const lengths = pairsOf(extension('veryLongStrings'));
  const variables: Variable[] = [];
  let segmentsLeft = 0;
  for (const { shortName, name, label, width, slot, format, range, missing, labels } of entries) {
    const measure = [8, 12].includes(perVariable) ? MEASURES[display.part(perVariable).integer()] : undefined;
    if (segmentsLeft-- > 0 && width > 0) continue;
    segmentsLeft = Math.ceil(parseInt(lengths.get(shortName) ?? '0') / SEGMENT_BYTES) - 1;
    const valueOf = (bytes: Buffer): Value => (width > 0 ? decode(bytes.subarray(0, width)) : cursor.floatOf(bytes));
    variables.push({
      name: decode(name),
      label: decode(label),
      width,
      slot,
      isDate: width === 0 && DATE_FORMATS.has(format),
      isWeight: slot + 1 === weightSlot,
      measure,
      valueLabels: new Map(labels.map(([value, text]) => [valueOf(value), decode(text)])),
      missingValues: missing.map(valueOf),
      missingRange: range,
    });
  }
  return { compression, bias, cases, slots, variables, encoding: decoder.encoding, decode, cursor };
}

export function isMissing({ missingValues, missingRange: range }: Variable, value: number): boolean {
  return missingValues.includes(value) || (range !== undefined && value >= range[0] && value <= range[1]);
}

function readRecords(cursor: Cursor): { entries: Entry[]; slots: number; extensions: Map<number, Buffer> } {
  const bySlot = new Map<number, Entry>();
  const extensions = new Map<number, Buffer>();
  let slots = 0;
  /** The slots that the variables so far need. A string has a filler record for each after its first. */
  let needed = 0;
  for (let type; (type = cursor.integer()) !== RECORD.end;) {
    if (type === RECORD.variable) {
      const entry = readVariable(cursor, slots++);
      if (entry.width < 0 !== entry.slot < needed) throw broken('a string does not fill its width');
      if (entry.width < 0) continue;
      bySlot.set(entry.slot, entry);
      needed += Math.ceil(entry.width / 8) || 1;
    } else if (type === RECORD.labels) {
      const labels = cursor.repeat(cursor.integer(), () => readValueLabel(cursor));
      if (cursor.integer() !== RECORD.labelled) throw broken('some value labels belong to no variable');
      for (const index of cursor.repeat(cursor.integer(), () => cursor.integer())) {
        const entry = bySlot.get(index - 1);
        if (entry) entry.labels = labels;
      }
    } else if (type === RECORD.document) cursor.take(80 * cursor.integer());
    else if (type === RECORD.extension)
      extensions.set(cursor.integer(), cursor.take(cursor.integer() * cursor.integer()));
    else throw broken(`a record has the unknown type ${type}`);
  }
  cursor.integer();
  if (slots === 0 || slots !== needed) throw broken('its list of variables is incomplete');
  return { entries: [...bySlot.values()], slots, extensions };
}

function readVariable(cursor: Cursor, slot: number): Entry {
  const [width, hasLabel, missingCount, print] = cursor.repeat(5, () => cursor.integer());
  if (width < -1 || width > 255 || Math.abs(missingCount) > 3 || missingCount === -1)
    throw broken('a variable is not valid');
  const name = cursor.take(8);
  const label = hasLabel ? cursor.counted() : Buffer.alloc(0);
  cursor.take(-label.length & 3);
  // A negative count means that the first two are the ends of a range.
  const range = missingCount < 0 ? cursor.repeat(2, () => cursor.float()) : undefined;
  const missing = cursor.repeat(range ? -missingCount - 2 : missingCount, () => cursor.take(8));
  const shortName = name.toString('latin1').replace(/[ \0]+$/, '');
  return { shortName, name, label, width, slot, format: (print >> 16) & 0xff, range, missing, labels: [] };
}

function readValueLabel(cursor: Cursor): [Buffer, Buffer] {
  const value = cursor.take(8);
  const label = cursor.take(cursor.take(1)[0]);
  cursor.take(-(label.length + 1) & 7);
  return [value, label];
}

/** The value labels and missing values of strings wider than one slot. */
function readStringRecords(entries: readonly Entry[], labels: Cursor, missing: Cursor): void {
  const strings = new Map(
    entries.filter(({ width }) => width > 0).map((entry) => [entry.name.toString('latin1'), entry]),
  );
  const entryAt = (cursor: Cursor): Partial<Entry> => strings.get(cursor.counted().toString('latin1')) ?? {};
  while (labels.left > 0) {
    const entry = entryAt(labels);
    labels.integer();
    entry.labels = labels.repeat(labels.integer(), () => [labels.counted(), labels.counted()] as const);
  }
  while (missing.left > 0) {
    const entry = entryAt(missing);
    const [count, length] = [missing.take(1)[0], missing.integer()];
    entry.missing = missing.repeat(count, () => {
      // Older writers repeat the length before each value.
      if (missing.left >= 4 && missing.part(4).integer() !== length) missing.offset -= 4;
      return missing.take(length);
    });
  }
}

/** "SHORT=value" pairs between tabs, one character a byte. */
function pairsOf({ bytes }: Cursor): Map<string, string> {
  const pairs = bytes.toString('latin1').split(/[\t\0]+/);
  return new Map(pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]));
}

function declaredEncoding(name: Cursor, machine: Cursor): string | undefined {
  if (name.left > 0) return name.bytes.toString('latin1');
  const page = machine.left === 32 ? machine.repeat(8, () => machine.integer())[7] : 0;
  return page >= 1250 && page <= 1258 ? `windows-${page}` : CODE_PAGES[page];
}

/** SPSS wrote no encoding before version 16. */
function guessEncoding(entries: readonly Entry[]): string {
  const sets = [...new Set(entries.map(({ labels }) => labels))];
  const texts = [...entries.flatMap(({ name, label }) => [name, label]), ...sets.flat().map(([, label]) => label)];
  return detectEncoding(inMemory(Buffer.concat(texts.flatMap((text) => [text, Buffer.from(' ')]))));
}
