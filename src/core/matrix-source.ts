import { InputError } from '../table/input-error';
import { LIMITS } from '../table/limits';
import type { TableReport } from '../table/types';
import { LEFT_OUT_BY_CHOICE } from '../table/wording';
import { NodeMap } from './correlation/dimensions';
import { pairNotes, repairNotes } from './correlation/notes';
import { checkVariableCount } from './row-sets';
import { sampleOfMatrix } from './sample';
import type { Settings } from './settings';
import type { Correlated, Source } from './source';

export interface NamedMatrix {
  /** The group that it describes. */
  readonly group: string;
  readonly names: readonly string[];
  /** Square and symmetric, row by row. */
  readonly values: Float64Array;
}

/** Correlation or covariance matrices, one a group. Variables are matched by name, in the first matrix's order. */
export class MatrixSource implements Source {
  private last?: { key: string; value: Correlated };

  constructor(
    private readonly matrices: readonly NamedMatrix[],
    private readonly file: Pick<TableReport, 'format' | 'sheets'>,
  ) {}

  report({ table, adjust }: Settings): TableReport {
    const { names } = this.matrices[0];
    const unknown = [...table.columns.map(({ name }) => name), ...adjust].find((name) => !names.includes(name));
    if (unknown !== undefined) throw new InputError(`The matrix has no column called "${unknown}".`);
    const leftOut = new Set(table.columns.filter(({ use }) => use === false).map(({ name }) => name));
    const columns = names.map((name, position) => {
      const used = !leftOut.has(name) && !adjust.includes(name);
      const reason = used
        ? 'A variable of the matrix.'
        : adjust.includes(name)
          ? 'A covariate: held fixed, and not drawn.'
          : LEFT_OUT_BY_CHOICE;
      return {
        name,
        position,
        used,
        reason,
        kind: 'continuous' as const,
        followsThreshold: false,
        distinct: 0,
        missing: 0,
        missingCodes: [],
        histogram: [],
      };
    });
    const { format, sheets } = this.file;
    return { format, ...(sheets && { sheets }), rows: names.length, columns, isMatrix: true };
  }

  correlate(settings: Settings): Correlated {
    const { matrices } = this;
    const rows = settings.matrixRows ?? [];
    const { repair, level } = settings.options;
    if (settings.cluster !== null || settings.where.length || level !== 'pooled')
      throw new InputError('A matrix has no rows to cluster or to choose among.');
    if (settings.group !== null)
      throw new InputError('A matrix has no rows to group. Give one matrix for each group instead.');
    if (matrices.length > LIMITS.groups)
      throw new InputError(`There are ${matrices.length} groups, and the limit is ${LIMITS.groups}.`);
    if (rows.length !== matrices.length) {
      throw new InputError(`Give one sample size for each matrix: ${matrices.length} in all, not ${rows.length}.`);
    }
    const drawn = this.report(settings).columns.flatMap(({ name, used }) => (used ? [name] : []));
    checkVariableCount(drawn.length, matrices.length);
    const names = [...drawn, ...settings.adjust];

    const key = JSON.stringify([drawn, names, rows, repair]);
    if (this.last?.key !== key) {
      const samples = matrices.map((matrix, k) =>
        sampleOfMatrix(
          { name: matrices.length > 1 ? matrix.group : '', names, values: select(matrix, names), rows: rows[k] },
          repair,
          drawn.length,
        ),
      );
      const [variables, covariates] = [drawn, settings.adjust].map((part) =>
        part.map((name) => ({ name, kind: 'continuous' as const })),
      );
      const notes = samples.flatMap((sample) => [
        ...pairNotes(drawn, sample.states, sample.name),
        ...repairNotes(sample, names, NodeMap.oneEach(names.length)),
      ]);
      this.last = { key, value: { variables, covariates, samples, missingCells: 0, notes } };
    }
    return this.last.value;
  }
}

function select({ group, names, values }: NamedMatrix, wanted: readonly string[]): Float64Array {
  const places = wanted.map((name) => names.indexOf(name));
  if (places.includes(-1))
    throw new InputError(`The matrix of ${group} has no column called "${wanted[places.indexOf(-1)]}".`);
  const selected = new Float64Array(wanted.length ** 2);
  places.forEach((row, i) =>
    places.forEach((column, j) => (selected[i * wanted.length + j] = values[row * names.length + column])),
  );
  return selected;
}
