import { type Command, Option } from 'commander';
import { OPTION_NAMES, type Options, OPTIONS, type Preset, PRESETS } from '../core/options';
import { flagName, parseList } from '../formats/flag-syntax';
import { type Shell, SHELLS } from '../formats/shell';
import { LIMITS, MIN_ROWS } from '../table/limits';
import type { TableFormat } from '../table/types';
import type { ExportOptions } from '../workflow/finishing';
import { DEFAULT_SEED } from '../workflow/resampling';
import { each, exportChoices, exportNames, optionValue, pathPoint, separator, share, wholeNumber } from './flag-values';

/** Flags whose values name columns. They stay text until the table is read, and may be repeated. */
type NamingFlags<Name extends string> = Readonly<Partial<Record<Name, readonly string[]>>>;

export interface ModelFlags
  extends
    Readonly<Partial<Record<keyof Options, number | string | boolean>>>,
    Partial<TableFormat>,
    NamingFlags<'columns' | 'include' | 'exclude' | 'ordinal' | 'continuous' | 'order' | 'indicator' | 'missingCodes'>,
    NamingFlags<'nominal' | 'keep' | 'forbid' | 'edgeWeight'> {
  readonly preset?: Preset;
  readonly edgeWeights?: string;
  readonly group?: string | false;
  readonly adjust?: readonly string[] | false;
  readonly cluster?: string;
  readonly where?: readonly string[] | false;
  readonly matrixRows?: readonly number[];
  readonly point?: number | 'best';
  readonly threads?: number;
  readonly json?: boolean;
}

export interface OutputFlags extends ExportOptions, NamingFlags<'differ' | 'links'> {
  readonly json?: boolean;
  readonly matrices?: boolean;
  readonly methods?: boolean;
  readonly shell?: Shell;
  readonly top: number;
}

export interface EstimateFlags extends ModelFlags, OutputFlags, NamingFlags<'community'> {
  readonly save?: boolean;
  readonly correlationNetwork?: number | false;
  readonly bootstrap?: number;
  readonly stability?: number;
  readonly compare?: number | true;
  readonly compareGroups?: string;
  readonly seed: number;
}

export function addOutputFlags(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .option('--json', 'Print the result as JSON.')
    .addOption(
      new Option('--matrices', 'Print the JSON with the correlation and precision matrices.').implies({ json: true }),
    )
    .addOption(
      new Option('--methods', 'Print the methods text, its references and the command that repeats this.').conflicts([
        'json',
        'matrices',
      ]),
    )
    .addOption(new Option('--shell <name>', 'Quote that command for this shell, not the detected one.').choices(SHELLS))
    .option('--top <n>', 'Rows in each table of the summary.', wholeNumber(0), 10)
    .option(
      '--export <kinds>',
      'Write any of csv, svg, graphml and html beside the data, or all; figure is the one network on show.',
      exportChoices,
    )
    .option('--only <names>', 'Export just these, as in network,centrality,edges.', exportNames)
    .option('--remove-outdated', 'Remove unchanged exports of another model.')
    .option('--force', 'Replace files that were edited or that another program wrote.')
    .option('--links <list>', 'List these variables’ direct links, and what is linked only through others.', each)
    .option('--differ <a,b[,c,d]>', 'Test by the bootstrap whether two variables, or two edges, differ.', each);
}

export function addEstimateFlags(command: Command): Command {
  const replicates = wholeNumber(1, LIMITS.replicates);
  return addOutputFlags(command)
    .option('--save', 'Write the analysis and the edge and node tables beside the data.')
    .option('--community <name=columns>', 'Put variables in a community of your own.', each)
    .option('--correlation-network <x>', 'Add the plain network of the pairs with |r| of at least x.', share)
    .option('--no-correlation-network', 'Drop a saved analysis’s plain network.')
    .optionsGroup('Resampling (Ctrl-C keeps what is done):')
    .option('--bootstrap <n>', 'Give each edge an interval and an inclusion share from n resamples.', replicates)
    .option('--stability <n>', 'Find the centralities’ CS coefficients from n subsamples.', replicates)
    .option(
      '--compare [n]',
      'Test two groups against each other with n permutations, or enough for Holm’s adjustment.',
      replicates,
    )
    .option('--compare-groups <a,b>', 'The groups to compare; the first two unless given.')
    .option('--seed <n>', 'Fixes the resamples, on any number of threads.', wholeNumber(0, 2 ** 32 - 1), DEFAULT_SEED);
}

export function addModelFlags(command: Command): Command {
  command
    .optionsGroup('Columns (a list is a row of CSV: a,"b, c"):')
    .option('--columns <list>', 'Use these and no others, even those that would be left out.', each)
    .option('--include <list>', 'Use these too, even if they would be left out.', each)
    .option('--exclude <list>', 'Leave these out.', each)
    .option('--ordinal <list>', 'Treat these as ordinal.', each)
    .option('--continuous <list>', 'Treat these as continuous.', each)
    .option('--nominal <list>', 'Treat these as unordered categories.', each)
    .option('--order <column=levels>', 'Give a column’s levels, lowest first.', each)
    .option('--indicator <column=level>', 'Turn a column into yes or no for one level.', each)
    .option('--missing-codes <[column=]codes>', 'Values that are missing, in place of the detected codes.', each)
    .optionsGroup('Design:')
    .option('--group <column>', 'Estimate a network for each of this column’s values, jointly.')
    .option('--no-group', 'Drop a saved analysis’s groups.')
    .option('--adjust <list>', 'Hold these covariates fixed, and do not draw them.', each)
    .option('--no-adjust', 'Drop a saved analysis’s covariates.')
    .option('--cluster <column>', 'The column that marks rows of one person or place, or "none".')
    .option('--where <condition>', 'Keep only the rows that meet this, as in "age>=18" or "visit=1,2".', each)
    .option('--no-where', 'Drop a saved analysis’s conditions.')
    .optionsGroup('File format (detected unless given):')
    .option('--separator <character>', 'A character, or comma, semicolon, tab, space or pipe.', separator)
    .addOption(new Option('--decimal <mark>', 'The decimal mark.').choices(['.', ',']))
    .option('--header-row <n>', 'The line of the column names; 0 for none.', wholeNumber(0))
    .option('--encoding <name>', 'The encoding of the text, such as utf-8 or windows-1252.')
    .option('--sheet <name>', 'The sheet of a workbook.')
    .option('--transpose', 'The variables are in rows, and the cases in columns.')
    .option('--no-transpose', 'The variables are in columns, even if the layout is that of omics data.')
    .option(
      '--most-variable <n>',
      'Keep only the n numeric variables of the largest variance.',
      wholeNumber(2, LIMITS.variables),
    )
    .option('--matrix-rows <n,...>', 'Each file is a correlation or covariance matrix from n rows.', (text) =>
      parseList(text).map(wholeNumber(MIN_ROWS)),
    )
    .optionsGroup('Model:')
    .addOption(new Option('--preset <name>', 'Start from another program’s options.').choices(Object.keys(PRESETS)));
  for (const option of OPTION_NAMES.flatMap(optionFlags)) command.addOption(option);
  return command
    .option('--point <index>', 'Report this point of the path, from 0, or "best".', pathPoint)
    .option('--keep <a,b>', 'Always keep this edge.', each)
    .option('--forbid <a,b>', 'Never allow this edge.', each)
    .option('--edge-weight <a,b,weight>', 'Multiply this pair’s penalty.', each)
    .option('--edge-weights <file>', 'Read such weights from a table of source, target and weight.')
    .optionsGroup('Options:')
    .option('--threads <n>', 'The most threads to use.', wholeNumber(1, 256));
}

/** Commander is given no defaults, so that a flag which is absent leaves a preset's or a saved value alone. */
function optionFlags(name: keyof Options): Option[] {
  const spec = OPTIONS[name];
  const flag = flagName(name);
  if (spec.type === 'boolean') {
    const [on, off] = [new Option(`--${flag}`, spec.help), new Option(`--no-${flag}`, `Turn off --${flag}.`)];
    if (spec.default) on.description += ' (default: on)';
    return [on, off];
  }
  const help = `${spec.help} (default: ${spec.default ?? 'none'})`;
  if (spec.type === 'choice') return [new Option(`--${flag} <name>`, help).choices(spec.choices)];
  return [new Option(`--${flag} <${spec.type === 'integer' ? 'n' : 'x'}>`, help).argParser(optionValue(name))];
}
