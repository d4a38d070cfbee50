import type { Analysis } from '../../core/analysis';
import type { Options } from '../../core/options';
import { MIN_ROWS } from '../../table/limits';
import { groupsText, kindsText } from '../overview';
import { hasGroups } from '../result';
import { counted, listed, percent, rounded, whole } from '../text';
import { cite } from './references';

/** What to say of pairs that were not estimated as usual, and the codes of the notes that show there were some. */
const PAIR_TREATMENTS = [
  {
    codes: ['empty-cell'],
    sentence:
      'Contingency tables with no discordant or no concordant pair, whose estimate would be ±1, had half an observation moved into their empty cells.',
  },
  {
    codes: ['few-shared-rows', 'constant-pair'],
    sentence: `Pairs with under ${MIN_ROWS} shared rows, or with a variable that was constant on them, were given no edge.`,
  },
];

/** Sentences on the rows and variables, and on how their correlations were estimated. */
export function dataSentences(analysis: Analysis): string[] {
  const { estimate, settings } = analysis;
  const { rows, variables, groups } = estimate;
  const within = hasGroups(analysis) ? `, in the groups ${groupsText(groups)}` : '';
  if (settings.matrixRows) {
    return [
      `The input was the correlation matrix of ${counted(variables.length, 'variable')}, from ${counted(rows, 'row')}${within}.`,
      ...repairSentences(analysis),
    ];
  }
  return [
    `The analysis used ${counted(rows, 'row')} and ${counted(variables.length, 'variable')} (${kindsText(variables)})${within}.`,
    ...kindSentences(analysis),
    ...missingSentences(analysis),
    correlationSentence(analysis),
    ...pairSentences(analysis),
    ...repairSentences(analysis),
  ];
}

function kindSentences({ settings, table }: Analysis): string[] {
  const used = table.columns.filter((column) => column.used);
  const names = new Set(used.map(({ name }) => name));
  const chosen = settings.table.columns.filter(({ name, kind }) => kind && names.has(name)).length;
  const exception = chosen ? `; the kind of ${counted(chosen, 'variable')} was set by hand` : '';
  return used.some(({ followsThreshold }) => followsThreshold)
    ? [
        `Numeric variables with fewer than ${settings.options.levelThreshold} distinct values were treated as ordinal${exception}.`,
      ]
    : [];
}

function missingSentences({ estimate, settings, table }: Analysis): string[] {
  const { rows, missingCells, variables } = estimate;
  const dropped = table.rows - rows;
  const causes = Object.entries({
    'no-group': 'no group',
    'dropped-rows': settings.options.missing === 'listwise' ? 'a missing value (listwise deletion)' : 'no values',
  }).flatMap(([code, cause]) => (estimate.notes.some((note) => note.code === code) ? cause : []));
  const sentences = causes.length
    ? [`We left out ${whole(dropped)} of ${counted(table.rows, 'row')} for having ${causes.join(' or ')}.`]
    : [];
  if (missingCells) {
    const share = percent(missingCells / (rows * variables.length));
    sentences.push(
      `Of all values ${share} were missing, and each correlation used the rows in which both variables were observed (pairwise deletion).`,
    );
  }
  return sentences.length ? sentences : ['No value was missing.'];
}

function correlationSentence({ estimate: { variables }, settings: { options } }: Analysis): string {
  if (options.correlation === 'spearman') return 'Spearman’s rank correlation was used for every pair.';
  if (options.correlation === 'pearson') return 'Pearson’s correlation was used for every pair.';
  const continuous = variables.filter(({ kind }) => kind === 'continuous').length;
  const ordinal = variables.length - continuous;
  const { model, both, mixed } = estimatorsOf(options);
  const used = [
    continuous > 1 && `${both} for two continuous variables`,
    continuous > 0 && ordinal > 0 && `${mixed} for a continuous and an ordinal or binary variable`,
    ordinal > 1 && `the two-step polychoric correlation (${cite('polychoric')}) for two ordinal or binary variables`,
  ].filter((phrase) => phrase !== false);
  return `Under the ${model} (${cite('copula')}), latent correlations were estimated ${listed(used.map((phrase) => `by ${phrase}`))}.`;
}

function estimatorsOf({ correlation }: Options): { model: string; both: string; mixed: string } {
  return correlation === 'latent'
    ? {
        model: 'latent Gaussian copula model',
        both: 'the transform 2 sin(πρ/6) of Spearman’s ρ',
        mixed: 'a polyserial correlation on normal scores',
      }
    : {
        model: 'latent Gaussian model',
        both: 'Pearson’s correlation',
        mixed: `the two-step maximum-likelihood polyserial correlation (${cite('polyserial')})`,
      };
}

function pairSentences({ estimate: { notes } }: Analysis): string[] {
  const applied = PAIR_TREATMENTS.filter(({ codes }) => notes.some(({ code }) => codes.includes(code)));
  return applied.map(({ sentence }) => sentence);
}

function repairSentences(analysis: Analysis): string[] {
  const repaired = analysis.estimate.groups.filter(({ repair }) => repair > 0);
  if (!repaired.length) return [];
  const whose = hasGroups(analysis) ? ` of ${listed(repaired.map(({ name }) => name))}` : '';
  const largest = rounded(Math.max(...repaired.map(({ repair }) => repair)));
  return [
    `The correlation matrix${whose} was not positive definite, so its eigenvalues were raised to at least 0.0001 and it was rescaled to a unit diagonal, which changed no correlation by more than ${largest}.`,
  ];
}
