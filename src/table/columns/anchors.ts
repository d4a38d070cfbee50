import type { Cells } from '../table';
import { type Level, ranked } from './as-levels';
import type { Entries } from './entries';
import { keyOf } from './missing-words';
import type { Reading } from './reading';
import { endOf, rankAsScale } from './scales';
import { MIDPOINT } from './vocabulary';

/** The nearest columns whose trends show which way the numbers run. */
const MOST_COMPARED = 40;
/** Such a column counts when both of its trends are this many standard errors from zero. */
const CLEAR_TREND = 3;

/** A scale that has words at its ends, and perhaps its middle, and bare numbers between: "Never", 2, 3, 4, "Always". */
export function readAsAnchored(entries: Entries, levels: readonly Level[]): Reading | undefined {
  const points = levels.slice(0, entries.distinctNumbers).map(({ key }) => Number(key));
  const words = levels.slice(points.length).map(({ key }) => keyOf(key));
  const [least, most] = [points[0], points[points.length - 1]];
  if (words.length === 0 || words.length > 3 || words.some((word) => /\d/.test(word))) return undefined;
  if (points.length < 2 || !points.every(Number.isInteger) || most - least > points.length + 1) return undefined;

  const gaps = Array.from({ length: most - least }, (_, k) => least + k).filter((point) => !points.includes(point));
  const meaning = words.length > 1 ? rankAsScale(words) : undefined;
  const isMiddle = (word: string, k: number): boolean =>
    MIDPOINT.test(word) || (meaning?.length === 3 && meaning.filter((rank) => rank < meaning[k]).length === 1);
  const middle = words.findIndex(isMiddle);
  if (middle >= 0 && gaps.length !== 1) return undefined;
  const ends = [...words.keys()].filter((k) => k !== middle);
  if (ends.length > 2) return undefined;
  const known = ends.map((k, at) =>
    meaning && ends.length === 2 ? Math.sign(meaning[k] - meaning[ends[1 - at]]) : endOf(words[k]),
  );
  const isKnown = !known.includes(0) && known[0] !== known[1];
  if (ends.length === 1 && (!isKnown || (known[0] < 0 && least === 0))) return undefined;

  const sides = words.map((_, k) => (k === middle ? 0 : isKnown ? known[ends.indexOf(k)] : k === ends[0] ? -1 : 1));
  const vote = voteOf(entries, levels, [...points.map(() => 0), ...sides], points);
  if (!isKnown && ends.length > 0 && vote === 0) return undefined;
  // Known words set the direction, and the numbers follow. Unknown ones go where the numbers lead.
  const [forNumbers, forWords] = vote >= 0 ? [1, 1] : isKnown ? [-1, 1] : [1, -1];
  const far = Math.abs(least) + Math.abs(most) + 1;
  const ranks = [
    ...points.map((point) => forNumbers * point),
    ...sides.map((side) => (side ? forWords * side * far : forNumbers * gaps[0])),
  ];
  return ranked(entries, levels, ranks, 'in the order of their numbers, between words');
}

/** Positive if other columns move from the low word to the high one as they do from low numbers to high, negative if against. */
function voteOf({ table, cells }: Entries, levels: readonly Level[], sides: number[], points: number[]): number {
  const levelOf = new Map(levels.flatMap(({ entries }, level) => entries.map((entry) => [entry, level])));
  const rows = cells.codes.map((code) =>
    code === -1 ? -1 : (levelOf.get(code >= 0 ? code : cells.numbers.length - 2 - code) ?? -1),
  );
  const trend = ({ codes }: Cells, scores: readonly number[]): number => {
    let [n, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
    for (let row = 0; row < rows.length; row++) {
      if (codes[row] < 0 || rows[row] < 0 || rows[row] >= scores.length) continue;
      const score = scores[rows[row]];
      n++;
      x += score;
      y += codes[row];
      xx += score ** 2;
      yy += codes[row] ** 2;
      xy += score * codes[row];
    }
    return (Math.sqrt(n) * (n * xy - x * y)) / Math.sqrt((n * xx - x * x) * (n * yy - y * y));
  };
  const distance = (other: Cells): number => Math.abs(other.position - cells.position);
  return table.columns
    .filter((other) => other !== cells && other.numbers.length > 1)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_COMPARED)
    .map((other) => [trend(other, sides), trend(other, points)])
    .filter((trends) => trends.every((z) => Math.abs(z) > CLEAR_TREND))
    .reduce((vote, [ends, numbers]) => vote + Math.sign(ends * numbers), 0);
}
