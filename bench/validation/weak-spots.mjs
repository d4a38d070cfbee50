import library from '../library.mjs';
import { compareMethods, edgesWith } from './recovery.mjs';

/** γ = 1 − ln n / (2 ln d), at least the default: it grows as the variables outnumber the root of the rows. */
function growingGamma(data) {
  const columns = Object.values(data);
  const gamma = Math.max(0.1, 1 - Math.log(columns[0].length) / (2 * Math.log(columns.length)));
  return library.estimate(data, { gamma }).edges;
}

export function weakSpots() {
  const methods = {
    Default: edgesWith({}),
    'γ = 0': edgesWith({ gamma: 0 }),
    'γ = 0.25': edgesWith({ gamma: 0.25 }),
    'γ = 0.5': edgesWith({ gamma: 0.5 }),
    'γ by width': growingGamma,
    'refit, γ = 0': edgesWith({ score: 'refit', gamma: 0 }),
    'penalized, γ = 0': edgesWith({ score: 'penalized', gamma: 0 }),
  };
  compareMethods(
    'Trying to beat the default',
    ['No edges, wide', 'No edges, mixed', 'No edges, rare binaries', 'Wide', 'Small and dense', 'Mixed'],
    methods,
    10,
  );
}
