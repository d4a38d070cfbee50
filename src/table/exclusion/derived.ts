import type { Table } from '../table';
import type { Candidate } from './candidate';
import { findCopies } from './copies';
import { findTotals } from './totals';

const latest = new WeakMap<Table, { candidates: readonly Candidate[]; reasons: ReadonlyMap<string, string> }>();

/** The columns that are computed from other candidates, each with its reason. The last answer for a table is kept. */
export function findDerived(table: Table, candidates: readonly Candidate[]): ReadonlyMap<string, string> {
  const last = latest.get(table);
  const isSame = ({ codes, kept }: Candidate, k: number): boolean =>
    codes === candidates[k].codes && kept === candidates[k].kept;
  if (last?.candidates.length === candidates.length && last.candidates.every(isSame)) return last.reasons;

  const copies = findCopies(candidates, table.rows);
  const totals = findTotals(
    candidates.filter(({ name }) => !copies.has(name)),
    table.rows,
  );
  const reasons = new Map([...copies, ...totals]);
  latest.set(table, { candidates, reasons });
  return reasons;
}
