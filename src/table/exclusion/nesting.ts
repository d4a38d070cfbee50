import { MANY_VALUES, namesUnit } from '../columns/identifiers';
import { LIMITS } from '../limits';
import { wordsOf } from '../names';
import { list, quote } from '../wording';
import { isMerged } from './exclusive';
import { findAliased } from './aliasing';
import { isMeasureName } from './bookkeeping';
import { type Candidate, COVERAGE, isBeyondChance, LOG_ODDS, scatteredRows } from './candidate';

/** From this many categories, a column that fixes several measures labels the units that were measured. */
const FEWEST_UNITS = 10;

export interface Nesting {
  readonly reasons: Map<string, string>;
  /** The columns that were dropped because they label units. */
  readonly units: string[];
}

/**
 * Categories have no order, so any column that they fix would be joined to them with weight 1. Of each such pair one
 * is dropped: the coarser, unless the categories only combine several columns or relabel an ordered one.
 */
export function findNested(candidates: readonly Candidate[], rows: number): Nesting {
  const reasons = new Map<string, string>();
  const units: string[] = [];
  const nominal = candidates.filter(({ form }) => form === 'categories');
  if (nominal.length === 0) return { reasons, units };
  const follows = dependenceTest(rows, nominal.length * candidates.length);
  const stays = ({ name, kept }: Candidate): boolean => kept || !reasons.has(name);
  const size = ({ values }: Candidate): number => values.length;

  for (const column of nominal.toSorted((a, b) => size(b) - size(a) || Number(isMerged(a)) - Number(isMerged(b)))) {
    if (!stays(column)) continue;
    const others = candidates.filter((other) => other !== column && stays(other));
    const fixed = others.filter((other) => follows(other, column));
    const ordered = others.filter(({ form }) => form !== 'categories');
    const source = ordered.find((other) =>
      fixed.includes(other) && size(other) === size(column)
        ? isMerged(column) || other.form === 'scale' || isMeasureName(wordsOf(other.name))
        : isMerged(column)
          ? isSpelledOut(column, other) && follows(column, other)
          : isNamedAfter(column, other) && isCutOf(column, other),
    );
    // A few numbers that fix the categories are either cut into them, or finer codes for them.
    const finer = isMerged(column)
      ? []
      : ordered.filter((other) => size(other) > size(column) && size(other) <= MANY_VALUES && follows(column, other));
    const cut = finer.find((other) => isCutOf(column, other));
    const codes = finer.filter(
      (other) =>
        other.form === 'numbers' && other.values.every(Number.isInteger) && !isMeasureName(wordsOf(other.name)),
    );
    const parts = fixed.filter((other) => size(other) < size(column));
    const measures = fixed.filter((other) => other.form !== 'categories' && size(other) > 2 && !isNumbering(other));
    const described = measures.length > 1 ? measures : namesUnit(wordsOf(column.name)) ? parts : [];
    const namesOf = (some: readonly Candidate[]): string => list(some.map(({ name }) => quote(name)));
    if (source) reasons.set(column.name, `A recoding of ${quote(source.name)}, which is used in its place.`);
    else if (cut) reasons.set(column.name, `A coarser version of ${quote(cut.name)}, which is used in its place.`);
    else if (size(column) >= FEWEST_UNITS && described.length > 0) {
      reasons.set(
        column.name,
        `Labels the units that ${namesOf(described)} ${described.length > 1 ? 'describe' : 'describes'}.`,
      );
      units.push(column.name);
    } else if (parts.length > 1 && isCombination(column, parts))
      reasons.set(column.name, `A combination of ${namesOf(parts)}, which are used in its place.`);
    if (!stays(column)) continue;
    for (const other of codes)
      reasons.set(other.name, `Codes for the categories of ${quote(column.name)}, which is used in its place.`);
    for (const other of fixed) {
      const how = size(other) === size(column) ? 'A recoding of' : 'Constant within each category of';
      if (!(other.kept && reasons.has(column.name)))
        reasons.set(other.name, `${how} ${quote(column.name)}, which is used in its place.`);
    }
  }
  for (const [name, reason] of findAliased(nominal.filter(stays), rows))
    if (!reasons.has(name)) reasons.set(name, reason);
  return { reasons, units };
}

/** Whether `to` is the same on all rows that share a value of `from`, beyond chance. */
function dependenceTest(rows: number, tries: number): (to: Candidate, from: Candidate) => boolean {
  const sample = scatteredRows(rows, 64);
  const seen = new Int32Array(LIMITS.levels);
  return (to, from) => {
    if (from.values.length > LIMITS.levels || to.values.length > from.values.length) return false;
    seen.fill(-1, 0, from.values.length);
    const agrees = (row: number): boolean => {
      const [level, value] = [from.codes[row], to.codes[row]];
      if (level < 0 || value < 0) return true;
      if (seen[level] < 0) seen[level] = value;
      return seen[level] === value;
    };
    if (!sample.every(agrees)) return false;
    const sizes = new Int32Array(from.values.length);
    const shared = new Int32Array(to.values.length);
    let both = 0;
    for (let row = 0; row < rows; row++) {
      if (!agrees(row)) return false;
      if (from.codes[row] < 0 || to.codes[row] < 0) continue;
      sizes[from.codes[row]]++;
      shared[to.codes[row]]++;
      both++;
    }
    if (both < COVERAGE * (rows - to.missing)) return false;
    // m unrelated rows all have one value with probability Σ p^m.
    const chance = (m: number): number => shared.reduce((total, count) => total + (count / both) ** m, 0);
    return sizes.reduce((evidence, m) => evidence - (m ? Math.log(chance(m)) : 0), 0) > LOG_ODDS + Math.log(tries);
  };
}

/** Yes/no columns spell out a column of about as many levels. One with far more may just tell units apart. */
function isSpelledOut(merged: Candidate, other: Candidate): boolean {
  return other.values.length <= Math.max(25, merged.values.length + 3);
}

/** "age group" beside "age". The names must agree, since species may be told apart by size without being cut from it. */
function isNamedAfter(column: Candidate, measure: Candidate): boolean {
  if (measure.values.length <= column.values.length || measure.name.length < 3) return false;
  return column.name.toLowerCase().includes(measure.name.toLowerCase());
}

function isCutOf(column: Candidate, measure: Candidate): boolean {
  const spans = Array.from(column.values, () => ({ least: Infinity, most: -Infinity }));
  column.codes.forEach((category, row) => {
    if (category < 0 || measure.codes[row] < 0) return;
    spans[category].least = Math.min(spans[category].least, measure.codes[row]);
    spans[category].most = Math.max(spans[category].most, measure.codes[row]);
  });
  spans.sort((a, b) => a.least - b.least);
  const apart = spans.every(({ least }, k) => least < Infinity && (k === 0 || least >= spans[k - 1].most));
  return apart && isBeyondChance(column.counts, 1);
}

function isNumbering({ values }: Candidate): boolean {
  return values[0] <= 1 && values.every((value, k) => value === values[0] + k);
}

/** Whether the parts, which the column fixes, also tell all its categories apart. */
function isCombination(column: Candidate, parts: readonly Candidate[]): boolean {
  const profiles = Array.from(column.values, () => parts.map(() => -1));
  parts.forEach(({ codes }, k) =>
    column.codes.forEach((category, row) => {
      if (category >= 0 && codes[row] >= 0) profiles[category][k] = codes[row];
    }),
  );
  return new Set(profiles.map(String)).size === profiles.length;
}
