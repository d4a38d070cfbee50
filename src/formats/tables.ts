import type { Analysis } from '../core/analysis';
import { CENTRALITIES } from '../core/network/centrality';
import { matrixRows, weightMatrix } from '../core/network/edges';
import { type Cell, cellOf, csvOf } from './csv';
import { networksOf, reportedPoint, type Result } from './result';

/** A table's file is STEM.NAME.csv. Its text is made on demand, since a matrix can be large. */
export interface CsvTable {
  readonly name: string;
  content(): string;
}

export const NODE_MEASURES = [...CENTRALITIES, 'predictability', 'community', 'bridgeStrength'] as const;
export const INTERVAL_FIELDS = ['inclusion', 'lower', 'upper'] as const;
const EDGE_FIELDS = ['source', 'target', 'weight'] as const;

/** The tables that are saved with the analysis. */
export function mainTables(result: Result): CsvTable[] {
  const networks = networksOf(result);
  const hasIntervals = result.bootstrap && result.selected === result.best;
  return [
    longTable('edges', [...EDGE_FIELDS, ...(hasIntervals ? INTERVAL_FIELDS : [])], networks, ({ edges }) => edges),
    longTable('nodes', ['name', 'kind', ...NODE_MEASURES, 'levels', 'label'], networks, ({ variables }) =>
      variables.map((variable) => ({ ...variable, levels: variable.levels?.join(' < ') })),
    ),
  ];
}

export function allTables(analysis: Analysis, result: Result): CsvTable[] {
  const path = longTable('path', ['lambda', 'converged', 'edges', 'ebic', 'selected'], [{ name: '' }], () =>
    result.path.map((point, index) => ({ ...point, selected: index === result.selected })),
  );
  const plain = longTable(
    'correlation-edges',
    ['source', 'target', 'correlation', 'direct'],
    networksOf(result),
    ({ correlationEdges = [] }) => correlationEdges,
  );
  return [
    ...mainTables(result),
    path,
    ...matrixTables(analysis),
    ...(analysis.view.network === 'correlation' ? [plain] : []),
    ...resamplingTables(result),
  ];
}

function resamplingTables({ bootstrap, stability, comparison }: Result): CsvTable[] {
  return [
    bootstrap && longTable('bootstrap', [...EDGE_FIELDS, ...INTERVAL_FIELDS], bootstrap.groups, ({ edges }) => edges),
    stability &&
      longTable(
        'stability',
        ['measure', 'dropped', 'mean', 'lower', 'upper', 'coefficient'],
        stability.groups,
        (group) =>
          CENTRALITIES.flatMap((measure) => {
            const { mean, lower, upper, coefficient } = group.curves[measure];
            return stability.dropShares.map((dropped, at) => ({
              measure,
              dropped,
              mean: mean[at],
              lower: lower[at],
              upper: upper[at],
              coefficient,
            }));
          }),
      ),
    comparison &&
      longTable(
        'comparison',
        ['source', 'target', 'difference', 'p', 'holm', 'fdr', 'first', 'second'],
        [{ name: '' }],
        () => comparison.edges.map((edge) => ({ ...edge, first: comparison.groups[0], second: comparison.groups[1] })),
      ),
  ].filter((table) => table !== undefined);
}

/** A row a record. With groups, their records follow each other and a last column names the group. */
function longTable<Field extends string, Group extends { readonly name: string }>(
  name: string,
  fields: readonly Field[],
  groups: readonly Group[],
  recordsOf: (group: Group) => readonly Partial<Record<Field, Cell | boolean>>[],
): CsvTable {
  const row = (cells: readonly Cell[], group: string): readonly Cell[] =>
    groups.length > 1 ? [...cells, group] : cells;
  const rowsOf = (group: Group): (readonly Cell[])[] =>
    recordsOf(group).map((record) =>
      row(
        fields.map((field) => cellOf(record[field])),
        group.name,
      ),
    );
  return { name, content: () => csvOf([row(fields, 'group'), ...groups.flatMap(rowsOf)]) };
}

/** Three square tables a group, with the names in the header and the first column. */
function matrixTables(analysis: Analysis): CsvTable[] {
  const { variables, groups } = analysis.estimate;
  const names = variables.map(({ name }) => name);
  return reportedPoint(analysis).networks.flatMap((network, at) => {
    const matrices: Record<string, () => Float64Array> = {
      correlation: () => groups[at].correlation,
      'partial-correlation': () => weightMatrix(network, names.length, 1),
      adjacency: () => weightMatrix(network, names.length, 0).map((weight) => Number(weight !== 0)),
    };
    // The number keeps files apart when group names differ only in case or punctuation.
    const words = groups[at].name.slice(0, 40).match(/[\p{L}\p{N}]+/gu) ?? [];
    const suffix = groups.length > 1 ? `.${[at + 1, ...words].join('-')}` : '';
    return Object.entries(matrices).map(([name, matrix]) => ({
      name: name + suffix,
      content: () => csvOf([['', ...names], ...matrixRows(matrix()).map((row, i) => [names[i], ...row])]),
    }));
  });
}
