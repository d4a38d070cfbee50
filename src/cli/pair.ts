import type { Analysis } from '../core/analysis';
import { pairCode, weightsAt } from '../core/network/edges';
import type { Settings } from '../core/settings';
import { hasGroups, reportedPoint } from '../formats/result';
import { InputError } from '../table/input-error';
import type { ModelFlags } from './flags';
import { pairLines, type PairResult } from './pair-summary';
import { analyse, columnNames, withRun } from './run';
import { withColumnFlags } from './settings';
import { printJson, printLines, tell } from './terminal';

export function runPair(file: string, first: string, second: string, flags: ModelFlags): Promise<void> {
  return withRun([file], flags, async (run) => {
    const columns = await columnNames(run);
    const names = [columns.one(first, 'pair'), columns.one(second, 'pair')] as const;
    if (names[0] === names[1]) throw new InputError('A pair needs two different columns.');
    const settings = withColumnFlags(run.settings, flags, columns);
    let analysis = await analyse(run, settings, flags);
    if (nodesOf(analysis, names).includes(-1)) analysis = await analyse(run, using(settings, names), flags);

    const pairs: PairResult[] = [];
    for (const [group, partialCorrelation] of partialCorrelations(analysis, names).entries()) {
      pairs.push({ partialCorrelation, ...(await run.engine.pair(analysis.settings, names, group)) });
    }
    tell(...new Set(pairs.flatMap(({ notes }) => notes.map(({ message }) => `note: ${message}`))));
    if (!flags.json) return printLines(pairs.flatMap((pair) => ['', ...pairLines(pair)]).slice(1));
    return printJson(hasGroups(analysis) ? { variables: pairs[0].variables, groups: pairs } : pairs[0]);
  });
}

function using(settings: Settings, names: readonly string[]): Settings {
  const { columns } = settings.table;
  const forced = names.map((name) => ({ ...columns.find((choice) => choice.name === name), name, use: true }));
  const others = columns.filter(({ name }) => !names.includes(name));
  return { ...settings, table: { ...settings.table, columns: [...others, ...forced] } };
}

function nodesOf({ estimate }: Analysis, names: readonly string[]): number[] {
  return names.map((name) => estimate.variables.findIndex((variable) => variable.name === name));
}

/** The pair's weight in each group's network; 0 where it is no edge. */
function partialCorrelations(analysis: Analysis, names: readonly string[]): number[] {
  const nodes = nodesOf(analysis, names);
  const unusable = analysis.table.columns.find(({ name }) => name === names[nodes.indexOf(-1)]);
  if (unusable) throw new InputError(`"${unusable.name}" cannot be a variable. ${unusable.reason}`);
  const code = Int32Array.of(pairCode(nodes[0], nodes[1], analysis.estimate.variables.length));
  return reportedPoint(analysis).networks.map((network) => weightsAt(network, code)[0]);
}
