import { type Analysis, currentResamplings, isStale } from '../core/analysis';
import type { ViewChoices } from '../core/view-choices';
import { parseAssignment } from '../formats/flag-syntax';
import type { OutputKind } from '../formats/outputs';
import { resultOf } from '../formats/result';
import { InputError } from '../table/input-error';
import type { EstimateFlags } from './flags';
import { Names } from './names';
import { requestsOf, resample } from './resample';
import { analyse, type Run, settingsOf, withRun } from './run';
import { moreLine, summaryOf } from './summary';
import { printJson, printLines, tell } from './terminal';

const NOTES_SHOWN = 25;

export function runEstimate(files: readonly string[], flags: EstimateFlags): Promise<void> {
  return withRun(files, flags, async (run) => {
    const fitted = await analyse(run, await settingsOf(run, flags), flags);
    const names = new Names(
      fitted.estimate.variables.map(({ name }) => name),
      'variable',
    );
    tellNotes(fitted, names);
    const differences = differencesAsked(flags, fitted, names);
    const analysis = await resampleAndWrite(run, { ...fitted, view: withViewFlags(fitted.view, flags, names) }, flags);

    if (flags.methods) return printMethods(analysis);
    const result = resultOf(analysis, { matrices: flags.matrices, differences });
    return flags.json ? printJson(result) : printLines(summaryOf(result, flags.top));
  });
}

function tellNotes({ estimate: { notes }, settings }: Analysis, variables: Names): void {
  const weighted = new Set(settings.edgeWeights.flatMap(({ source, target }) => [source, target]));
  for (const name of variables.all) weighted.delete(name);
  const messages = [
    ...Array.from(weighted, (name) => `${name} is not in the network, so what was given for its edges has no effect.`),
    ...notes.map(({ message }) => message),
  ];
  tell(
    ...messages.slice(0, NOTES_SHOWN).map((message) => `note: ${message}`),
    ...moreLine(messages.length - NOTES_SHOWN),
  );
}

/** The code that writes files is loaded only when there are files to write. */
async function resampleAndWrite(run: Run, fitted: Analysis, flags: EstimateFlags): Promise<Analysis> {
  const { save, export: exports = [], force = false } = flags;
  const kinds: OutputKind[] = save ? ['save', ...exports] : [...exports];
  const writer = kinds.length ? await import('./write') : undefined;
  const requests = requestsOf(flags, fitted);
  // A refusal to write is better heard before a long wait than after it.
  if (requests.length) await writer?.checkedOutputs(kinds, fitted, run, force);
  const analysis = requests.length ? await resample(run.engine, fitted, requests) : fitted;
  for (const result of Object.values(analysis.resampling)) {
    if (isStale(result, analysis))
      tell(`warning: The saved ${result.kind} is of other data or settings and is left out.`);
  }
  await writer?.writeOutputs(kinds, analysis, run, force);
  return analysis;
}

function withViewFlags(
  view: ViewChoices,
  { community = [], correlationNetwork }: EstimateFlags,
  names: Names,
): ViewChoices {
  const assigned = community.flatMap((text) => {
    const parsed = parseAssignment(text);
    if (!parsed) throw new InputError(`--community takes a name, then "=", then its variables, not "${text}".`);
    return names.list(parsed.list, '--community').map((name) => ({ name, community: parsed.name }));
  });
  return {
    ...view,
    communities: [...new Map([...view.communities, ...assigned].map((member) => [member.name, member])).values()],
    ...(correlationNetwork === false && { network: 'partial' }),
    ...(typeof correlationNetwork === 'number' && { network: 'correlation', correlationThreshold: correlationNetwork }),
  };
}

function differencesAsked({ differ = [], bootstrap }: EstimateFlags, analysis: Analysis, names: Names): string[][] {
  return differ.map((text) => {
    if (!bootstrap && !currentResamplings(analysis).bootstrap) throw new InputError('--differ needs --bootstrap.');
    const tested = names.list(text, '--differ');
    if (tested.length === 2 || tested.length === 4) return tested;
    throw new InputError(`--differ takes two variables, or the four of two edges, not "${text}".`);
  });
}

async function printMethods(analysis: Analysis): Promise<void> {
  const [{ methodsText }, { repeatCommand }] = await Promise.all([
    import('../formats/methods'),
    import('../formats/command'),
  ]);
  return printLines(`${methodsText(analysis)}\nTo repeat\n\n${repeatCommand(analysis)}`.split('\n'));
}
