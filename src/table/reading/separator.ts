import { tally } from '../../aggregates';
import { InputError } from '../input-error';
import { isNumber } from '../numbers';
import type { TableFormat } from '../types';
import { batchesOf, type Row, sampleOf } from './records';
import { type TextFile, topOf } from './text';

/** In order of preference on a tie. */
const MARKS = ['\t', ';', ',', '|'];

/** The separator, and the first line after any "sep=;" line that Excel reads. */
export function findSeparator(
  file: TextFile,
  { separator: chosen, headerRow }: Partial<TableFormat>,
): { separator: string; firstLine: number } {
  if (chosen !== undefined && (chosen.length !== 1 || /["\r\n\ufeff]/.test(chosen))) {
    throw new InputError(`The separator must be one character other than a quote or a line end, not "${chosen}".`);
  }
  const text = topOf(file);
  const declared = /^"?sep=([^"\n])"?[,;\t ]*\n/i.exec(text)?.[1];
  return { separator: chosen ?? declared ?? guess(file, text, headerRow || 1), firstLine: declared ? 2 : 1 };
}

function guess(file: TextFile, start: string, firstLine: number): string {
  let best = { mark: ',', score: 0 };
  for (const mark of MARKS.filter((mark) => start.includes(mark))) {
    const score = fitOf(sampleOf(batchesOf(file, mark, firstLine), mark));
    if (score > best.score) best = { mark, score };
  }
  // Blanks also part the words of a sentence, so they win only over nothing, or over commas that are all decimal.
  if (best.mark !== ',' || best.score > 0.95 || !start.includes(' ')) return best.mark;
  const spaced = fitOf(sampleOf(batchesOf(file, ' ', firstLine), ' '));
  return spaced > (best.score > 0 ? 0.95 : 0) ? ' ' : best.mark;
}

/** From 0 to 1: the right separator gives rows of one width, and cells with no other separator left in them. */
function fitOf(sample: readonly Row[]): number {
  const split = sample.filter(({ cells }) => cells.length > 1);
  if (split.length === 0 || split.length < sample.length / 3) return 0;
  const width = commonest(split.map(({ cells }) => cells.length));
  const even = sample.filter(({ cells }) => cells.length === width).length / sample.length;
  const cells = split.flatMap((row) => row.cells);
  const clean = cells.filter((cell) => !/[\t;,|]|" | "|\d \d+ \d/.test(cell) || isNumber(cell)).length;
  return (((1 + even) / 2) * (clean + 0.5)) / (cells.length + 0.5);
}

function commonest(values: readonly number[]): number {
  return [...tally(values)].reduce((best, entry) => (entry[1] >= best[1] ? entry : best))[0];
}
