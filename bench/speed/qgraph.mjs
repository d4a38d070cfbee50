import library from '../library.mjs';
import { largestGap, timeCall, timeCli } from '../measure.mjs';
import { runPeer } from '../peers.mjs';
import { digits, printTable, times } from '../report.mjs';
import { tableColumns, tableFile } from '../tables.mjs';

const runs = new Map();
function qgraphOn(name) {
  if (!runs.has(name)) runs.set(name, runPeer('qgraph', [tableFile(name), 0]));
  return runs.get(name);
}

const networkGap = (result, peer) =>
  digits(largestGap(library.Graph.fromResult(result).toAdjacency(), peer.result.network), 1);

export async function whole() {
  const rows = ['spi-items', 'paper-250', 'bfi-items'].map((name) => {
    const peer = qgraphOn(name);
    const ours = timeCli([tableFile(name)]);
    const alike = timeCli([tableFile(name), '--preset', 'qgraph'], 3);
    return {
      Table: name,
      'qgraph, s': digits(peer.seconds),
      'Defaults, s': digits(ours.seconds),
      Ratio: times(peer.seconds / ours.seconds),
      'qgraph preset, s': digits(alike.seconds),
      'Its ratio': times(peer.seconds / alike.seconds),
      'Its largest weight gap': networkGap(alike.result, peer),
      'Peak MB, qgraph / ours': `${peer.megabytes} / ${ours.megabytes}`,
    };
  });

  const peer = runPeer('qgraph', [tableFile('bfi-items'), 9]);
  const warm = peer.result.resamples.toSorted((a, b) => a - b)[4];
  const [ours, alike] = [{}, { preset: 'qgraph' }].map(
    (options) => () => library.estimateFile(tableFile('bfi-items'), options),
  );
  const [defaults, preset] = [await timeCall(ours, { warmUps: 10 }), await timeCall(alike)];
  const cells = [
    ...['bfi-items, warm', digits(warm), digits(defaults.seconds), times(warm / defaults.seconds)],
    ...[digits(preset.seconds), times(warm / preset.seconds), networkGap(preset.value, peer)],
  ];
  printTable('File to selected graph', [
    ...rows,
    Object.fromEntries(Object.keys(rows[0]).map((heading, at) => [heading, cells[at]])),
  ]);
}

export async function polychoric() {
  const peer = qgraphOn('spi-items').result;
  const columns = tableColumns('spi-items');
  const ours = await timeCall(() => library.latentCorrelation(columns));
  printTable('Polychoric matrix', [
    {
      Table: 'spi-items',
      'cor_auto, s': digits(peer.correlating),
      'Ours, s': digits(ours.seconds),
      Ratio: times(peer.correlating / ours.seconds),
      'Largest gap': digits(largestGap(ours.value.matrix, peer.correlation), 1),
    },
  ]);
}
