import type { Analysis } from '../../core/analysis';
import { LEFT_OUT_BY_CHOICE, conditionsText } from '../../table/wording';
import { counted, listed, listedUpTo, whole } from '../../wording';
import { groupsText, ignoresClusters, kindsText, leftOutOf } from '../overview';
import { designOf, hasGroups } from '../result';
import { percent } from '../text';

const MOST_NAMES = 12;
const MOST_REASONS = 12;

/** Sentences on which rows and columns were used, and in what role. */
export function dataSentences(analysis: Analysis): string[] {
  const { estimate, settings } = analysis;
  const { rows, variables, groups } = estimate;
  const by = settings.group === null ? '' : ` by ${settings.group}`;
  const within = hasGroups(analysis) ? `, in ${groups.length} groups${by}: ${groupsText(groups)}` : '';
  if (settings.matrixRows) {
    return [
      `The input was the correlation matrix of ${counted(variables.length, 'variable')}, from ${counted(rows, 'row')}${within}.`,
      ...columnSentences(analysis),
      ...covariateSentences(analysis),
    ];
  }
  return [
    `The analysis used ${counted(rows, 'row')} and ${counted(variables.length, 'variable')} (${kindsText(variables)})${within}.`,
    ...selectionSentences(analysis),
    ...rowSentences(analysis),
    ...columnSentences(analysis),
    ...kindSentences(analysis),
    ...covariateSentences(analysis),
    ...clusterSentences(analysis),
    ...missingSentences(analysis),
  ];
}

/** The columns that the notes with this code name. */
export function notedColumns({ estimate }: Analysis, code: string): string[] {
  return [...new Set(estimate.notes.flatMap((note) => (note.code === code ? note.columns : [])))];
}

/** Choosing variables by their variance is a step of the analysis, and its note is already worded as one. */
function selectionSentences({ estimate }: Analysis): string[] {
  return estimate.notes.filter(({ code }) => code === 'most-variable').map(({ message }) => message);
}

function rowSentences({ estimate, settings, table }: Analysis): string[] {
  const causes = Object.entries({
    'no-group': `no value of ${settings.group}`,
    'dropped-rows': settings.options.missing === 'listwise' ? 'a missing value (listwise deletion)' : 'no values',
  }).flatMap(([code, cause]) => (estimate.notes.some((note) => note.code === code) ? cause : []));
  const dropped = `${whole(table.rows - estimate.rows)} of the file’s ${counted(table.rows, 'row')}`;
  const having = `having ${causes.join(' or ')}`;
  if (!settings.where.length) return causes.length ? [`We left out ${dropped} for ${having}.`] : [];
  const further = causes.length ? `, and dropped those among them ${having}` : '';
  return [`We kept only the rows where ${conditionsText(settings.where)}${further}, which left out ${dropped}.`];
}

/** The columns that play no part, by reason. */
function columnSentences(analysis: Analysis): string[] {
  const merged = notedColumns(analysis, 'exclusive-columns');
  const unused = leftOutOf(designOf(analysis)).filter(({ name }) => !merged.includes(name));
  const byReason = new Map<string, string[]>();
  for (const column of unused) {
    const reason = reasonOf(column);
    if (!byReason.has(reason)) byReason.set(reason, []);
    byReason.get(reason)?.push(column.name);
  }
  const named = [...byReason].slice(0, MOST_REASONS);
  const parts = named.map(([reason, names]) => `${listedUpTo(names, MOST_NAMES)} (${reason})`);
  const others = unused.length - named.reduce((sum, [, names]) => sum + names.length, 0);
  if (others) parts.push(`and ${whole(others)} more, which the report lists`);
  return [
    ...(unused.length ? [`We left out ${counted(unused.length, 'column')}: ${parts.join('; ')}.`] : []),
    ...(merged.length
      ? [
          `Yes/no columns that excluded each other (${listedUpTo(merged, MOST_NAMES)}) were joined into unordered categories.`,
        ]
      : []),
  ];
}

/** A reason is written to the user, and may go on to give advice. Its first sentence is the cause. */
function reasonOf({ reason }: { readonly reason: string }): string {
  if (reason === LEFT_OUT_BY_CHOICE) return 'by choice';
  const [cause] = /^(?:"[^"]*"|“[^”]*”|[^])*?(?=\.(?: [A-Z]|$)|$)/.exec(reason) ?? [reason];
  return cause.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}

function kindSentences({ settings, table }: Analysis): string[] {
  const { levelThreshold, wholeLevels } = settings.options;
  const used = table.columns.filter((column) => column.used);
  const names = new Set(used.map(({ name }) => name));
  const chosen = settings.table.columns.flatMap(({ name, kind }) =>
    kind && names.has(name) ? `${name} as ${kind}` : [],
  );
  const values = wholeLevels
    ? 'distinct values, all whole numbers and a missing value counted as one,'
    : 'distinct values';
  return [
    ...(used.some(({ followsThreshold }) => followsThreshold)
      ? [`Numeric variables with fewer than ${levelThreshold} ${values} were treated as ordinal.`]
      : []),
    ...(chosen.length ? [`By choice we treated ${listedUpTo(chosen, MOST_NAMES)}.`] : []),
  ];
}

function covariateSentences({ estimate: { covariates } }: Analysis): string[] {
  if (!covariates.length) return [];
  const names = listed(covariates.map(({ name }) => name));
  const subject =
    covariates.length > 1 ? 'these covariates were held fixed and are' : 'this covariate was held fixed and is';
  return [`Every edge was adjusted for ${names}: ${subject} in neither the network nor its centralities.`];
}

function clusterSentences({ estimate: { clusters }, settings }: Analysis): string[] {
  if (!clusters) return [];
  const treatment = {
    pooled:
      'All rows were pooled, and the sampling variance of each correlation was multiplied by a design effect from the clusters’ sizes and the two variables’ intraclass correlations.',
    within:
      'We report the network within clusters, estimated from each variable’s normal scores minus their cluster’s mean, with the rows minus the clusters as the sample size.',
    between:
      'We report the network between clusters, estimated from each cluster’s mean of each variable’s normal scores, with the clusters as the sample size.',
  }[settings.options.level];
  return [
    `The rows lay in ${counted(clusters.count, 'cluster')}, marked by ${clusters.column}.`,
    ignoresClusters(settings.options)
      ? 'All rows were pooled, and the choice of edges took them to be independent.'
      : treatment,
  ];
}

function missingSentences({ estimate, table }: Analysis): string[] {
  const { rows, missingCells, variables, notes } = estimate;
  const coded = table.columns.filter(({ used, missingCodes }) => used && missingCodes.length);
  const codes = [...new Set(coded.flatMap(({ missingCodes }) => missingCodes))];
  const sentences = codes.length
    ? [`In ${counted(coded.length, 'variable')} we read ${listedUpTo(codes, MOST_NAMES)} as missing.`]
    : [];
  if (missingCells) {
    const share = percent(missingCells / (rows * variables.length));
    return [
      ...sentences,
      `Of the variables’ values ${share} were missing, and each correlation used the rows in which both variables were observed (pairwise deletion).`,
    ];
  }
  return notes.some(({ code }) => code === 'dropped-rows')
    ? sentences
    : [...sentences, 'No value of a variable was missing in the rows used.'];
}
