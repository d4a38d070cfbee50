import type { Variable } from '../table/types';
import type { Result } from './result';
import { counted, listed, rounded, whole } from './text';

/** "4 continuous, 12 ordinal and 3 binary". */
export function kindsText(variables: readonly Variable[]): string {
  const kinds = variables.map(({ kind, levels }) => (kind === 'ordinal' && levels?.length === 2 ? 'binary' : kind));
  return listed(
    ['continuous', 'ordinal', 'binary'].flatMap((wanted) => {
      const count = kinds.filter((kind) => kind === wanted).length;
      return count ? `${whole(count)} ${wanted}` : [];
    }),
  );
}

/** "Office (290 rows) and Remote (310 rows)". */
export function groupsText(groups: readonly { readonly name: string; readonly rows: number }[]): string {
  return listed(groups.map(({ name, rows }) => `${name} (${counted(rows, 'row')})`));
}

/** A few sentences on what went in and what came out. */
export function overviewOf({ rows, variables, groups, edges, path, selected, best, options }: Result): string[] {
  const chosen = selected === best ? 'the smallest eBIC' : `chosen by hand; the smallest eBIC is at point ${best}`;
  const how = options.lambda === null ? `path point ${selected}, ${chosen}` : 'fixed';
  const advice = options.lambda === null ? 'more rows, a smaller γ or the penalized score' : 'a smaller λ';
  return [
    `${counted(rows, 'row')}, ${counted(variables.length, 'variable')}: ${kindsText(variables)}.`,
    ...(groups ? [`Groups: ${groupsText(groups)}.`] : []),
    `${counted(edges.length, 'edge')} at λ = ${rounded(path[selected].lambda)} (${how}).`,
    `Penalty ${options.penalty}, ${options.correlation} correlations, ${options.score} score, γ = ${options.gamma}.`,
    ...(edges.length || selected !== best
      ? []
      : [`No dependence was strong enough to keep. Weak ones may show with ${advice}.`]),
  ];
}
