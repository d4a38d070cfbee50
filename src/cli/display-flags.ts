// The flags that change only how figures are drawn.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Analysis } from '../core/analysis';
import { MEASURES, type OwnLabel, SIZE_LIMITS, viewChoicesSchema } from '../core/view-choices';
import { flagName } from '../formats/flag-syntax';
import { type Display, withDisplay } from '../workflow/display';
import { openStored, readBytes } from '../workflow/input';
import { each, numberWithin, share } from './flag-values';
import { Names } from './names';
import { variableNames } from './output';
import { warn } from './terminal';

export interface DisplayFlags extends Omit<Display, 'labels' | 'neighbourhood' | 'subtract'> {
  readonly neighbourhood?: string | false;
  readonly subtract?: string;
  readonly layoutFrom?: string;
  readonly label?: readonly string[];
  readonly code?: readonly string[];
  readonly labels?: string;
}

export function addDisplayFlags(command: Command): Command {
  const { layout, unstable, groupView, nodeText } = viewChoicesSchema.entries;
  const size = (name: keyof typeof SIZE_LIMITS): ((text: string) => number) =>
    numberWithin(SIZE_LIMITS[name].min, SIZE_LIMITS[name].max);
  return command
    .optionsGroup('Figures (a saved analysis keeps its own unless given):')
    .option('--figure-width <mm>', 'The width on paper. (default: 180)', size('figureWidth'))
    .addOption(choice('--layout <name>', 'How the nodes are placed.', layout.wrapped.options))
    .addOption(new Option('--layout-from <file>', 'Place the nodes as in this saved analysis.').conflicts('layout'))
    .option('--neighbourhood <variable>', 'Also draw this variable with only its neighbours.')
    .option('--no-neighbourhood', 'Drop a saved analysis’s neighbourhood.')
    .option('--min-weight <x>', 'Hide the edges that are weaker than this.', share)
    .addOption(
      choice('--unstable <what>', 'What becomes of edges that a bootstrap seldom kept.', unstable.wrapped.options),
    )
    .option('--min-inclusion <x>', 'The share of resamples under which an edge is unstable. (default: 0.8)', share)
    .addOption(choice('--group-view <name>', 'What --export figure shows of groups.', groupView.wrapped.options))
    .option('--subtract <a,b>', 'The groups of the difference; the first two unless given.')
    .addOption(choice('--colour-by <name>', 'What a node’s colour shows.', ['none', 'community', ...MEASURES]))
    .addOption(choice('--size-by <name>', 'What a node’s area shows.', ['none', ...MEASURES]))
    .option('--rings', 'Show predictability as a ring round each node.')
    .option('--no-rings', 'Turn off --rings.')
    .option('--node-size <x>', 'Multiply the size of the nodes.', size('nodeSize'))
    .option('--label-size <x>', 'Multiply the size of their labels.', size('labelSize'))
    .addOption(
      choice(
        '--node-text <name>',
        'What is written at a node; auto takes codes for long names.',
        nodeText.wrapped.options,
      ),
    )
    .option('--code <variable=text>', 'Give a variable a short code of your own.', each)
    .option('--label <variable=text>', 'Give a variable a label for the key.', each)
    .option('--labels <file>', 'Read such labels from a table of name, label and, if you wish, code.')
    .option('--key', 'List what the codes stand for. (default: on)')
    .option('--no-key', 'Turn off --key.')
    .option('--standardise', 'Plot centralities as z-scores.')
    .option('--no-standardise', 'Turn off --standardise.');
}

export async function withDisplayFlags(analysis: Analysis, flags: DisplayFlags): Promise<Analysis> {
  const { neighbourhood, subtract } = flags;
  const groups = analysis.estimate.groups.map(({ name }) => name);
  const displayed = withDisplay(analysis, {
    ...flags,
    labels: await labelsAsked(flags, analysis),
    neighbourhood:
      typeof neighbourhood === 'string'
        ? variableNames(analysis).one(neighbourhood, '--neighbourhood')
        : neighbourhood === false
          ? null
          : undefined,
    subtract:
      subtract === undefined ? undefined : new Names(groups.filter(Boolean), 'group').pair(subtract, '--subtract'),
  });
  return flags.layoutFrom === undefined ? displayed : withLayoutFrom(displayed, flags.layoutFrom);
}

/** Its values are spelled as flags are: expected-influence for expectedInfluence. */
function choice(flag: string, help: string, values: readonly string[]): Option {
  const spelled = values.map(flagName);
  return new Option(flag, help).choices(spelled).argParser((text) => {
    const value = values[spelled.indexOf(flagName(text))];
    if (value) return value;
    throw new InvalidArgumentError(`Choose from ${spelled.join(', ')}.`);
  });
}

async function labelsAsked(flags: DisplayFlags, { estimate, table }: Analysis): Promise<OwnLabel[]> {
  if (flags.labels === undefined && !flags.code && !flags.label) return [];
  const names = new Names([...new Set([...estimate.variables, ...table.columns].map(({ name }) => name))]);
  const typed = (['code', 'label'] as const).flatMap((part) =>
    (flags[part] ?? []).map((text) => {
      const { name, list } = names.assignment(text, `--${part}`);
      return { name, [part]: list };
    }),
  );
  if (flags.labels === undefined) return typed;
  const { parseLabels } = await import('../formats/labels');
  const { found, strays } = parseLabels(readBytes(flags.labels), names.all);
  if (strays) warn('labels', strays);
  return [...found, ...typed];
}

async function withLayoutFrom(analysis: Analysis, file: string): Promise<Analysis> {
  const [{ saved }, { layoutOf }, { factsOf }] = await Promise.all([
    openStored(file),
    import('../figures/network/figure'),
    import('../figures/node-facts'),
  ]);
  const facts = factsOf(saved);
  const { layout, frame, neighbourhood } = saved.view;
  const positions = facts ? layoutOf(saved, facts) : saved.view.positions;
  const isSameView = !neighbourhood && !analysis.view.neighbourhood;
  return { ...analysis, view: { ...analysis.view, layout, positions, frame: isSameView ? frame : null } };
}
