import { InputError } from '../../table/input-error';
import { whole } from '../../wording';
import { entriesOf, mapRankings } from '../network/centrality';
import { weightsAt } from '../network/edges';
import { interval, sampleColumn } from './quantile';
import { rankerFor } from './rankings';
import type { NetworkSummary, Plan, Summary } from './replicate';
import type { GroupBootstrap } from './types';

/** Up to this many pairs all get an interval. Past it only the selected edges do, so memory never grows with d². */
const MOST_PAIRS = 2000;
/** The samples are saved with the analysis, which has to stay a file that can be opened. */
const MOST_SAMPLES = 50_000_000;

export function bootstrapSummary(plan: Plan, original: readonly NetworkSummary[]): Summary {
  const { request, columns, sets } = plan;
  const { bridged, valuesOf } = rankerFor(plan, original);
  const measures = valuesOf(original[0]);
  const nominal = columns.filter(({ kind }) => kind === 'nominal').map(({ name }) => name);
  const size = columns.length;
  const { replicates } = request;
  const tracked = original.map(({ pairs }) => ((size * (size - 1)) / 2 <= MOST_PAIRS ? allPairs(size) : pairs));
  const most = Math.floor(
    MOST_SAMPLES / tracked.reduce((sum, pairs) => sum + pairs.length + entriesOf(measures).length * size, 0),
  );
  if (replicates > most)
    throw new InputError(`A network of this size can keep at most ${whole(most)} resamples. Ask for fewer.`);

  const groups = tracked.map((pairs) => ({
    pairs,
    edges: new Float32Array(replicates * pairs.length),
    nodes: mapRankings(measures, () => new Float32Array(replicates * size)),
  }));
  let kept = 0;
  return {
    add(networks) {
      groups.forEach(({ pairs, edges, nodes }, k) => {
        edges.set(weightsAt(networks[k], pairs), kept * pairs.length);
        for (const [name, values] of entriesOf(valuesOf(networks[k]))) nodes[name]?.set(values, kept * size);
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
        nodeSamples: mapRankings(nodes, (samples) => samples.slice(0, sent * size)),
      }));
      // With no replicate there is no interval, and zeros would read as one.
      return {
        ...tally,
        ...bridged,
        ...(nominal.length > 0 && { nominal }),
        kind: 'bootstrap',
        groups: kept ? summaries : [],
      };
    },
  };
}

function intervalsOf(samples: Float32Array, width: number): Pick<GroupBootstrap, 'inclusion' | 'lower' | 'upper'> {
  const [inclusion, lower, upper] = [0, 1, 2].map(() => new Float64Array(width));
  for (let pair = 0; pair < width; pair++) {
    const weights = sampleColumn(samples, width, pair);
    let kept = 0;
    for (let at = 0; at < weights.length; at++) if (weights[at]) kept++;
    inclusion[pair] = kept / weights.length;
    [lower[pair], upper[pair]] = interval(weights);
  }
  return { inclusion, lower, upper };
}

function allPairs(size: number): Int32Array {
  return Int32Array.from({ length: size * size }, (_, code) => code).filter(
    (code) => code % size > Math.floor(code / size),
  );
}
