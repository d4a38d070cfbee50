// What the command line and the library do with a fitted analysis: resample it, and write its files.
import { type Analysis, isStale } from '../core/analysis';
import { EXPORT_KINDS, type ExportKind } from '../formats/flag-syntax';
import type { OutputKind } from '../formats/outputs';
import type { ResultOptions } from '../formats/result';
import { InputError } from '../table/input-error';
import type { Input, Warn } from './input';
import type { PendingWrite } from './writing/writer';

/** "all" stands for csv, svg, graphml and html. */
export const EXPORT_CHOICES = [...EXPORT_KINDS, 'all'] as const;

export type ExportChoice = (typeof EXPORT_CHOICES)[number];

export interface ExportOptions {
  /** Files to write beside the data. */
  readonly export?: readonly ExportChoice[];
  /** Export just these, such as "network" and "edges". */
  readonly only?: readonly string[];
  /** Remove unchanged exports of another model. */
  readonly removeOutdated?: boolean;
  /** Replace files that were edited, or that another program wrote. */
  readonly force?: boolean;
}

/** What the command line and the library each do in their own way. */
export interface Caller {
  readonly warn: Warn;
  /** How its user turns a switch on, for a message. */
  readonly spell: (option: 'force' | 'removeOutdated') => string;
  readonly commit: (write: PendingWrite) => Promise<unknown>;
  /** Absent when there is nothing to resample. */
  readonly resample?: (analysis: Analysis) => Promise<Analysis>;
}

/** The code that writes is loaded only when there are files to write. */
export async function finish(
  input: Input,
  fitted: Analysis,
  options: ExportOptions & { readonly save?: boolean },
  caller: Caller,
): Promise<Analysis> {
  const { resample, commit, warn } = caller;
  const exports = new Set(options.export?.flatMap(kindsOf));
  const kinds: OutputKind[] = options.save ? ['save', ...exports] : [...exports];
  if (options.only && !exports.size) throw new InputError('Choosing exports needs something to export.');
  if (options.removeOutdated && !kinds.length)
    throw new InputError('Removing outdated exports needs something to export.');

  const prepare = async (analysis: Analysis): Promise<PendingWrite | undefined> =>
    kinds.length ? (await import('./writing/writer')).prepareWrite(input, analysis, kinds, options, caller) : undefined;
  // A refusal to write is better heard before a long wait than after it.
  const resampled = resample ? await resample((await prepare(fitted))?.analysis ?? fitted) : fitted;
  const write = await prepare(resampled);
  const analysis = write?.analysis ?? resampled;
  const { bootstrap, stability, comparison } = analysis.resampling;
  for (const result of [bootstrap, stability, comparison]) {
    if (result && isStale(result, analysis))
      warn('stale', `The saved ${result.kind} is of other data or settings, and is not reported.`);
  }
  if (write) await commit(write);
  return analysis;
}

function kindsOf(choice: ExportChoice): ExportKind[] {
  return choice === 'all' ? EXPORT_KINDS.filter((kind) => kind !== 'figure') : [choice];
}

/** Refuses a mistake in what the result is to report before any resampling or writing, and not after it. */
export function checkReported(
  { estimate }: Analysis,
  { links = [], differences = [] }: Pick<ResultOptions, 'links' | 'differences'>,
): void {
  const variables = new Set(estimate.variables.map(({ name }) => name));
  const unknown = [...links, ...differences.flat()].find((name) => !variables.has(name));
  if (unknown !== undefined) throw new InputError(`"${unknown}" is not a variable of the network.`);
  for (const names of differences) {
    if (names.length === 2 || (names.length === 4 && names[0] !== names[1] && names[2] !== names[3])) continue;
    throw new InputError(`A difference test takes two variables, or the four of two edges, not ${names.join(', ')}.`);
  }
}
