import { MIN_ROWS } from '../../table/limits';
import type { Note } from '../../table/types';
import { PairState, type Pairwise } from './pairwise';

/** More pairs than this in one state share a single note. */
const PAIRS_WITH_OWN_NOTE = 5;

const WORDING = [
  {
    state: PairState.Adjusted,
    code: 'empty-cell',
    reason: 'empty cells in the cross-table would make the correlation ±1, so half an observation was moved into them',
  },
  {
    state: PairState.TooFewRows,
    code: 'few-shared-rows',
    reason: `fewer than ${MIN_ROWS} rows have both, so no edge is possible`,
  },
  {
    state: PairState.Constant,
    code: 'constant-pair',
    reason: 'one is constant on the rows that have both, so no edge is possible',
  },
] as const;

function inGroup(group: string): string {
  return group ? ` in group ${group}` : '';
}

/** Notes on the pairs that were adjusted or could not be estimated. */
export function pairNotes({ columns, states }: Pairwise, group: string): Note[] {
  const size = columns.length;
  return WORDING.flatMap(({ state, code, reason }): Note[] => {
    const examples: string[][] = [];
    const involved = new Uint8Array(size);
    let count = 0;
    for (let at = states.indexOf(state); at >= 0; at = states.indexOf(state, at + 1)) {
      const i = Math.floor(at / size);
      involved[i] = 1;
      if (i < at % size && ++count <= PAIRS_WITH_OWN_NOTE) examples.push([columns[i].name, columns[at % size].name]);
    }
    if (count <= PAIRS_WITH_OWN_NOTE) {
      return examples.map((names) => ({
        code,
        message: `${names.join(' and ')}${inGroup(group)}: ${reason}.`,
        columns: names,
      }));
    }
    const listed = examples.map((names) => names.join(' – ')).join(', ');
    return [
      {
        code,
        message: `${count} pairs${inGroup(group)} (${listed}, …): ${reason}.`,
        columns: columns.filter((_, i) => involved[i]).map(({ name }) => name),
      },
    ];
  });
}

export function repairNotes(repair: number, group: string): Note[] {
  if (!repair) return [];
  const message = `The correlation matrix${inGroup(group)} was not positive definite and was repaired. The largest change to a correlation is ${repair.toPrecision(2)}.`;
  return [{ code: 'repaired', message, columns: [] }];
}
