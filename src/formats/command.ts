import { type Analysis, currentComparisons, currentResamplings, shownIndex } from '../core/analysis';
import { OPTION_NAMES, type Options, type Preset, PRESETS, resolveOptions } from '../core/options';
import type { Resampling } from '../core/resampling/types';
import { bestPoint } from '../core/selection';
import type { EdgeWeight } from '../core/settings';
import { defaultViewChoices, FIGURE_CHOICES } from '../core/view-choices';
import { KINDS, type TableChoices } from '../table/types';
import { ANALYSIS_SUFFIX, stemOf } from './file-names';
import { flagName, formatAssignment, formatCondition, formatList, SEPARATOR_WORDS } from './flag-syntax';
import { commandLine, type Shell } from './shell';

type Differences = readonly (readonly string[])[];

/**
 * The command that repeats the analysis in the data's folder: a line for each seed among its resamplings, and for each
 * further comparison. Where the shell cannot take the choices as one command, it runs the saved analysis.
 */
export function repeatCommand(analysis: Analysis, shell: Shell = 'bash', differences: Differences = []): string {
  const lineOf = (words: readonly string[]): string | undefined => commandLine(['mixed-graph', ...words], shell);
  const lines = repeatArguments(analysis, differences).map(lineOf);
  if (!lines.includes(undefined)) return lines.join('\n');
  const saved = ['estimate', asOperand(stemOf(analysis.data[0].file) + ANALYSIS_SUFFIX)];
  return (
    lineOf([...saved, ...differFlags(differences)]) ?? lineOf(saved) ?? 'mixed-graph estimate NAME.mixedgraph.json'
  );
}

/** The arguments of each line of `repeatCommand`, before quoting. */
export function repeatArguments(analysis: Analysis, differences: Differences = []): string[][] {
  const { options, table, edgeWeights, group, adjust, cluster, where, matrixRows } = analysis.settings;
  const model = [
    'estimate',
    ...analysis.data.map(({ file }) => asOperand(file)),
    ...flag('matrix-rows', matrixRows?.join()),
    ...tableFlags(table),
    ...flag('group', group),
    ...flag('adjust', adjust.length ? formatList(adjust) : null),
    ...flag('cluster', cluster),
    ...where.flatMap((condition) => flag('where', formatCondition(condition))),
    ...optionFlags(options),
    ...edgeWeights.flatMap(edgeWeightFlag),
    ...viewFlags(analysis),
    ...figureFlags(analysis),
  ];
  const results: Resampling[] = Object.values(currentResamplings(analysis));
  const seeds = new Set(results.map(({ seed }) => seed));
  const runs = [
    ...currentComparisons(analysis).flatMap((comparison) => (results.includes(comparison) ? [] : [[comparison]])),
    ...Array.from(seeds, (seed) => results.filter((result) => result.seed === seed)),
  ];
  if (!runs.length) return [model];
  return runs.map((run) => [
    ...model,
    ...run.flatMap(resamplingFlags),
    ...(run.some(({ kind }) => kind === 'bootstrap') ? differFlags(differences) : []),
    ...flag('seed', run[0].seed),
  ]);
}

function differFlags(differences: Differences): string[] {
  return differences.flatMap((names) => flag('differ', formatList(names)));
}

function flag(name: string, value: string | number | null | undefined): string[] {
  return value === null || value === undefined ? [] : [`--${name}`, String(value)];
}

function switchFlag(option: string, isOn: boolean): string {
  return `--${isOn ? '' : 'no-'}${flagName(option)}`;
}

function listFlag(name: string, items: readonly { readonly name: string }[]): string[] {
  return items.length ? flag(name, formatList(items.map((item) => item.name))) : [];
}

/** From whichever preset needs the fewest flags. */
function optionFlags(options: Options): string[] {
  const spellings = (Object.keys(PRESETS) as Preset[]).map((preset) => {
    // A fixed λ changes the penalty that needs no flag.
    const base = { ...resolveOptions({ preset, lambda: options.lambda }), lambda: null };
    const changes = OPTION_NAMES.filter((name) => options[name] !== base[name]).flatMap((name) => {
      const value = options[name];
      return typeof value === 'boolean' ? switchFlag(name, value) : flag(flagName(name), value);
    });
    return preset === 'default' ? changes : ['--preset', preset, ...changes];
  });
  return spellings.reduce((shortest, flags) => (flags.length < shortest.length ? flags : shortest));
}

function tableFlags({ format, columns }: TableChoices): string[] {
  const separator = [...SEPARATOR_WORDS].find(([, character]) => character === format.separator)?.[0];
  return [
    ...flag('separator', separator ?? format.separator),
    ...flag('decimal', format.decimal),
    ...flag('header-row', format.headerRow),
    ...flag('encoding', format.encoding),
    ...flag('sheet', format.sheet),
    ...(format.transpose === undefined ? [] : [format.transpose ? '--transpose' : '--no-transpose']),
    ...flag('most-variable', format.mostVariable),
    ...listFlag(
      'include',
      columns.filter(({ use }) => use === true),
    ),
    ...listFlag(
      'exclude',
      columns.filter(({ use }) => use === false),
    ),
    ...KINDS.flatMap((chosen) =>
      listFlag(
        chosen,
        columns.filter(({ kind }) => kind === chosen),
      ),
    ),
    ...columns.flatMap(({ name, order, indicator, missing }) => [
      ...flag('order', order && formatAssignment(name, order)),
      ...flag('indicator', indicator && formatAssignment(name, [indicator])),
      ...flag('missing-codes', missing && formatAssignment(name, missing)),
    ]),
  ];
}

function edgeWeightFlag({ source, target, weight }: EdgeWeight): string[] {
  if (weight === 0 || weight === 'forbid') return flag(weight === 0 ? 'keep' : 'forbid', formatList([source, target]));
  return flag('edge-weight', formatList([source, target, String(weight)]));
}

/** The view's choices that change a reported number. */
function viewFlags(analysis: Analysis): string[] {
  const { estimate, settings, view } = analysis;
  const shown = shownIndex(analysis);
  const communities = new Set(view.communities.map(({ community }) => community));
  return [
    ...flag('point', shown === bestPoint(estimate, settings.options.gamma) ? null : shown),
    ...flag('correlation-network', view.network === 'correlation' ? view.correlationThreshold : null),
    ...[...communities].flatMap((community) => {
      const members = view.communities.filter((member) => member.community === community).map(({ name }) => name);
      return flag('community', formatAssignment(community, members));
    }),
  ];
}

/** How figures are drawn. The nodes' places, and the user's own codes and labels, are left to the saved analysis. */
function figureFlags({ estimate: { variables, groups }, view }: Analysis): string[] {
  const usual = defaultViewChoices();
  // A view keeps its choices about variables and groups that the model has since lost.
  const centre = variables.find(({ name }) => name === view.neighbourhood?.name);
  const compared = view.compared.flatMap((at) => groups[at]?.name ?? []);
  const isOtherPair = new Set(compared).size === 2 && view.compared.join() !== usual.compared.join();
  return [
    ...FIGURE_CHOICES.filter((name) => view[name] !== usual[name]).flatMap((name) => {
      const value = view[name];
      return typeof value === 'boolean' ? switchFlag(name, value) : flag(flagName(name), flagName(String(value)));
    }),
    ...flag('neighbourhood', centre?.name),
    ...flag('group-view', groups.length > 1 && view.groupView !== usual.groupView ? view.groupView : null),
    ...flag('subtract', isOtherPair ? formatList(compared) : null),
  ];
}

/** A run that was stopped early is repeated as far as it came. */
function resamplingFlags(result: Resampling): string[] {
  if (result.kind !== 'comparison') return flag(result.kind, result.done);
  return [...flag('compare', result.done), ...flag('compare-groups', formatList(result.groups))];
}

function asOperand(file: string): string {
  return file.startsWith('-') ? `./${file}` : file;
}
