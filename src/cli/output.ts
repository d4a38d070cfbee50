// What `estimate` and `show` make of an analysis.
import { type Analysis, columnAliases } from '../core/analysis';
import { flagName } from '../formats/flag-syntax';
import { resultOf } from '../formats/result';
import { shellOf } from '../formats/shell';
import { type Caller, checkReported } from '../workflow/finishing';
import type { PendingWrite } from '../workflow/writing/writer';
import type { OutputFlags } from './flags';
import { Names } from './names';
import { moreLine, summaryOf } from './summary';
import { printJson, printLines, tell, warn } from './terminal';

const NOTES_SHOWN = 25;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function variableNames({ estimate }: Analysis): Names {
  return new Names(
    estimate.variables.map(({ name }) => name),
    'variable',
    columnAliases(estimate.variables),
  );
}

export function tellNotes(analysis: Analysis): void {
  const weighted = new Set(analysis.settings.edgeWeights.flatMap(({ source, target }) => [source, target]));
  const { variables } = analysis.estimate;
  for (const name of [...variables.map(({ name }) => name), ...columnAliases(variables).keys()]) weighted.delete(name);
  const messages = [
    ...Array.from(weighted, (name) => `${name} is not in the network, so what was given for its edges has no effect.`),
    ...analysis.estimate.notes.map(({ message }) => message),
  ];
  tell(
    ...messages.slice(0, NOTES_SHOWN).map((message) => `note: ${message}`),
    ...moreLine(messages.length - NOTES_SHOWN),
  );
}

/** The variables that --links and --differ name. */
export interface Reported {
  readonly links: string[];
  readonly differences: string[][];
}

export function reportedOf({ links = [], differ = [] }: OutputFlags, analysis: Analysis): Reported {
  const names = variableNames(analysis);
  const reported = {
    links: links.flatMap((text) => names.list(text, '--links')),
    differences: differ.map((text) => names.list(text, '--differ')),
  };
  checkReported(analysis, reported);
  return reported;
}

export const COMMAND_LINE: Caller = { warn, commit, spell: (option) => `--${flagName(option)}` };

async function commit(write: PendingWrite): Promise<void> {
  // While it has a listener, a signal cannot end the process between two files.
  const hold = (): void => undefined;
  for (const signal of ENDING_SIGNALS) process.on(signal, hold);
  try {
    tell(...(await write.commit()));
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, hold);
  }
}

export async function printAnalysis(analysis: Analysis, reported: Reported, flags: OutputFlags): Promise<void> {
  if (flags.methods) return printMethods(analysis, reported.differences, flags.shell);
  const result = resultOf(analysis, { matrices: flags.matrices, ...reported });
  return flags.json ? printJson(result) : printLines(summaryOf(result, flags.top));
}

async function printMethods(analysis: Analysis, differences: string[][], shell = shellOf(process)): Promise<void> {
  const [{ methodsText }, { repeatCommand }] = await Promise.all([
    import('../formats/methods'),
    import('../formats/command'),
  ]);
  return printLines(
    `${methodsText(analysis)}\nTo repeat\n\n${repeatCommand(analysis, shell, differences)}`.split('\n'),
  );
}
