import { InputError } from '../../table/input-error';
import { CENTRALITIES, mapCentralities } from '../network/centrality';
import { weightsAt } from '../network/edges';
import { interval, sampleColumn } from './quantile';
import type { NetworkSummary, Plan } from './replicate';
import type { Summary } from './summary';
import type { GroupBootstrap } from './types';

/** Up to this many pairs all get an interval. Past it only the selected edges do, so memory never grows with d². */
const MOST_PAIRS = 2000;
/** The samples are saved with the analysis, which has to stay a file that can be opened. */
const MOST_SAMPLES = 50_000_000;

export function bootstrapSummary({ request, columns, sets }: Plan, original: readonly NetworkSummary[]): Summary {
  const size = columns.length;
  const { replicates } = request;
  const tracked = original.map(({ pairs }) => ((size * (size - 1)) / 2 <= MOST_PAIRS ? allPairs(size) : pairs));
  const most = Math.floor(
    MOST_SAMPLES / tracked.reduce((sum, pairs) => sum + pairs.length + CENTRALITIES.length * size, 0),
  );
  if (replicates > most)
    throw new InputError(
      `A network of this size can keep at most ${most.toLocaleString('en')} resamples. Ask for fewer.`,
    );

  const groups = tracked.map((pairs) => ({
    pairs,
    edges: new Float32Array(replicates * pairs.length),
    nodes: mapCentralities(() => new Float32Array(replicates * size)),
  }));
  let kept = 0;
  return {
    add(networks) {
      groups.forEach(({ pairs, edges, nodes }, k) => {
        edges.set(weightsAt(networks[k], pairs), kept * pairs.length);
        for (const name of CENTRALITIES) nodes[name].set(networks[k].centralities?.[name] ?? [], kept * size);
      });
      kept++;
    },
    result(tally, final) {
      const sent = final ? kept : 0;
      const summaries = groups.map(({ pairs, edges, nodes }, k): GroupBootstrap => ({
        name: sets[k].name,
        pairs,
        weights: weightsAt(original[k], pairs),
        ...intervalsOf(edges.subarray(0, kept * pairs.length), pairs.length),
        edgeSamples: edges.slice(0, sent * pairs.length),
        nodeSamples: mapCentralities((name) => nodes[name].slice(0, sent * size)),
      }));
      // With no replicate there is no interval, and zeros would read as one.
      return { ...tally, kind: 'bootstrap', groups: kept ? summaries : [] };
    },
  };
}

function intervalsOf(samples: Float32Array, width: number): Pick<GroupBootstrap, 'inclusion' | 'lower' | 'upper'> {
  const [inclusion, lower, upper] = [0, 1, 2].map(() => new Float64Array(width));
  for (let pair = 0; pair < width; pair++) {
    const weights = sampleColumn(samples, width, pair);
    inclusion[pair] = weights.reduce((count, weight) => count + Number(weight !== 0), 0) / weights.length;
    [lower[pair], upper[pair]] = interval(weights);
  }
  return { inclusion, lower, upper };
}

function allPairs(size: number): Int32Array {
  return Int32Array.from({ length: size * size }, (_, code) => code).filter(
    (code) => code % size > Math.floor(code / size),
  );
}
