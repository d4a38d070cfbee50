import { counted } from '../wording';
import { CellStore, shareOfTexts } from './cell-store';
import { InputError } from './input-error';
import { LIMITS, MIN_ROWS } from './limits';
import { MOST_VARIABLE_OFFER, mostVariable } from './most-variable';
import { hasFeaturesInRows, holdsNumbers, isAnnotation, isTally, mayLabelFeatures } from './omics';
import type { RawColumn, RawTable } from './raw-table';
import type { Declared } from './table';
import type { Note, TableFormat } from './types';
import { list, quote } from './wording';

/** A count of 99 is a count. */
const MEASURED: Declared = { missing: [] };

/** The table with its variables in columns: transposed if the user says so, or else if it has features in rows. */
export function oriented(table: RawTable, chosen: Partial<TableFormat>): RawTable {
  if (chosen.transpose === false || table.columns.length === 0) return table;
  const isOmics = hasFeaturesInRows(table);
  return isOmics || chosen.transpose ? transposed(table, isOmics, chosen) : table;
}

function transposed(table: RawTable, isOmics: boolean, chosen: Partial<TableFormat>): RawTable {
  const names = isOmics || holdsNames(table) ? table.columns[0] : undefined;
  const others = table.columns.slice(names ? 1 : 0);
  // In any other table a column is a case, whatever it holds.
  const samples = others.filter((column) => !isOmics || (!isAnnotation(column) && holdsNumbers(column, table.rows)));
  const isSample = new Set(samples);
  const annotations = others.filter((column) => !isSample.has(column) && column.name);
  const labels = annotations.find(({ name }) => mayLabelFeatures(name));

  const features = [...Array(table.rows).keys()].filter((row) => !(names && isTally(names.store.nameAt(row))));
  const values = new Float64Array(samples.length);
  const { kept, notes } = mostVariable(features, chosen.mostVariable ?? Infinity, (row) => {
    for (let k = 0; k < samples.length; k++) values[k] = samples[k].store.values[row];
    return { values };
  });
  // Too few samples is the refusal that no choice can mend, so it must be the one that is seen.
  const rows = samples.length < MIN_ROWS && kept.size > LIMITS.variables ? [] : features.filter((row) => kept.has(row));
  if (rows.length >= LIMITS.columns) {
    throw new InputError(
      `The table has ${counted(rows.length, 'variable')} in its rows, and the limit is ${LIMITS.variables}. ` +
        `Filter them, or ${MOST_VARIABLE_OFFER}`,
    );
  }

  const newStore = (): CellStore => {
    const store = new CellStore(shareOfTexts(rows.length + 1), table.format.decimal);
    store.reserve(samples.length);
    return store;
  };
  const written = (name: string, cells: readonly (string | undefined)[], aside?: string): RawColumn => {
    const store = newStore();
    samples.forEach((_, k) => store.set(k, cells[k] ?? '', table.format.headerRow ?? 1));
    return { name, store, ...(aside && { declared: { aside } }) };
  };
  const variables = rows.map((row): RawColumn => {
    const store = newStore();
    samples.forEach((sample, k) => {
      const text = sample.store.textAt(row);
      if (text) store.setLabel(k, text.text, text.line);
      else store.values[k] = sample.store.values[row];
    });
    const name = names?.store.nameAt(row) ?? '';
    return { name, store, ...(labels && { label: labels.store.nameAt(row) }), ...(isOmics && { declared: MEASURED }) };
  });

  // The old header becomes a column. If names repeat in it, it was a variable like the rest.
  const header = samples.map(({ name }) => name);
  const identifies = isOmics || new Set(header).size === header.length;
  const corner = (!isOmics && names?.name.trim()) || 'sample';
  const identity = header.some(Boolean)
    ? [written(corner, header, identifies ? 'The names of the samples.' : undefined)]
    : [];
  const traits = (table.traits ?? []).map(({ name, cells }) => written(name, cells, 'Describes the samples.'));
  return {
    ...table,
    format: { ...table.format, transpose: true },
    rows: samples.length,
    columns: [...identity, ...traits, ...variables],
    notes: [...table.notes, ...(isOmics ? omicsNotes(features.length, samples, annotations) : []), ...notes],
  };
}

/** Words, or distinct whole numbers under a header. */
function holdsNames({ rows, columns }: RawTable): boolean {
  if (!holdsNumbers(columns[0], rows)) return true;
  const numbers = columns[0].store.values.subarray(0, rows);
  const isWhole = ({ store }: RawColumn): boolean => store.values.subarray(0, rows).every(Number.isInteger);
  const headed = /^$|id|name|no|number|variable|item/i.test(columns[0].name) && columns.some(({ name }) => name);
  return headed && isWhole(columns[0]) && new Set(numbers).size === rows;
}

function omicsNotes(features: number, samples: readonly RawColumn[], annotations: readonly RawColumn[]): Note[] {
  const described =
    annotations.length > 0 ? ` Left out as no sample: ${list(annotations.map(({ name }) => quote(name)))}.` : '';
  const message =
    `The file has features in rows, so it is transposed: ${counted(features, 'feature')} are the variables and ` +
    `${counted(samples.length, 'sample')} the rows.${described} The values are not normalised, and unequal ` +
    'sequencing depth or loading links every pair.';
  return [{ code: 'transposed', message, columns: [] }];
}
