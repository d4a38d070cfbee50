import { type Analysis, modelKey } from '../../src/core/analysis';
import { CENTRALITIES, type Centrality } from '../../src/core/network/centrality';
import { interval, sampleColumn } from '../../src/core/resampling/quantile';
import { defaultSettings } from '../../src/core/settings';
import type { FittedPoint, Network } from '../../src/core/types';
import { defaultViewChoices } from '../../src/core/view-choices';
import { type Random, seededRandom } from '../../src/numerics/random';

export const HOSTILE_NAMES = ['<b>R&D</b>', '=1+1', '__proto__', 'a, "b"; c', 'Größe\n(cm)', '-x\u001b[31m'];

const REPLICATES = 20;

/** An analysis with random numbers in a sound shape. Point 1 has failed and point 2 is the best. */
export function madeUp({
  names = ['a', 'b', 'c', 'd', 'e'],
  groups = [''],
  seed = 1,
  resampled = false,
  nominal = [] as string[],
} = {}): Analysis {
  const random = seededRandom(seed);
  const size = names.length;
  const variables = names.map((name, at) =>
    nominal.includes(name)
      ? { name, kind: 'nominal' as const, levels: ['Ash', 'Elm', 'Oak'] }
      : at % 2
        ? { name, kind: 'ordinal' as const, levels: ['low', 'mid', 'high'] }
        : { name, kind: 'continuous' as const },
  );
  const rows = groups.map((_, at) => 100 * (at + 1));
  const total = rows.reduce((sum, count) => sum + count);
  const column = { followsThreshold: true, distinct: 3, missing: 0, missingCodes: [], histogram: [1, 2, 3] };
  const point = (lambda: number, deviance: number, density: number): FittedPoint => {
    const networks = groups.map(() => networkOf(size, density, random));
    const edges = new Set(networks.flatMap(({ pairs }) => [...pairs])).size;
    return { converged: true, lambda, edges, deviance, size: edges, networks };
  };
  const analysis: Analysis = {
    data: [{ file: 'survey.csv', fingerprint: 'ab'.repeat(32) }],
    settings: { ...defaultSettings(), group: groups.length > 1 ? 'arm' : null },
    table: {
      format: { separator: ',', decimal: '.', headerRow: 1 },
      rows: total,
      isMatrix: false,
      columns: [
        { ...column, name: 'id', position: 0, used: false, reason: 'An identifier.' },
        ...variables.map((variable, at) => ({ ...column, ...variable, position: at + 1, used: true, reason: 'Kept.' })),
      ],
    },
    estimate: {
      rows: total,
      sampleSize: total,
      missingCells: 0,
      covariates: [],
      variables,
      groups: groups.map((name, at) => ({ name, rows: rows[at], correlation: symmetric(size, random), repair: 0 })),
      notes: [{ code: 'example', message: `About ${names[0]}.`, columns: [names[0]] }],
      grid: [0.8, 0.4, 0.2, 0.1, 0.05],
      path: [point(0.8, 9e5, 0), { converged: false, lambda: 0.4 }, point(0.2, 1000, 0.4), point(0.1, 8e5, 1)],
    },
    view: defaultViewChoices(),
    resampling: {},
  };
  return resampled ? { ...analysis, resampling: resamplingsOf(analysis, random) } : analysis;
}

export function withOptions(analysis: Analysis, options: Partial<Analysis['settings']['options']>): Analysis {
  return { ...analysis, settings: { ...analysis.settings, options: { ...analysis.settings.options, ...options } } };
}

export function withEstimate(analysis: Analysis, estimate: Partial<Analysis['estimate']>): Analysis {
  return { ...analysis, estimate: { ...analysis.estimate, ...estimate } };
}

export function withSettings(analysis: Analysis, settings: Partial<Analysis['settings']>): Analysis {
  return { ...analysis, settings: { ...analysis.settings, ...settings } };
}

export function withView(analysis: Analysis, view: Partial<Analysis['view']>): Analysis {
  return { ...analysis, view: { ...analysis.view, ...view } };
}

/** Assigns the communities, and gives the resamplings bridge measures between them. */
export function withBridges(analysis: Analysis, communities: string[], subsamples = 200): Analysis {
  const { bootstrap, stability } = analysis.resampling;
  const curve = (coefficient: number) => ({ ...stability!.groups[0].curves.strength, coefficient });
  const bridges = { bridgeStrength: curve(0.36), bridgeExpectedInfluence: curve(0.52) };
  const resampling = {
    ...analysis.resampling,
    bootstrap: {
      ...bootstrap!,
      communities,
      groups: bootstrap!.groups.map((group) => {
        const { strength } = group.nodeSamples;
        return {
          ...group,
          nodeSamples: { ...group.nodeSamples, bridgeStrength: strength, bridgeExpectedInfluence: strength },
        };
      }),
    },
    stability: {
      ...stability!,
      communities,
      requested: subsamples,
      done: subsamples,
      groups: stability!.groups.map(({ name, curves }) => ({ name, curves: { ...curves, ...bridges } })),
    },
  };
  return withCommunities({ ...analysis, resampling }, communities);
}

export function withCommunities(analysis: Analysis, communities: string[]): Analysis {
  const assigned = analysis.estimate.variables.map(({ name }, at) => ({ name, community: communities[at] }));
  return withView(analysis, { communities: assigned });
}

function allPairs(size: number): Int32Array {
  return Int32Array.from({ length: size * size }, (_, code) => code).filter((code) => code % size > code / size);
}

/** Any but an empty one joins the first two variables. */
function networkOf(size: number, density: number, random: Random): Network {
  const pairs = allPairs(size).filter((code) => density > 0 && (code === 1 || random() < density));
  return {
    pairs,
    weights: Float64Array.from(pairs, () => random() - 0.5),
    diagonal: Float64Array.from({ length: size }, () => 1 + random()),
    predictability: Float64Array.from({ length: size }, random),
  };
}

function symmetric(size: number, random: Random): Float64Array {
  const matrix = new Float64Array(size * size).fill(1);
  for (const code of allPairs(size))
    matrix[code] = matrix[(code % size) * size + Math.floor(code / size)] = random() - 0.5;
  return matrix;
}

function byCentrality<T>(make: (measure: Centrality) => T) {
  return Object.fromEntries(CENTRALITIES.map((measure) => [measure, make(measure)])) as Record<Centrality, T>;
}

function resamplingsOf(analysis: Analysis, random: Random): Analysis['resampling'] {
  const { variables, groups, path } = analysis.estimate;
  const names = variables.map(({ name }) => name);
  const nominal = names.filter((_, at) => variables[at].kind === 'nominal');
  const counts = { seed: 7, requested: REPLICATES, done: REPLICATES, repaired: 2, degenerate: 0, failed: 0 };
  const tally = { model: modelKey(analysis), names, ...counts };
  const pairs = allPairs(names.length);
  const bootstraps = groups.map(({ name }, group) => {
    const network = (path[2] as FittedPoint).networks[group];
    const weights = Float64Array.from(pairs, (code) => network.weights[network.pairs.indexOf(code)] ?? 0);
    const edgeSamples = Float32Array.from({ length: REPLICATES * pairs.length }, (_, at) =>
      random() < 0.2 ? 0 : weights[at % pairs.length] * (0.8 + 0.4 * random()),
    );
    const columns = Array.from(pairs, (_, at) => sampleColumn(edgeSamples, pairs.length, at));
    return {
      name,
      pairs,
      weights,
      inclusion: Float64Array.from(columns, (values) => values.filter(Boolean).length / REPLICATES),
      lower: Float64Array.from(columns, (values) => interval(values)[0]),
      upper: Float64Array.from(columns, (values) => interval(values)[1]),
      edgeSamples,
      // Each node's values lie above those of the node before it.
      nodeSamples: byCentrality((measure) =>
        Float32Array.from({ length: REPLICATES * names.length }, (_, at) =>
          measure === 'closeness' ? NaN : (at % names.length) + random() / 2,
        ),
      ),
    };
  });
  const curves = byCentrality((measure) =>
    measure === 'closeness'
      ? { mean: [null, null], lower: [null, null], upper: [null, null], coefficient: null }
      : { mean: [0.9, 0.7], lower: [0.8, 0.4], upper: [0.99, 0.9], coefficient: 0.05 },
  );
  return {
    bootstrap: { kind: 'bootstrap', ...tally, ...(nominal.length > 0 && { nominal }), groups: bootstraps },
    stability: {
      kind: 'stability',
      ...tally,
      dropShares: [0.05, 0.75],
      groups: groups.map(({ name }) => ({ name, curves })),
    },
    ...(groups.length > 1 && {
      comparison: {
        kind: 'comparison',
        ...tally,
        groups: [groups[0].name, groups[1].name],
        structure: { statistic: 0.3, p: 0.04 },
        globalStrength: { statistic: 0.1, p: 0.6 },
        strengths: [1.2, 1.1],
        edges: [{ source: names[0], target: names[1], difference: -0.3, p: 0.04, holm: 0.08, fdr: 0.06 }],
      },
    }),
  };
}
