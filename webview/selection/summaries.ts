import { type Analysis, shownPoint } from '../../src/core/analysis';
import { NO_COMMUNITY } from '../../src/core/network/communities';
import { isSigned, pairCode, weightsAt } from '../../src/core/network/edges';
import type { NodeFacts } from '../../src/figures/node-facts';
import { formatNumber, formatPercent } from '../../src/figures/text';
import type { Variable } from '../../src/table/types';
import { listedUpTo } from '../../src/wording';

type Rows = (readonly [string, string])[];

/** The label that the user typed, or else the file's. */
export function labelOf({ view }: Analysis, { name, label }: Variable): string | undefined {
  return view.labels.find((own) => own.name === name)?.label ?? label;
}

/** Its kind, and for an ordinal variable the direction that sets the signs of its edges. */
export function describeKind({ kind, levels }: Variable): string {
  if (kind === 'continuous') return 'Continuous';
  if (!levels) return 'Ordinal';
  if (kind === 'nominal') return `Unordered, ${levels.length} categories: ${listedUpTo(levels, 4)}`;
  const order = levels.length <= 4 ? levels : [levels[0], '…', levels[levels.length - 1]];
  return `${levels.length === 2 ? 'Binary' : `Ordinal, ${levels.length} levels`}: ${order.join(' < ')}`;
}

export function nodeSummary(facts: NodeFacts, group: number, node: number): Rows {
  const community = facts.communities[node];
  return [
    ['Strength', formatNumber(facts.measure('strength', group)[node])],
    ['Predictability', formatPercent(facts.measure('predictability', group)[node])],
    ['Community', community === NO_COMMUNITY ? 'none' : community],
  ];
}

export function pairSummary(analysis: Analysis, group: number, i: number, j: number): Rows {
  const { variables, groups, covariates } = analysis.estimate;
  const code = pairCode(i, j, variables.length);
  const network = shownPoint(analysis)?.networks[group];
  const partial = network && weightsAt(network, Int32Array.of(code))[0];
  const correlation = groups[group].correlation[code];
  const text = (value: number): string => formatNumber(value, 3) + (isSigned(variables, i, j) ? '' : ', with no sign');
  return [
    ['Partial correlation', partial ? text(partial) : 'no edge'],
    [
      covariates.length ? 'Adjusted correlation' : 'Correlation',
      Number.isNaN(correlation) ? 'cannot be estimated' : text(correlation),
    ],
  ];
}
