import type { Column, Note } from '../../table/types';
import { estimatorFor } from '../correlation/estimators';
import { pairNotes } from '../correlation/notes';
import { correlatePairwise, hasEstimate, PairState } from '../correlation/pairwise';
import type { Options } from '../options';
import { variableOf } from '../row-source';
import type { PairDetail } from '../types';
import { fullPolychoric } from './full-polychoric';

const MOST_POINTS = 2000;

/** One pair in depth, from the two columns on one group's rows. */
export function pairDetail(first: Column, second: Column, method: Options['correlation'], group: string): PairDetail {
  const pairwise = correlatePairwise([first, second], method);
  const isEstimated = hasEstimate(pairwise.states[1]);
  const detail: PairDetail = {
    variables: [variableOf(first), variableOf(second)],
    group,
    estimator: estimatorFor(method, first.kind, second.kind),
    sharedRows: pairwise.shared[1],
    correlation: isEstimated ? pairwise.correlation[1] : null,
    notes: pairNotes(pairwise, group),
  };
  const shared = Int32Array.from(first.codes.keys()).filter((row) => first.codes[row] >= 0 && second.codes[row] >= 0);
  if (first.kind === 'continuous' || second.kind === 'continuous')
    return { ...detail, points: pointsOf(first, second, shared) };

  const table = tableOf(first, second, shared);
  if (!isEstimated) return { ...detail, table };
  const twoStep = detail.estimator === 'polychoric' ? pairwise : correlatePairwise([first, second], 'latent');
  const fullML =
    twoStep.states[1] === PairState.Estimated ? fullPolychoric(table.counts, twoStep.correlation[1]) : undefined;
  if (fullML) return { ...detail, table, fullML };
  const note: Note = {
    code: 'no-full-ml',
    message: 'The full likelihood has no maximum between −1 and 1 for this table, so there are no standard errors.',
    columns: [first.name, second.name],
  };
  return { ...detail, table, notes: [...detail.notes, note] };
}

function pointsOf(first: Column, second: Column, shared: Int32Array): PairDetail['points'] {
  const count = Math.min(shared.length, MOST_POINTS);
  const [x, y] = [first, second].map(({ kind, codes, values }) =>
    Array.from({ length: count }, (_, point) => {
      const code = codes[shared[Math.floor((point * shared.length) / count)]];
      return kind === 'ordinal' ? code : values[code];
    }),
  );
  return { x, y };
}

function tableOf(first: Column, second: Column, shared: Int32Array): NonNullable<PairDetail['table']> {
  const all = Array.from(first.values, () => Array.from(second.values, () => 0));
  for (const row of shared) all[first.codes[row]][second.codes[row]]++;
  const rows = [...first.values.keys()].filter((a) => all[a].some(Boolean));
  const columns = [...second.values.keys()].filter((b) => all.some((row) => row[b]));
  const label = ({ levels, values }: Column, code: number): string => levels?.[code] ?? String(values[code]);
  return {
    rowLevels: rows.map((a) => label(first, a)),
    columnLevels: columns.map((b) => label(second, b)),
    counts: rows.map((a) => columns.map((b) => all[a][b])),
  };
}
