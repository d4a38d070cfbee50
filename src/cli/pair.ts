import type { Analysis } from '../core/analysis';
import { pairCode, weightsAt } from '../core/network/edges';
import type { Settings } from '../core/settings';
import { hasGroups, reportedPoint } from '../formats/result';
import { InputError } from '../table/input-error';
import type { ColumnReport } from '../table/types';
import type { Engine } from '../workers/engine-types';
import type { ModelFlags } from './flags';
import { pairLines, type PairResult } from './pair-summary';
import { analyse, columnNames, settingsOf, tableOf, withRun } from './run';
import { printJson, printLines, tell } from './terminal';

export function runPair(file: string, first: string, second: string, flags: ModelFlags): Promise<void> {
  return withRun([file], flags, async (run) => {
    const columns = await columnNames(run);
    const flagged = await settingsOf(run, flags);
    const { columns: reports } = await tableOf(run.engine, flagged);
    // A variable whose name is not a column's, such as "species: Gentoo", answers to both.
    const wanted = [first, second].map(
      (text) => reports.find(({ variable }) => variable === text)?.name ?? columns.one(text, 'pair'),
    );
    if (wanted[0] === wanted[1]) throw new InputError('A pair needs two different columns.');
    const analysis = await analyse(run, await withColumnsUsed(wanted, run.engine, flagged), flags);
    const [a, b] = wanted.map(
      (name) => analysis.table.columns.find((column) => column.name === name)?.variable ?? name,
    );
    if (a === b)
      throw new InputError(
        `"${first}" and "${second}" are categories of one variable, "${a}". Give both to --include to keep them apart.`,
      );
    const names = [a, b] as const;

    const { pairReading } = await import('../figures/pair/readings');
    const pairs: PairResult[] = [];
    for (const [group, partialCorrelation] of partialCorrelations(analysis, names).entries()) {
      const detail = await run.engine.pair(analysis.settings, names, group);
      pairs.push({ partialCorrelation, reading: pairReading(analysis, names, group, detail.correlation), ...detail });
    }
    tell(...new Set(pairs.flatMap(({ notes }) => notes.map(({ message }) => `note: ${message}`))));
    if (!flags.json) return printLines(pairs.flatMap((pair) => ['', ...pairLines(pair)]).slice(1));
    return printJson(hasGroups(analysis) ? { variables: pairs[0].variables, groups: pairs } : pairs[0]);
  });
}

/** Settings that use both columns. They change only if they must, so that a saved analysis keeps its chosen point. */
async function withColumnsUsed(names: readonly string[], engine: Engine, settings: Settings): Promise<Settings> {
  const reportsUnder = async (tried: Settings): Promise<ColumnReport[]> =>
    (await tableOf(engine, tried)).columns.filter(({ name }) => names.includes(name));
  const reports = await reportsUnder(settings);
  if (reports.every(({ used }) => used)) return settings;

  const { columns } = settings.table;
  // Once one is let in, the other may be left out as its copy. A column that is part of a variable stays so.
  const forcing = reports.filter(({ used, variable }) => !used || !variable).map(({ name }) => name);
  const pair = forcing.map((name) => ({ ...columns.find((choice) => choice.name === name), name, use: true }));
  const others = columns.filter(({ name }) => !forcing.includes(name));
  const forced = { ...settings, table: { ...settings.table, columns: [...others, ...pair] } };
  const unusable = (await reportsUnder(forced)).find(({ used }) => !used);
  if (unusable) throw new InputError(`"${unusable.name}" cannot be a variable. ${unusable.reason}`);
  return forced;
}

/** The pair's weight in each group's network; 0 where it is no edge. */
function partialCorrelations(analysis: Analysis, names: readonly string[]): number[] {
  const { variables } = analysis.estimate;
  const [i, j] = names.map((name) => variables.findIndex((variable) => variable.name === name));
  const code = Int32Array.of(pairCode(i, j, variables.length));
  return reportedPoint(analysis).networks.map((network) => weightsAt(network, code)[0]);
}
