import { counted } from '../wording';
import { codesOf } from './columns/entries';
import { sum } from './counts';
import type { Decision } from './dataset';
import { isBeyondChance } from './exclusion/candidate';
import type { Note } from './types';
import { list, quote } from './wording';

const namesOf = (decisions: readonly Decision[]): string[] => decisions.map(({ cells }) => cells.name);
const isModelled = ({ role }: Decision): boolean => role === 'variable' || role === 'covariate';

/** What the rules decided about the columns that are used. */
export function variableNotes(decisions: readonly Decision[]): Note[] {
  const notes = joined(decisions.flatMap((one) => (isModelled(one) || one.role === 'group' ? one.reading.notes : [])));
  const variables = decisions.filter(({ role }) => role === 'variable');
  const unordered = namesOf(variables.filter(({ verdict, choice }) => verdict.kind === 'nominal' && !choice.kind));
  if (unordered.length > 0) {
    const message =
      `The categories of ${list(unordered.map(quote))} are taken to have no order, so their edges have no sign. ` +
      'If they do have one, set it.';
    notes.push({ code: 'unordered-categories', message, columns: unordered });
  }
  for (const { name, members } of new Set(variables.flatMap(({ merged }) => merged ?? []))) {
    const message =
      `${list(members.map(quote))} are never yes together, so they are the categories of one variable, ${quote(name)}. ` +
      'Include them by name to keep them apart.';
    notes.push({ code: 'exclusive-columns', message, columns: members });
  }
  return [...notes, ...sharedTopNotes(decisions.filter((one) => isModelled(one) && !one.objection))];
}

/** Notes that begin "In column," and say the same of a whole battery of items become one. */
function joined(notes: readonly Note[]): Note[] {
  const alike = new Map<string, Note[]>();
  const opening = (columns: readonly string[]): string => `In ${list(columns.map(quote))}, `;
  const restOf = ({ message, columns }: Note): string => message.slice(opening(columns).length);
  notes.forEach((note, k) => {
    const key = ['tick-boxes', 'wording-over-codes', 'code-as-answer'].includes(note.code) ? restOf(note) : String(k);
    alike.set(key, [...(alike.get(key) ?? []), note]);
  });
  return [...alike.values()].map(([first, ...others]) => {
    const columns = [first, ...others].flatMap((note) => note.columns);
    return others.length > 0 ? { ...first, message: opening(columns) + restOf(first), columns } : first;
  });
}

/** Columns that reach their highest number on exactly the same rows: it may stand for a question that was skipped. */
function sharedTopNotes(decisions: readonly Decision[]): Note[] {
  const alike = new Map<string, Decision[]>();
  for (const decision of decisions) {
    const { type, encoded, distinct, counts } = decision.reading;
    const top = distinct - 1;
    if (type !== 'numbers' || !encoded || distinct < 3 || counts[top] < 5) continue;
    const key = [counts[top], encoded.codes.indexOf(top), encoded.codes.lastIndexOf(top)].join();
    alike.set(key, [...(alike.get(key) ?? []), decision]);
  }
  const topOf = ({ reading }: Decision): number => reading.encoded?.values.at(-1) ?? NaN;
  const isTop = ({ reading }: Decision, row: number): boolean => reading.encoded?.codes[row] === reading.distinct - 1;
  return [...alike.values()].flatMap(([first, ...others]) => {
    const { counts, encoded } = first.reading;
    const rows = counts[counts.length - 1];
    const same = others.filter((other) => encoded?.codes.every((_, row) => isTop(first, row) === isTop(other, row)));
    const tops = [first, ...same].map(topOf);
    const isCode = ({ reading }: Decision, k: number): boolean =>
      /^9*[6-9]$/.test(String(tops[k])) ||
      (tops.some((top, at) => at !== k && top === tops[k]) && !!reading.encoded?.values.every(Number.isInteger));
    const sharing = [first, ...same].filter(isCode);
    if (sharing.length < 2 || !isBeyondChance(Int32Array.of(rows, sum(counts) - rows), decisions.length ** 2))
      return [];
    const columns = namesOf(sharing);
    const message =
      `${list(columns.map(quote))} have their highest value (${list([...new Set(sharing.map(topOf))])}) on exactly the ` +
      `same ${counted(rows, 'row')}, which joins them strongly. If it stands for no answer, make it a missing code.`;
    return { code: 'shared-top-code', message, columns };
  });
}

/** What speaks against the user's own choices. */
export function choiceNotes(decisions: readonly Decision[]): Note[] {
  const overruled = new Map<string, string[]>();
  for (const { cells, objection, verdict } of decisions.filter((one) => isModelled(one) && !one.choice.inherited)) {
    for (const warning of [objection, verdict.warning])
      if (warning) overruled.set(warning, [...(overruled.get(warning) ?? []), cells.name]);
  }
  const warnings = [...overruled].map(([warning, columns]) => ({
    code: 'overruled',
    message: `You chose how to use ${list(columns.map(quote))}, against this: ${warning}`,
    columns,
  }));
  return [...warnings, ...unmatchedCodeNotes(decisions)];
}

/** A code that was given for many columns need occur in only one of them. */
function unmatchedCodeNotes(decisions: readonly Decision[]): Note[] {
  const unmatched = new Map<string, string[]>();
  const matched = new Set<string>();
  for (const { cells, choice, reading } of decisions) {
    for (const code of codesOf(choice.missing ?? [])) {
      if (!reading.unmatchedCodes?.includes(code)) matched.add(code);
      else if (unmatched.has(code)) unmatched.get(code)?.push(cells.name);
      else unmatched.set(code, [cells.name]);
    }
  }
  return [...unmatched]
    .filter(([code]) => !matched.has(code))
    .map(([code, columns]) => ({
      code: 'unmatched-code',
      message:
        `The missing code ${quote(code)} matches no cell${columns.length === 1 ? ` of ${quote(columns[0])}` : ''}. ` +
        'Your list still takes the place of the detected codes.',
      columns,
    }));
}
