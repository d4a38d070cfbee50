import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Analysis } from '../core/analysis';
import { parseAnalysis } from '../formats/analysis-file';
import { ANALYSIS_SUFFIX, isAnalysisName } from '../formats/file-names';
import { isOurs, type Output, type OutputKind, outputsOf } from '../formats/outputs';
import { listed } from '../formats/text';
import { InputError } from '../table/input-error';
import { attempt } from './file-error';
import { type Input, readText } from './input';
import { tell } from './terminal';

/** The files to write, once it is known that each may be. */
export async function planOutputs(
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

/** Every file is written in full before the first takes its place, so a failed write leaves earlier results whole. */
export function writeOutputs(outputs: readonly Output[], folder: string): void {
  const staged = outputs.map(({ file, content }) => ({
    path: join(folder, file),
    temporary: join(folder, `.mixed-graph-${randomUUID()}.tmp`),
    content,
  }));
  // While it has a listener, Ctrl-C cannot end the process between two files.
  const hold = (): void => undefined;
  process.on('SIGINT', hold);
  try {
    for (const { path, temporary, content } of staged) {
      // A file that the user made private stays so.
      attempt(`write ${path}`, () =>
        writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: statsOf(path)?.mode }),
      );
    }
    for (const { path, temporary } of staged) attempt(`write ${path}`, () => renameSync(temporary, path));
  } finally {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    process.off('SIGINT', hold);
  }
  tell(...staged.map(({ path }) => `wrote ${path}`));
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

/** survey.csv and survey.tsv share a stem, so even our own analysis is foreign when it is of another file. */
function foreignAmong(outputs: readonly Output[], { data }: Analysis, { folder, stem }: Input): string[] {
  const savedPath = join(folder, stem + ANALYSIS_SUFFIX);
  const savedText = statsOf(savedPath)?.isFile() ? readText(savedPath) : undefined;
  const isOfThisData = (text: string): boolean => parseAnalysis(text).data[0].file === data[0].file;
  return outputs
    .filter(({ file, content }) => {
      const bytes = attempt(`read ${file}`, () => readFileSync(join(folder, file)));
      if (bytes.equals(Buffer.from(content))) return false;
      return !isOurs(file, bytes, savedText) || (isAnalysisName(file) && !isOfThisData(bytes.toString()));
    })
    .map(({ file }) => join(folder, file));
}

function statsOf(path: string): Stats | undefined {
  return attempt(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
}
