import type { Analysis } from '../../src/core/analysis';
import { pairCode } from '../../src/core/network/edges';
import { defaultSettings } from '../../src/core/settings';
import type { FittedPoint } from '../../src/core/types';
import { defaultViewChoices } from '../../src/core/view-choices';
import { seededRandom } from '../../src/numerics/random';

const POINTS = 12;
const BEST = 9;

/**
 * An analysis with no estimation behind it. Node i lies in block i mod `blocks`, nine edges in ten stay within a
 * block, and the last `isolated` nodes have none. The path adds edges and raises weights as it goes; the best point has `edges` of them.
 */
export function planted({ size, edges, blocks = 4, isolated = 0, name = (node: number) => `v${node}` }): Analysis {
  const random = seededRandom(size);
  const linked = size - isolated;
  const pick = (count: number) => Math.floor(random() * count);
  const edgesAt = (point: number) => Math.round((edges * point) / BEST);
  const weights = new Map<number, number>();
  for (let turn = 0; weights.size < edgesAt(POINTS - 1); turn++) {
    const i = turn % linked;
    const within = turn < linked || random() < 0.9;
    const j = within ? (i % blocks) + blocks * pick(Math.ceil(linked / blocks)) : pick(linked);
    const weight = (random() < 0.2 ? -1 : 1) * (0.04 + (within ? 0.4 : 0.05) * random() ** 2);
    if (i !== j && j < linked) weights.set(pairCode(i, j, size), weight);
  }

  const correlation = new Float64Array(size * size).map((_, code) => Number(code % (size + 1) === 0));
  for (const [code, weight] of weights)
    correlation[code] = correlation[(code % size) * size + Math.floor(code / size)] = weight;
  const path = Array.from({ length: POINTS }, (_, at): FittedPoint => {
    const pairs = Int32Array.from([...weights.keys()].slice(0, edgesAt(at))).sort();
    const network = {
      pairs,
      weights: Float64Array.from(pairs, (code) => correlation[code] * (1 + 0.02 * (at - BEST))),
      diagonal: new Float64Array(size).fill(1),
      predictability: Float64Array.from({ length: size }, random),
    };
    // Each step gains less than the one before, so that a larger γ stops earlier.
    const cost = Math.log(1000) + 0.4 * Math.log(size);
    const deviance = cost * edgesAt(1) * (100 - at + 0.1 * (at - BEST) ** 2);
    return {
      converged: true,
      lambda: 0.8 ** at,
      edges: pairs.length,
      deviance,
      size: pairs.length,
      networks: [network],
    };
  });
  const variables = Array.from({ length: size }, (_, node) => ({ name: name(node), kind: 'continuous' as const }));
  const column = {
    used: true,
    reason: '',
    followsThreshold: true,
    distinct: 999,
    missing: 0,
    missingCodes: [],
    histogram: [],
  };
  return {
    data: [{ file: 'planted.csv', fingerprint: '00'.repeat(32) }],
    settings: defaultSettings(),
    table: {
      format: { separator: ',', decimal: '.', headerRow: 1 },
      rows: 1000,
      isMatrix: false,
      columns: variables.map((variable, position) => ({ ...column, ...variable, position })),
    },
    estimate: {
      rows: 1000,
      sampleSize: 1000,
      missingCells: 0,
      covariates: [],
      variables,
      groups: [{ name: '', rows: 1000, correlation, repair: 0 }],
      notes: [],
      grid: path.map(({ lambda }) => lambda),
      path,
    },
    view: defaultViewChoices(),
    resampling: {},
  };
}
