import { encode } from '../../numerics/distinct';
import { counted } from '../../wording';
import { type Decimal, isNumber, parseNumber, TICKED_LIST } from '../numbers';
import { list, quote } from '../wording';
import { type Entries, examplesOf, rowsOf, strayNotes, type Word } from './entries';
import { type Reading, recode } from './reading';

/** Up to this share of a column may be unreadable before it stops being a column of numbers with slips in it. */
const STRAY_SHARE = 0.1;

const BOUND = /^[<>≤≥]=?|(?<=\d) ?(?:\+|or more|or older|and over)$/i;

/** The column as numbers, or undefined when most of it is not. */
export function readAsNumbers(entries: Entries): Reading | undefined {
  const { cells, words, numberCounts, numberRows, missingCodes, table } = entries;
  if (cells.texts.length === 0 && missingCodes.length === 0) {
    const { numbers: values, codes, counts } = cells;
    const missing = table.rows - numberRows;
    return {
      type: 'numbers',
      encoded: { values, codes },
      counts,
      distinct: values.length,
      missing,
      missingCodes,
      notes: entries.notes,
    };
  }
  const { decimal } = table.format;
  const observed = numberRows + rowsOf(words);
  const values = new Float64Array(cells.numbers.length + cells.texts.length).fill(NaN);
  cells.numbers.forEach((value, index) => (values[index] = numberCounts[index] > 0 ? value : NaN));
  const bounds: Word[] = [];
  const strays: Word[] = [];
  for (const word of words) {
    const text = word.amount ?? word.text;
    const isBound = BOUND.test(text);
    values[word.entry] = isBound ? valueOfBound(text, decimal) : parseNumber(text, decimal);
    if (Number.isNaN(values[word.entry])) strays.push(word);
    else if (isBound) bounds.push(word);
  }
  const strayRows = rowsOf(strays);
  if (strayRows > 0 && strayRows >= observed / 2) return undefined;

  const notes = [...entries.notes, ...strayNotes(entries, strays)];
  if (bounds.length > 0) {
    const message = `In ${quote(cells.name)}, ${list(bounds.map(({ text }) => quote(text)))} is ranked at its limit (${counted(rowsOf(bounds), 'cell')}).`;
    notes.push({ code: 'bounded-values', message, columns: [cells.name] });
  }
  const ticked = decimal === ',' && rowsOf(strays.filter(({ text }) => TICKED_LIST.test(text))) > 1;
  let doubt = ticked || strayRows > Math.max(1, STRAY_SHARE * observed) ? unreadable(entries, strays) : undefined;
  const bare = cells.numbers.find((value, index) => numberCounts[index] > 0 && (value < 36 || value > 96));
  if (bare !== undefined && words.some(({ text, amount }) => amount !== undefined && /['’′]/.test(text)))
    doubt = `Feet and inches mixed with numbers in another unit, such as ${bare}.`;
  return { type: 'numbers', ...recode(cells, encode(values)), missingCodes, strays, doubt, notes };
}

export function unreadable(entries: Entries, strays: readonly Word[]): string {
  const fault = strays.every(({ text }) => isNumber(text))
    ? `Numbers whose decimal mark is not the file's "${entries.table.format.decimal}"`
    : 'Numbers mixed with text';
  return `${fault}, such as ${examplesOf(entries, strays.slice(0, 1))}.`;
}

/** A laboratory's "<0.5" is known to rank below 0.5. Calling it missing would drop just the lowest values. */
function valueOfBound(text: string, decimal: Decimal): number {
  const limit = parseNumber(text.replace(BOUND, ''), decimal);
  const side = /^<(?!=)/.test(text) ? -1 : /^>(?!=)/.test(text) ? 1 : 0;
  const value = limit + side * 1e-9 * (Math.abs(limit) || 1);
  return Number.isFinite(value) ? value : limit;
}
