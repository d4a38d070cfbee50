import { accessSync, constants, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Analysis } from '../core/analysis';
import { parseAnalysis } from '../formats/analysis-file';
import { ANALYSIS_SUFFIX, isAnalysisName } from '../formats/file-names';
import { isOurs, type Output, type OutputKind, outputsOf } from '../formats/outputs';
import { listed } from '../formats/text';
import { InputError } from '../table/input-error';
import { attempt } from './file-error';
import { type Input, readBytes } from './input';
import { isInLedger, ledgerName, updatedLedger } from './ledger';
import { tell } from './terminal';
import { statsOf, writeTogether } from './write-together';

export async function writeOutputs(
  kinds: readonly OutputKind[],
  analysis: Analysis,
  input: Input,
  force: boolean,
): Promise<void> {
  const { folder, stem } = input;
  const outputs = await checkedOutputs(kinds, analysis, input, force);
  const file = ledgerName(stem);
  const ledger = kinds.includes('csv') ? [{ file, content: updatedLedger(textIn(folder, file), outputs) }] : [];
  await writeTogether([...outputs, ...ledger], folder);
  tell(...outputs.map((output) => `wrote ${join(folder, output.file)}`));
}

/** The files to write, once it is known that each may be. */
export async function checkedOutputs(
  kinds: readonly OutputKind[],
  analysis: Analysis,
  input: Input,
  force: boolean,
): Promise<Output[]> {
  const { folder, stem, sources } = input;
  const paths = sources.flatMap((source) => ('path' in source ? source.path : []));
  if (paths.length < sources.length)
    throw new InputError('Results go beside the data, so it must be a file, not a pipe.');
  if (kinds.includes('save') && paths.some((path) => resolve(dirname(path)) !== resolve(folder))) {
    throw new InputError('To save the analysis, put all of its matrix files in one folder.');
  }
  attempt(`write in ${resolve(folder)}`, () => accessSync(folder, constants.W_OK));

  const byFile = new Map<string, Output>();
  for (const kind of kinds) for (const output of await outputsOf(kind, analysis, stem)) byFile.set(output.file, output);
  const outputs = [...byFile.values()];
  const existing = outputs.filter(({ file }) => isReplaceable(join(folder, file), paths));
  const foreign = force ? [] : foreignAmong(existing, analysis, input);
  if (foreign.length) {
    const it = foreign.length > 1 ? 'them' : 'it';
    throw new InputError(
      `Nothing was written: ${listed(foreign)} may hold other work. Move ${it}, or replace ${it} with --force.`,
    );
  }
  return outputs;
}

/** Whether a file is there. One that not even --force may replace is refused. */
function isReplaceable(path: string, dataPaths: readonly string[]): boolean {
  const stats = statsOf(path);
  if (!stats) return false;
  if (!stats.isFile()) throw new InputError(`Cannot write ${path}: something that is not a file has its name.`);
  if (dataPaths.some((data) => realpathSync(data) === realpathSync(path))) {
    throw new InputError(`Cannot write ${path}: it is the data file under another name.`);
  }
  attempt(`write ${path}`, () => accessSync(path, constants.W_OK));
  return true;
}

function foreignAmong(outputs: readonly Output[], analysis: Analysis, input: Input): string[] {
  const { folder, stem } = input;
  const [savedText, ledger] = [stem + ANALYSIS_SUFFIX, ledgerName(stem)].map((file) => textIn(folder, file));
  return outputs
    .filter(({ file, content }) => {
      const bytes = readBytes(join(folder, file));
      if (bytes.equals(Buffer.from(content)) || isInLedger(ledger, file, bytes)) return false;
      if (!isOurs(file, bytes, savedText)) return true;
      return isAnalysisName(file) && isOtherWork(parseAnalysis(savedText), analysis, input);
    })
    .map(({ file }) => join(folder, file));
}

/**
 * Even an analysis of ours is kept when it is of another file with the same stem, or when it was made in the editor,
 * which alone saves positions, and this run did not start from it.
 */
function isOtherWork({ data, view }: Analysis, analysis: Analysis, { saved }: Input): boolean {
  return data[0].file !== analysis.data[0].file || (view.positions.length > 0 && !saved);
}

/** Empty when there is no such file. */
function textIn(folder: string, file: string): string {
  const path = join(folder, file);
  return statsOf(path)?.isFile() ? readBytes(path).toString() : '';
}
