import { isMissingSpelling, isNonAnswer } from '../columns/missing-words';
import { isNumber, parseNumber } from '../numbers';
import { isBlank, type Row } from './records';

export interface Header {
  /** 0 when the file has none. */
  readonly line: number;
  /** One a field, empty where there is no name. */
  readonly names: readonly string[];
  readonly labels: readonly string[];
  /** The lines under the names that hold question texts, units or import codes. */
  readonly extraLines: readonly number[];
  /** The rows of the sample that are data. */
  readonly data: readonly Row[];
}

/** How many of a row's cells are like the rest of their column, and how many are not. */
interface Likeness {
  readonly like: number;
  readonly wordsAmongNumbers: number;
  readonly newWords: number;
}

/** Finds the names in a sample that is not empty. With a line chosen, the sample starts at that line. */
export function findHeader(sample: readonly Row[], chosenLine?: number): Header {
  const compare = comparer(sample);
  const index = chosenLine === undefined ? guessIndex(sample, compare) : chosenLine > 0 ? 0 : -1;
  if (index < 0) {
    const data = chosenLine === 0 ? sample : sample.slice(sample.findIndex((row) => !isTitle(row, compare)));
    const widths = data.map(({ cells }) => cells.length).sort((a, b) => a - b);
    // The rows of a triangular matrix all differ in width; elsewhere a rare wide row is a fault.
    const width = widths[new Set(widths).size === widths.length ? widths.length - 1 : Math.floor(widths.length * 0.9)];
    return { line: 0, names: Array<string>(width).fill(''), labels: [], extraLines: [], data };
  }

  const below = sample.slice(index + 1);
  const importCodes = below.slice(0, 2).findIndex(({ cells }) => cells.some((cell) => /^\{.ImportId.:/.test(cell)));
  const extra = below.slice(0, importCodes >= 0 ? importCodes + 1 : below[0] && isLabels(below[0], compare) ? 1 : 0);
  const data = below.slice(extra.length);
  const names = sample[index].cells.map((name, k) => (k === 0 ? name.replace(/^# +(?=\S)/, '') : name));
  const rowNames = lacksFirstName(names, data) ? [''] : [];
  return {
    line: sample[index].line,
    names: [...rowNames, ...names],
    labels:
      extra.length > 0 && importCodes !== 0 ? extra[0].cells.map((cell) => (isMissingSpelling(cell) ? '' : cell)) : [],
    extraLines: extra.map(({ line }) => line),
    data,
  };
}

/** The header is the fullest of the rows above the data; the others are titles. */
function guessIndex(sample: readonly Row[], compare: (row: Row) => Likeness): number {
  const sizes = sample.map(filled);
  const typical = sizes.toSorted((a, b) => a - b)[sizes.length >> 1];
  const start = sample.findIndex((row, k) => {
    const { like, wordsAmongNumbers, newWords } = compare(row);
    return sizes[k] > typical / 2 && like > wordsAmongNumbers + newWords;
  });
  const above = sample.slice(0, start < 0 ? sample.length : start);
  // Blank names count for nothing, so the row of questions under them must not win by a cell or two.
  const widest = Math.max(...sample.slice(above.length).map(({ cells }) => cells.length), 0) || Infinity;
  const size = (k: number): number => Math.min(sizes[k], widest);
  const most = Math.max(...above.map((_, k) => size(k)));
  const fullest = above.findIndex((row, k) => size(k) >= most * 0.8 && !isComment(row, widest));

  if (fullest >= 0 && sizes[fullest] > typical / 2) return fullest;
  if (start >= 0 && namesAreNumbers(sample.slice(start), compare)) return start;
  return fullest >= 0 &&
    sizes[fullest] > 1 &&
    compare(above[fullest]).like === 0 &&
    above[fullest].cells.length >= widest
    ? fullest
    : -1;
}

/** Years, item numbers or wavelengths as names: one word among them gives it away, or their rising order. */
function namesAreNumbers([first, ...rest]: readonly Row[], compare: (row: Row) => Likeness): boolean {
  if (compare(first).wordsAmongNumbers > 0) return true;
  if (first.cells[0].trim() === '' && rest.every(({ cells }) => cells[0].trim() !== '') && rises(first, 2)) return true;
  return rises(first, 4) && !rest.some((row) => rises(row, 4));
}

function rises({ cells }: Row, fewest: number): boolean {
  const numbers = cells.map((cell) => parseNumber(cell, '.')).filter((value) => !Number.isNaN(value));
  return numbers.length >= fewest && numbers.every((value, k) => k === 0 || value > numbers[k - 1]);
}

function isComment({ cells }: Row, width: number): boolean {
  return cells[0].startsWith('#') && cells.length !== width && width < Infinity;
}

function isTitle(row: Row, compare: (row: Row) => Likeness): boolean {
  return filled(row) === 1 && compare(row).like === 0 && !isNumber(row.cells.join(''));
}

/** Question texts or units. A dash stands for "no unit". */
function isLabels(row: Row, compare: (row: Row) => Likeness): boolean {
  const { like, wordsAmongNumbers, newWords } = compare(row);
  const dashes = row.cells.filter((cell) => /^\s*[-–—]\s*$/.test(cell)).length;
  if (like > 0 || row.cells.some(isNumber)) return false;
  return wordsAmongNumbers + dashes >= 2 || wordsAmongNumbers + newWords >= 5;
}

/** R's write.table gives the column of row names no name, so the header is one field short. */
function lacksFirstName(names: readonly string[], data: readonly Row[]): boolean {
  if (data.length === 0 || new Set(data.map(({ cells }) => cells[0])).size < data.length) return false;
  if (data.every(({ cells }, k) => cells[0] === names[k])) return true;
  const longer = data.filter(({ cells }) => cells.length === names.length + 1);
  const ending = longer.filter(({ cells }) => !isBlank(cells.slice(-1)));
  return longer.length >= data.length * 0.9 && ending.length > longer.length * 0.1;
}

function filled({ cells }: Row): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

function isTelling(cell: string): boolean {
  return !isMissingSpelling(cell) && !isNonAnswer(cell);
}

/** Learns from the lower rows of the sample which columns hold numbers and which a few recurring words. */
function comparer(sample: readonly Row[]): (row: Row) => Likeness {
  const body = sample.slice(Math.ceil(sample.length / 4));
  const columns: ('numbers' | 'other' | Set<string>)[] = [];
  const columnAt = (position: number): (typeof columns)[number] => {
    const cells = body.map(({ cells }) => cells[position]?.trim() ?? '');
    const numbers = cells.filter(isNumber).length;
    const words = numbers === cells.length ? [] : cells.filter((cell) => !isNumber(cell) && isTelling(cell));
    if (numbers > 2 * words.length) return 'numbers';
    const distinct = new Set(cells.map((cell) => cell.toLowerCase()));
    return distinct.size <= words.length / 2 ? distinct : 'other';
  };
  return ({ cells }) => {
    const likeness = { like: 0, wordsAmongNumbers: 0, newWords: 0 };
    cells.forEach((field, position) => {
      const cell = field.trim();
      const column = (columns[position] ??= columnAt(position));
      if (column === 'numbers' && isNumber(cell)) likeness.like++;
      else if (column === 'other' || !isTelling(cell)) return;
      else if (column === 'numbers') likeness.wordsAmongNumbers++;
      else likeness[column.has(cell.toLowerCase()) ? 'like' : 'newWords']++;
    });
    return likeness;
  };
}
