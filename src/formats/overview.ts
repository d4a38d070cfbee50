import { mean } from '../aggregates';
import type { Variable } from '../table/types';
import { conditionsText } from '../table/wording';
import { counted, listed, whole } from '../wording';
import type { Result } from './result';
import { rounded } from './text';

/** "4 continuous, 12 ordinal and 3 binary". */
export function kindsText(variables: readonly Variable[]): string {
  const kinds = variables.map(({ kind, levels }) =>
    kind === 'nominal' ? 'unordered' : kind === 'ordinal' && levels?.length === 2 ? 'binary' : kind,
  );
  return listed(
    ['continuous', 'ordinal', 'binary', 'unordered'].flatMap((wanted) => {
      const count = kinds.filter((kind) => kind === wanted).length;
      return count ? `${count === kinds.length ? 'all' : whole(count)} ${wanted}` : [];
    }),
  );
}

/** "low < mid < high", or "Ash, Elm, Oak" where there is no order. */
export function levelsText({ kind, levels }: Variable): string | undefined {
  return levels?.join(kind === 'nominal' ? ', ' : ' < ');
}

/** The columns that play no part: not those that group or cluster the rows, nor the covariates. */
export function leftOutOf({
  excluded,
  groupedBy,
  clusters,
  covariates,
}: Pick<Result, 'excluded' | 'groupedBy' | 'clusters' | 'covariates'>): Result['excluded'] {
  const inUse = new Set([groupedBy, clusters?.column, ...covariates.map(({ name }) => name)]);
  return excluded.filter(({ name }) => !inUse.has(name));
}

/** The share of the possible edges that a network has, and the mean size of their weights. */
export function densityOf(weights: ArrayLike<number>, size: number): { density: number; meanWeight: number } {
  return { density: weights.length / ((size * (size - 1)) / 2), meanWeight: mean(Array.from(weights, Math.abs)) };
}

/** "Office (290 rows) and Remote (310 rows)". */
export function groupsText(groups: readonly { readonly name: string; readonly rows: number }[]): string {
  return listed(groups.map(({ name, rows }) => `${name} (${counted(rows, 'row')})`));
}

/** Only the calibrated score uses the design effect of pooled clusters. */
export function ignoresClusters({ level, score }: Result['options']): boolean {
  return level === 'pooled' && score !== 'calibrated';
}

function levelSentence(options: Result['options']): string {
  if (ignoresClusters(options)) return 'All rows are pooled, and this score takes them to be independent.';
  return {
    pooled: 'All rows are pooled, with allowance for their likeness.',
    within: 'This is the network within them.',
    between: 'This is the network between their means.',
  }[options.level];
}

/** A few sentences on what went in and what came out. */
export function overviewOf(result: Result): string[] {
  const { rows, variables, covariates, clusters, where, groupedBy, groups } = result;
  const { edges, path, selected, best, options, empty } = result;
  const chosen = selected === best ? 'the smallest eBIC' : `chosen by hand; the smallest eBIC is at point ${best}`;
  const how = options.lambda === null ? `path point ${selected}, ${chosen}` : 'fixed';
  return [
    `${counted(rows, 'row')}, ${counted(variables.length, 'variable')}: ${kindsText(variables)}.`,
    ...(where.length ? [`Only the rows where ${conditionsText(where)}.`] : []),
    ...(covariates.length ? [`Adjusted for ${listed(covariates.map(({ name }) => name))}.`] : []),
    ...(clusters ? [`${counted(clusters.count, 'cluster')} by ${clusters.column}. ${levelSentence(options)}`] : []),
    ...(groups ? [`Groups${groupedBy ? ` by ${groupedBy}` : ''}: ${groupsText(groups)}.`] : []),
    `${counted(edges.length, 'edge')} at λ = ${rounded(path[selected].lambda)} (${how}).`,
    `Penalty ${options.penalty}, ${options.correlation} correlations, ${options.score} score, γ = ${options.gamma}.`,
    ...(empty
      ? [
          empty.cause === 'weak'
            ? `${empty.text} Weak ones may show with more rows, a smaller γ or the penalized score.`
            : empty.text,
        ]
      : []),
  ];
}
