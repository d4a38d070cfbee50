import { ColumnField, PairMethod, PairOutcome, SERIES_TERMS } from '../layout';
import { argument, getIndex, put } from './access';
import { pearson, sharedRows } from './pearson';
import { classifyTable, countTable, solveTable } from './polychoric';
import { solvePolyserial } from './polyserial';

/** For one task's pairs of column indices, writes three doubles each: the estimate, the shared rows and the outcome. */
export function correlatePairs(task: usize, scratch: usize): void {
  const method = argument(0) as i32,
    columns = argument(1),
    rows = argument(2),
    pairs = argument(3);
  const count = argument(4),
    perTask = argument(5),
    results = argument(6);
  const table = scratch + 24 * SERIES_TERMS;
  for (let pair = task * perTask; pair < min((task + 1) * perTask, count); pair++) {
    const first = columns + 4 * ColumnField.Count * getIndex(pairs, 2 * pair);
    const second = columns + 4 * ColumnField.Count * getIndex(pairs, 2 * pair + 1);
    let estimate = 0.0,
      shared: f64,
      outcome: PairOutcome;
    if (method == PairMethod.Polychoric) {
      shared = countTable(first, second, rows, table);
      outcome = classifyTable(first, second, table);
      if (outcome == PairOutcome.Estimated) estimate = solveTable(first, second, table, scratch);
    } else {
      estimate = pearson(first, second, rows);
      shared = sharedRows;
      outcome = isNaN(estimate) ? PairOutcome.Constant : PairOutcome.Estimated;
      if (method == PairMethod.Polyserial && outcome == PairOutcome.Estimated)
        estimate = solvePolyserial(first, second, rows, estimate);
    }
    put(results, 3 * pair, estimate);
    put(results, 3 * pair + 1, shared);
    put(results, 3 * pair + 2, outcome);
  }
}
