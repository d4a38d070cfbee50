import { edgeKey } from '../../test/simulate.mjs';
import { mean } from '../report.mjs';

export function mistakesOf(edges, truth) {
  const right = edges.filter((edge) => truth.has(edgeKey(edge))).length;
  return {
    right,
    wrong: edges.length - right,
    missed: truth.size - right,
    f1: (2 * right) / Math.max(1, edges.length + truth.size),
  };
}

/** The mean of each field. */
export function average(runs) {
  return Object.fromEntries(Object.keys(runs[0]).map((field) => [field, mean(runs.map((run) => run[field]))]));
}

/** "true / false (F1)", or the false edges alone where there is nothing to find. */
export function describe({ right, wrong, missed, f1 }) {
  return right + missed ? `${right.toFixed(1)} / ${wrong.toFixed(1)} (${f1.toFixed(2)})` : wrong.toFixed(1);
}
