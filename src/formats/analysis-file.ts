import * as v from 'valibot';
import type { Analysis } from '../core/analysis';
import { resolveOptions } from '../core/options';
import { InputError } from '../table/input-error';
import { PLAIN_NAME } from './file-names';
import { GENERATOR, PRODUCT } from './generator';
import { isContainer, jsonPieces } from './json';
import { sha256 } from './marks';
import { type Result, resultOf } from './result';
import { inconsistencyOf } from './saved/consistency';
import { packState } from './saved/packing';
import { analysisFileSchema } from './saved/schema';
import { mainTables } from './tables';

const FORMAT_VERSION = 1;

export interface SavedAnalysis {
  readonly analysis: Analysis;
  /** The file is well formed but not as it was written, so its results may not follow from its settings. */
  readonly edited: boolean;
  /** The hashes of the tables that were saved with it. */
  readonly tables: readonly { readonly name: string; readonly sha256: string }[];
}

/** The text of NAME.mixedgraph.json. */
export function serializeAnalysis(analysis: Analysis, result: Result = resultOf(analysis)): string {
  const { data, settings, view } = analysis;
  const unsavable = data.find(({ file }) => !PLAIN_NAME.test(file));
  if (unsavable) throw new InputError(`An analysis cannot refer to "${unsavable.file}". Rename it without slashes.`);
  const tables = mainTables(result).map((table) => ({ name: table.name, sha256: sha256(table.content()) }));
  try {
    const fields = { ...result, generator: GENERATOR, data, settings, view, tables, state: packState(analysis) };
    return [...jsonPieces({ ...fields, checksum: checksumOf(fields) }), '\n'].join('');
  } catch (error) {
    // A string holds about 512 MB.
    if (!(error instanceof RangeError)) throw error;
    throw new InputError('The analysis is too large to save. Use fewer variables, groups or resamples.');
  }
}

/** The analysis exactly as it was saved. */
export function parseAnalysis(text: string): Analysis {
  const { analysis, edited } = readSavedAnalysis(text);
  if (!edited) return analysis;
  throw new InputError(
    'This analysis was edited after it was saved, so its results may not match its settings. ' +
      'Undo the edit, or run its settings again with "mixed-graph estimate".',
  );
}

/** As `parseAnalysis`, for callers that can still use the settings of an edited file. */
export function readSavedAnalysis(text: string): SavedAnalysis {
  const json = parseJson(text);
  if (!isContainer(json) || json.format !== 'mixed-graph') throw new InputError(`This is not a ${PRODUCT} analysis.`);
  if (typeof json.version === 'number' && json.version > FORMAT_VERSION) {
    throw new InputError(
      `This analysis has the newer format version ${json.version}. Update ${PRODUCT}, which reads version ${FORMAT_VERSION}.`,
    );
  }
  if (!('state' in json)) throw new InputError('This is a printed result, not a saved analysis: it has no "state".');

  const parsed = v.safeParse(analysisFileSchema, json, { abortEarly: true, message: complaintOf });
  if (!parsed.success) throw damaged(`${v.getDotPath(parsed.issues[0])} ${parsed.issues[0].message}`);
  const { data, settings, view, state, tables, checksum } = parsed.output;
  resolveOptions(settings.options);
  const analysis = { data, settings, view, ...state };
  const fault = inconsistencyOf(analysis);
  if (fault) throw damaged(fault);
  return { analysis, tables, edited: checksum !== checksumOf({ ...json, data }) };
}

/** Leaves out layout, key order and the data files' names: a formatter or a renamed file changes no result. */
function checksumOf(fields: Pick<Analysis, 'data'>): string {
  const covered = { ...fields, data: fields.data.map(({ fingerprint }) => fingerprint), checksum: undefined };
  const sorted = (_: string, value: unknown): unknown =>
    isContainer(value) && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return sha256(JSON.stringify(covered, sorted));
}

function parseJson(text: string): unknown {
  try {
    // Trimming also takes off a byte-order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(`This analysis is cut short or is not valid JSON (${(error as Error).message}).`);
  }
}

function complaintOf({ input, expected, received, type }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'is missing';
  return expected === 'never' ? 'is unknown' : `should be ${expected ?? type}, not ${received.slice(0, 40)}`;
}

function damaged(fault: string): InputError {
  return new InputError(`This analysis is damaged or was edited: ${fault}. Estimate it again from the data file.`);
}
