// Tables and saved analyses on disk, by the same steps as the command line.
import { methodsText } from '../formats/methods';
import { resultOf } from '../formats/result';
import type { Result } from '../formats/result-types';
import { InputError } from '../table/input-error';
import { withOffer } from '../table/most-variable';
import { localEngine } from '../workers/local-engine';
import { defined } from '../workflow/choices';
import { withDisplay } from '../workflow/display';
import { type Caller, checkReported, finish } from '../workflow/finishing';
import { analyse, tableOf } from '../workflow/fitting';
import { openInput, openStored, type Warn } from '../workflow/input';
import { checkedOptions, OF_RESAMPLING } from './check-options';
import type { FileOptions, ResampleFileOptions, ShowOptions } from './estimate-options';
import { resamplerOf, withWarnings } from './resample';
import { described, MOST_VARIABLE_OPTION, withColumns, withOptions } from './run';

const SHOW_OPTIONS = [
  'matrices',
  'links',
  'differences',
  'methods',
  'export',
  'only',
  'removeOutdated',
  'display',
  'force',
];

/** The mixed graph of a table in a file, or of a saved analysis that is run again, as the command line gives it. */
export async function estimateFile(path: string, options: FileOptions = {}): Promise<Result> {
  return runFile(path, checkedOptions(options, [...OF_RESAMPLING, 'rows', 'methods']), false);
}

/** `estimateFile`, with a bootstrap, case-dropping stability or a comparison of groups. */
export async function resampleFile(path: string, options: ResampleFileOptions): Promise<Result> {
  return runFile(path, checkedOptions(options, ['rows', 'methods']), true);
}

/** The stored result of a saved analysis of any format version. Nothing is estimated, and the data is not needed. */
export async function show(path: string, given: ShowOptions = {}): Promise<Result & { readonly methods?: string }> {
  const options = checkedOptions(given);
  const other = Object.keys(options).find((name) => !SHOW_OPTIONS.includes(name));
  if (other) throw new InputError(`show estimates nothing, so it does not take ${other}. Use estimateFile.`);
  const input = await openStored(checkedPath(path));
  checkReported(input.saved, options);
  return withWarnings(async (warn) => {
    const analysis = await finish(input, withDisplay(input.saved, options.display ?? {}), options, callerOf(warn));
    return { ...resultOf(analysis, options), ...(options.methods && { methods: methodsText(analysis) }) };
  });
}

function runFile(path: string, options: ResampleFileOptions, resamples: boolean): Promise<Result> {
  return withWarnings(async (warn) => {
    const input = await openInput([checkedPath(path)], warn);
    const { saved, sources } = input;
    const { format = {}, matrixRows, point, threads } = options;
    const base = withOptions(saved?.settings, options);
    const plain = {
      ...base,
      table: { ...base.table, format: { ...base.table.format, ...defined(format) } },
      matrixRows: matrixRows === undefined ? base.matrixRows : [matrixRows],
    };
    const engine = localEngine(sources, { threads });
    try {
      const settings = withColumns(plain, options, options.columns && (await tableOf(engine, plain)).table);
      const fitted = described(await analyse(engine, settings, { saved, point, warn }), options);
      checkReported(fitted, options);
      const resample = resamples ? resamplerOf(engine, fitted, options, warn) : undefined;
      const displayed = withDisplay(fitted, options.display ?? {});
      return resultOf(await finish(input, displayed, options, { ...callerOf(warn), resample }), options);
    } catch (error) {
      throw withOffer(error, MOST_VARIABLE_OPTION);
    } finally {
      await engine.dispose();
    }
  });
}

function callerOf(warn: Warn): Caller {
  return { warn, commit: (write) => write.commit(), spell: (option) => `{ ${option}: true }` };
}

function checkedPath(path: unknown): string {
  if (typeof path === 'string') return path;
  throw new InputError('The path must be a string.');
}
