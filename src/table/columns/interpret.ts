import { counted } from '../../wording';
import { InputError } from '../input-error';
import { LIMITS, MIN_ROWS } from '../limits';
import { BRACKETED_POINT } from '../numbers';
import type { Cells, Table } from '../table';
import type { ColumnChoice } from '../types';
import { quote } from '../wording';
import { readAsAnchored } from './anchors';
import {
  type Level,
  levelsOf,
  readAsCategories,
  readAsIndicator,
  readAsScale,
  readAsScaleWithStrays,
  readInOrder,
} from './as-levels';
import { readAsNumbers } from './as-numbers';
import { describeText, whyNotLabels, readAsText, readsAsText } from './as-text';
import { readAsDeclared, withMeasure } from './declared';
import { type Entries, entriesOf, labelKey, rowsOf, strayNotes } from './entries';
import { codesCategories } from './order';
import type { Reading } from './reading';
import { readWithoutSkips } from './skips';

/** Up to this many bare numbers can be the unlabelled points of a scale, as in "1 = never", 2, 3, 4, "5 = always". */
const MOST_SCALE_POINTS = 12;
const LABELLED_POINT = /^[([]?-?\d+(?:[.:)\]]| ?[-–=]| ) ?\(?\p{L}{2}|\(-?\d+\)$|^(?:none|never)$/iu;
/** Levels may be spelled in several ways each. */
const MOST_SPELLINGS = 3 * LIMITS.levels;

/** Decides what one column holds. Throws an InputError for an order or an indicator that does not fit it. */
export function interpret(table: Table, cells: Cells, choice: Omit<ColumnChoice, 'name'>): Reading {
  const entries = entriesOf(table, cells, choice);
  return { ...arrange(entries, choice), unmatchedCodes: entries.unmatchedCodes };
}

function arrange(entries: Entries, choice: Omit<ColumnChoice, 'name'>): Reading {
  const { table, cells } = entries;
  const automatic = readAutomatically(entries, choice.missing === undefined);
  const { order, indicator } = choice;
  // An inherited column of levels comes with their order, so one without was read as numbers.
  if (order === undefined && indicator === undefined) return (choice.inherited && readAsNumbers(entries)) || automatic;

  // The user arranges the levels that the report showed, so slips stay missing unless they are named.
  const keyOf = (label: string): string => labelKey(label, table.format.decimal);
  const named = new Set([indicator ?? [], order ?? []].flat().map(keyOf));
  const slips = (automatic.doubt ? [] : (automatic.strays ?? [])).filter(({ text }) => !named.has(keyOf(text)));
  const slipKeys = new Set(slips.map(({ text }) => keyOf(text)));
  const words = entries.words.filter(({ text }) => !slipKeys.has(keyOf(text)));
  const arranged = { ...entries, words, notes: [...entries.notes, ...strayNotes(entries, slips)] };
  const levels = fewLevelsOf(arranged);
  if (!levels) {
    throw new InputError(
      `Column ${quote(cells.name)} has over ${LIMITS.levels} distinct values, too many to be levels.`,
    );
  }
  return indicator === undefined
    ? readInOrder(arranged, levels, order ?? [])
    : readAsIndicator(arranged, levels, indicator);
}

function readAutomatically(entries: Entries, mendSlips: boolean): Reading {
  const declared = readAsDeclared(entries);
  if (declared) return declared;
  const { words, distinctNumbers, cells } = entries;
  const isShort = words.length > 0 && Math.max(words.length, distinctNumbers) <= MOST_SCALE_POINTS;
  const anchored = isShort ? readAsAnchored(entries, levelsOf(entries)) : undefined;
  if (anchored) return anchored;
  // Accounts that hold negative numbers hold positive ones too.
  const hasPoints = isShort && distinctNumbers === 0 && words.some(({ text }) => BRACKETED_POINT.test(text));
  const numbers = hasPoints ? undefined : readAsNumbers(entries);
  if (numbers && !(isShort && mayBeScale(entries, numbers)))
    return withMeasure({ ...numbers, unordered: codesCategories(cells, numbers) }, cells.declared);
  const levels = fewLevelsOf(entries);
  if (!levels) return numbers ?? readAsText(entries);
  const doubt = hasPoints ? undefined : whyNotLabels(entries);
  if (doubt) return numbers ?? { ...readAsWords(entries, levels), doubt };
  return (
    readAsScale(entries, levels) ??
    (levels.length > 2 ? numbers : undefined) ??
    (mendSlips ? (readAsScaleWithStrays(entries, levels) ?? readWithoutSkips(entries, levels)) : undefined) ??
    readAsWords(entries, levels)
  );
}

/** Whether the words in a column that reads as numbers may be levels between them, rather than slips. */
function mayBeScale({ words, distinctNumbers }: Entries, { doubt, strays = [] }: Reading): boolean {
  if (words.some(({ text, amount }) => amount !== undefined && /['’′]/.test(text))) return false;
  if (strays.length === 0 && words.every(({ text }) => BRACKETED_POINT.test(text))) return false;
  return doubt !== undefined || distinctNumbers < 2 || strays.every(({ text }) => LABELLED_POINT.test(text));
}

function fewLevelsOf(entries: Entries): Level[] | undefined {
  if (entries.cells.overflows || entries.distinctNumbers + entries.words.length > MOST_SPELLINGS) return undefined;
  const levels = levelsOf(entries);
  return levels.length <= LIMITS.levels ? levels : undefined;
}

function readAsWords(entries: Entries, levels: readonly Level[]): Reading {
  const reading = readAsCategories(entries, levels);
  if (levels.length > 2) return readsAsText(entries) ? { ...reading, doubt: describeText(entries) } : reading;
  const rows = rowsOf(levels);
  return rows < MIN_ROWS ? { ...reading, doubt: `Nearly empty: it has ${counted(rows, 'value')}.` } : reading;
}
