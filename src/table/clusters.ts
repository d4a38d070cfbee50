import { counted } from '../wording';
import { DATES } from './columns/as-text';
import { readingOf } from './columns/cache';
import {
  FEWEST_INDIVIDUALS,
  hasThinTail,
  isBalanced,
  type Labels,
  labelsIn,
  labelsUnits,
  LEADING_COLUMNS,
  MANY_VALUES,
  namesOccasion,
  namesPerson,
  namesUnit,
} from './columns/identifiers';
import type { Reading } from './columns/reading';
import { sum } from './counts';
import { bookkeepingOf, IDENTIFIER, isMeasureName } from './exclusion/bookkeeping';
import { InputError } from './input-error';
import { wordsOf } from './names';
import type { Cells, Table } from './table';
import type { Clustering, Note } from './types';
import { quote } from './wording';

/** With a smaller share of rows that repeat an earlier one's label, the repeats are taken for accidents. */
const REPEATED_SHARE = 0.1;
/** The columns on which rows of one cluster are compared. */
const MOST_COMPARED_COLUMNS = 24;
/** What stays the same for one individual. */
const TRAIT = /^(?:sex|gender|female|male|species)$/;
/** What belongs to one individual. */
const RECORD = /^(?:sample|specimen|case|record|obs|observation|row|serial)/;
/** "P07", "S-01-003", a UUID, a hash or an email address. */
const CODE = /^(?:\p{L}+[-_ ]?\d[\w-]*|\d+-[\w-]+|[\da-f-]{16,}|\S+@\S+)$/iu;

const TOO_LONG = 'have too many digits to be told apart, so they cannot mark clusters. Put a letter before each.';

export interface Clusters {
  readonly clustering?: Clustering;
  readonly notes: readonly Note[];
}

interface Identifier extends Labels {
  readonly cells: Cells;
  readonly isPerson: boolean;
}

interface Search {
  readonly kept?: Uint8Array;
  /** The likeliest first. */
  readonly repeating: readonly Identifier[];
  readonly doubts: readonly Note[];
}

const searches = new WeakMap<Table, Search>();
const chosen = new WeakMap<Cells, { kept?: Uint8Array; missing: string; labels: Labels }>();

/** The clusters that one column marks. */
export function clustersBy(cells: Cells, kept?: Uint8Array, missingCodes?: readonly string[]): Clusters {
  const missing = JSON.stringify(missingCodes ?? []);
  let last = chosen.get(cells);
  if (!last || last.kept !== kept || last.missing !== missing)
    chosen.set(cells, (last = { kept, missing, labels: labelsIn(cells, kept, missingCodes) }));
  const { codes, counts } = last.labels;
  const name = quote(cells.name);
  if (hasLostDigits(cells)) throw new InputError(`The numbers in ${name} ${TOO_LONG}`);
  if (counts.length < 2)
    throw new InputError(`Column ${name} has ${counted(counts.length, 'value')}, and clusters need at least 2.`);
  const rows = sum(counts);
  if (rows === counts.length)
    return { notes: [noteOn(cells, 'no-clusters', `No value of ${name} repeats, so the rows are independent.`)] };
  const message =
    `${name} marks ${counted(counts.length, 'cluster')} in ${counted(rows, 'row')}. ` +
    'The calibrated score and resampling allow for the likeness of rows within one.';
  return { clustering: { column: cells.name, codes }, notes: [noteOn(cells, 'clusters', message)] };
}

/** The clusters of the identifier that most likely marks them, among the columns that have no other job. */
export function findClusters(
  table: Table,
  isFree: (cells: Cells) => boolean,
  clustersOf: (cells: Cells) => Clusters,
  kept?: Uint8Array,
): Clusters {
  let search = searches.get(table);
  if (!search || search.kept !== kept) searches.set(table, (search = searchTable(table, kept)));
  const found = search.repeating.find(({ cells }) => isFree(cells));
  return found ? clustersOf(found.cells) : { notes: search.doubts };
}

function searchTable(table: Table, kept?: Uint8Array): Search {
  const doubts: Note[] = [];
  const identifiers: Identifier[] = [];
  const occasions = table.columns.filter(
    (cells) => namesOccasion(wordsOf(cells.name)) || holdsDates(readingOf(table, cells)),
  );
  for (const cells of table.columns) {
    const basis = occasions.includes(cells) ? undefined : basisOf(table, cells);
    if (!basis) continue;
    const isPerson = namesPerson(wordsOf(cells.name));
    if (readingOf(table, cells).distinct === table.rows) continue;
    if (hasLostDigits(cells)) {
      doubts.push(noteOn(cells, 'long-identifiers', `The numbers in ${quote(cells.name)} ${TOO_LONG}`));
      continue;
    }
    const labels = labelsIn(cells, kept);
    const { counts } = labels;
    const isLaidOut =
      basis === 'name' || (cells.numbers.length === 0 && counts.length > MANY_VALUES && isBalanced(counts));
    if (!isLaidOut && !occasions.slice(0, 4).some((time) => isPanel(labels, labelsIn(time, kept)))) continue;
    const repeats = sum(counts) - counts.length;
    // One label that many rows share is a placeholder, such as 0 or "anonymous".
    const largest = counts.reduce((most, count) => Math.max(most, count), 0);
    const repeated = counts.filter((count) => count > 1).length;
    if (repeated >= FEWEST_INDIVIDUALS && repeats - largest + 1 >= REPEATED_SHARE * sum(counts)) {
      identifiers.push({ ...labels, cells, isPerson });
    } else if (isPerson && repeats > 0) {
      const message =
        `${counted(repeats, 'row')} ${repeats > 1 ? 'repeat' : 'repeats'} an earlier value of ${quote(cells.name)}. ` +
        'They are taken for accidents, not for clusters; check that no row was entered twice.';
      doubts.push(noteOn(cells, 'duplicate-identifiers', message));
    }
  }
  return { kept, repeating: identifiers.length > 0 ? ranked(table, identifiers) : [], doubts };
}

/** Past 2⁵³ a double cannot hold every whole number. Two values as close as doubles get show that others were merged. */
function hasLostDigits({ numbers }: Cells): boolean {
  const isCrowded = (value: number, at: number): boolean => value - numbers[at - 1] <= value * Number.EPSILON;
  return numbers[numbers.length - 1] > Number.MAX_SAFE_INTEGER && numbers.some(isCrowded);
}

function holdsDates({ reason, doubt }: Reading): boolean {
  return (doubt ?? reason) === DATES;
}

/** Whether a column is an identifier by its name or form, or could be one if the table is laid out by it. */
function basisOf(table: Table, cells: Cells): 'name' | 'layout' | undefined {
  const reading = readingOf(table, cells);
  const name = wordsOf(cells.name);
  const { distinct } = reading;
  if (distinct < FEWEST_INDIVIDUALS) return undefined;
  // A dozen countries are categories, unless each is followed through the years.
  const otherwise = distinct >= 10 && namesUnit(name) ? 'layout' : undefined;
  if (reading.type === 'numbers') {
    if (!cells.numbers.every(Number.isInteger)) return undefined;
    if (/^(?:row|obs)/.test(name)) return 'layout';
    if (labelsUnits(cells) || bookkeepingOf(table, cells, reading) === IDENTIFIER) return 'name';
    const leads = cells.position < LEADING_COLUMNS;
    return leads && distinct > MANY_VALUES && !isMeasureName(name) && !hasThinTail(cells.counts) ? 'layout' : otherwise;
  }
  const isMany = distinct > MANY_VALUES || (distinct >= 10 && table.rows < 10 * distinct);
  // "Subject" may also be maths or history, and "animal" a cat or a dog.
  const isCoded = cells.texts.filter(({ text }) => CODE.test(text)).length >= 0.95 * cells.texts.length;
  if (
    namesPerson(name) &&
    (isMany ||
      isCoded ||
      cells.texts.every(({ text }) => text.length < 3) ||
      !/^(?:subject|animal|plant|tree|bird)$/.test(name))
  )
    return 'name';
  if (!isMany || reading.type === 'levels') return otherwise;
  if (namesUnit(name) || /(?:^| )id$/.test(name)) return 'name';
  return distinct > MANY_VALUES ? (isCoded ? 'name' : 'layout') : undefined;
}

/** Whether no label has two rows on one occasion, where chance would give many. */
function isPanel(labels: Labels, occasions: Labels): boolean {
  const rows = sum(occasions.counts);
  const sameOccasion = occasions.counts.reduce((chance, count) => chance + (count / rows) ** 2, 0);
  const expected = labels.counts.reduce((pairs, count) => pairs + (count * (count - 1)) / 2, 0) * sameOccasion;
  if (!(expected >= 10) || sum(labels.counts) < 1.8 * labels.counts.length) return false;
  const seen = new Set<number>();
  let twice = 0;
  for (let row = 0; row < labels.codes.length; row++) {
    if (labels.codes[row] < 0 || occasions.codes[row] < 0) continue;
    const pair = labels.codes[row] * occasions.counts.length + occasions.codes[row];
    if (seen.has(pair) && ++twice > expected / 50) return false;
    seen.add(pair);
  }
  return true;
}

/**
 * Individuals before what holds them, then the identifier whose rows are most alike. Numbers that start again in
 * each school join unrelated rows, and so come last; if they join men with women, they mark nobody.
 */
function ranked(table: Table, identifiers: readonly Identifier[]): Identifier[] {
  const variables = table.columns
    .filter((cells) => !identifiers.some((identifier) => identifier.cells === cells))
    .flatMap((cells) => {
      const reading = readingOf(table, cells);
      const isVariable = reading.encoded && reading.distinct > 1 && !bookkeepingOf(table, cells, reading);
      return isVariable ? { name: wordsOf(cells.name), codes: reading.encoded.codes, type: reading.type } : [];
    });
  const traits = variables.filter(({ name }) => TRAIT.test(name));
  const measures = variables.filter(({ type }) => type !== 'categories').slice(0, MOST_COMPARED_COLUMNS);
  return identifiers
    .filter((labels) => {
      const isSingle = labels.isPerson || RECORD.test(wordsOf(labels.cells.name));
      return !isSingle || traits.every(({ codes }) => changingShare(labels, codes) < 0.1);
    })
    .flatMap((identifier) => {
      const likeness = measures.map(({ codes }) => likenessOf(identifier, codes));
      const isAlike = likeness.some(({ z }) => z > 4);
      const mean = likeness.reduce((total, { icc }) => total + icc, 0) / (likeness.length || 1);
      const isNamed = identifier.isPerson || labelsUnits(identifier.cells) || namesUnit(wordsOf(identifier.cells.name));
      return isAlike || isNamed ? { identifier, score: mean + (isAlike ? 2 : 0) + Number(identifier.isPerson) } : [];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ identifier }) => identifier);
}

/** Of the rows that repeat a label, the share that differ from its first row. */
function changingShare(labels: Labels, codes: Int32Array): number {
  const first = new Int32Array(labels.counts.length).fill(-1);
  let [repeats, changes] = [0, 0];
  labels.codes.forEach((label, row) => {
    if (label < 0 || codes[row] < 0) return;
    if (first[label] < 0) first[label] = codes[row];
    else [repeats, changes] = [repeats + 1, changes + Number(first[label] !== codes[row])];
  });
  return changes / (repeats || 1);
}

/** The intraclass correlation of a column's codes by analysis of variance, and Fisher's z for its F. */
function likenessOf(labels: Labels, codes: Int32Array): { icc: number; z: number } {
  const sums = new Float64Array(labels.counts.length);
  const sizes = new Int32Array(sums.length);
  let squares = 0;
  for (let row = 0; row < codes.length; row++) {
    const label = labels.codes[row];
    if (label < 0 || codes[row] < 0) continue;
    sums[label] += codes[row];
    sizes[label]++;
    squares += codes[row] ** 2;
  }
  const [rows, clusters] = [sum(sizes), sizes.filter(Boolean).length];
  const explained = sums.reduce((total, value, label) => total + value ** 2 / (sizes[label] || 1), 0);
  const between = (explained - sums.reduce((total, value) => total + value, 0) ** 2 / rows) / (clusters - 1);
  const within = Math.max(0, squares - explained) / (rows - clusters);
  if (!(between > within)) return { icc: 0, z: 0 };
  return {
    icc: (between - within) / (between + (rows / clusters - 1) * within),
    z: Math.log(between / within) / Math.sqrt(2 / (clusters - 1) + 2 / (rows - clusters)),
  };
}

function noteOn({ name }: Cells, code: string, message: string): Note {
  return { code, message, columns: [name] };
}
