import { InputError } from '../table/input-error';
import { readSavedAnalysis, type SavedAnalysis } from './analysis-file';
import { isAnalysisName } from './file-names';
import { hasPngMark, hasTextMark, sha256 } from './marks';
import { resultOf } from './result';
import { allTables } from './tables';

/**
 * Whether an existing file is one that we wrote and nobody has changed, so that replacing it loses no one's work.
 * A CSV has no room for a mark, so it must be vouched for by the analysis that is saved beside it.
 */
export function isOurs(file: string, existing: Uint8Array, savedAnalysisText: string | undefined): boolean {
  if (isAnalysisName(file)) return readable(new TextDecoder().decode(existing))?.edited === false;
  if (/\.(svg|graphml|html)$/.test(file)) return hasTextMark(existing);
  if (file.endsWith('.png')) return hasPngMark(existing);
  const saved = file.endsWith('.csv') && savedAnalysisText !== undefined ? readable(savedAnalysisText) : undefined;
  return saved !== undefined && isTableOf(saved, file, sha256(existing));
}

/** The tables that are not saved with the analysis are made again from it. */
function isTableOf({ analysis, tables }: SavedAnalysis, file: string, hash: string): boolean {
  const isThis = ({ name }: { readonly name: string }): boolean => file.endsWith(`.${name}.csv`);
  const recorded = tables.find(isThis);
  if (recorded) return recorded.sha256 === hash;
  return allTables(analysis, resultOf(analysis)).some((table) => isThis(table) && sha256(table.content()) === hash);
}

function readable(text: string): SavedAnalysis | undefined {
  try {
    return readSavedAnalysis(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
