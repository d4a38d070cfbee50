import { type Analysis, currentResamplings } from '../core/analysis';
import { GENERATOR } from './generator';
import { dataSentences } from './methods/data';
import { modelSentences } from './methods/model';
import { cite, referencesIn } from './methods/references';
import { tallyText } from './sections/resampling';
import { percent } from './text';

/** A paragraph on what was run, for a paper, and the works that it cites. */
export function methodsOf(analysis: Analysis): { paragraph: string; references: string[] } {
  const paragraph = [
    `We estimated a partial-correlation network with ${GENERATOR}.`,
    ...dataSentences(analysis),
    ...modelSentences(analysis),
    ...resamplingSentences(analysis),
  ].join(' ');
  return { paragraph, references: referencesIn(paragraph) };
}

export function methodsText(analysis: Analysis): string {
  const { paragraph, references } = methodsOf(analysis);
  return `${paragraph}\n\nReferences\n\n${references.join('\n')}\n`;
}

function resamplingSentences(analysis: Analysis): string[] {
  const { bootstrap, stability, comparison } = currentResamplings(analysis);
  const within = analysis.settings.group === null ? '' : ' within groups';
  const sentences: string[] = [];
  if (bootstrap) {
    sentences.push(
      `The accuracy of the edges was assessed by a nonparametric bootstrap of rows${within} (${cite('accuracy')}), which repeated the whole estimation in each resample and gave inclusion shares and 95% percentile intervals; these are not tests against zero.`,
      tallyText(bootstrap, 'resample'),
    );
  }
  if (stability) {
    const [least, most] = [Math.min(...stability.dropShares), Math.max(...stability.dropShares)];
    sentences.push(
      `The stability of the centralities was assessed by dropping ${percent(least)} to ${percent(most)} of the rows${within} (${cite('accuracy')}); the CS coefficient is the largest share at which over 95% of subsamples correlated above 0.7 with the full sample.`,
      tallyText(stability, 'subsample'),
    );
  }
  if (comparison) {
    sentences.push(
      `The groups ${comparison.groups.join(' and ')} were compared by permuting their labels (${cite('comparison')}), on the largest difference in an edge, on global strength, and on single edges with Holm’s and the false-discovery adjustment.`,
      tallyText(comparison, 'permutation'),
    );
  }
  return sentences;
}
