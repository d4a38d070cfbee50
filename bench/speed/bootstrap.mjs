import { timeCli } from '../measure.mjs';
import { runPeer } from '../peers.mjs';
import { digits, mean, printTable, times } from '../report.mjs';
import { tableFile } from '../tables.mjs';

const RESAMPLES = 1000;
/** R's loop is timed on this many and scaled up. */
const PEER_RESAMPLES = 40;

export function bootstrap() {
  const file = tableFile('survey-25');
  const peer = RESAMPLES * mean(runPeer('qgraph', [file, PEER_RESAMPLES]).result.resamples);
  const rows = ['default', 'qgraph'].map((preset) => {
    const { seconds, megabytes, result } = timeCli([file, '--bootstrap', RESAMPLES, '--preset', preset], 5);
    return {
      Preset: preset,
      'R loop, s': digits(peer),
      'Ours, s': digits(seconds),
      Ratio: times(peer / seconds),
      Failed: result.bootstrap.failed,
      'Peak MB': megabytes,
    };
  });
  printTable('1,000 resamples of survey-25', rows);
}
