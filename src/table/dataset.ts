import { type Clusters, clustersBy, findClusters } from './clusters';
import { readingOf } from './columns/cache';
import { labelsIn } from './columns/identifiers';
import { kindOf, type Verdict } from './columns/kind';
import { asNominal, isYesNo, onRows, type Reading } from './columns/reading';
import { summarize } from './columns/summary';
import { keptRows } from './conditions';
import { sum } from './counts';
import { choiceNotes, variableNotes } from './decision-notes';
import { bookkeepingOf } from './exclusion/bookkeeping';
import type { Candidate } from './exclusion/candidate';
import { type Derived, findDerived } from './exclusion/derived';
import type { Merged } from './exclusion/exclusive';
import { groupingOf, isConstantInGroups } from './grouping';
import { InputError } from './input-error';
import { LIMITS } from './limits';
import { looksLikeMatrix } from './matrix';
import { mostVariable } from './most-variable';
import { tidyName } from './names';
import type { Cells, Table } from './table';
import type {
  Column,
  ColumnChoice,
  ColumnReport,
  ColumnRules,
  Dataset,
  Design,
  DesignRole,
  Grouping,
  Note,
  TableReport,
} from './types';
import { LEFT_OUT_BY_CHOICE, quote } from './wording';

type Role = DesignRole | 'variable' | 'unused';

/** What becomes of one column. */
export interface Decision {
  readonly cells: Cells;
  readonly choice: Partial<ColumnChoice>;
  /** On the kept rows. */
  readonly reading: Reading;
  readonly verdict: Verdict;
  role: Role;
  /** Why the rules leave it out, or would if the user had not asked for it. */
  objection?: string;
  /** The set of yes/no columns that it belongs to. */
  merged?: Merged;
}

const ROLE_REASONS: Partial<Record<Role, string>> = {
  group: 'Splits the rows into groups.',
  cluster: 'Marks the rows that belong together.',
  covariate: 'A covariate: held fixed, and not drawn.',
};
const ROLE_NAMES: Partial<Record<Role, string>> = {
  group: 'the groups',
  cluster: 'the clusters',
  covariate: 'a covariate',
};

/** Applies the automatic rules and the user's choices. Work on a column is kept, so calling it again is cheap. */
export function prepareDataset(
  table: Table,
  choices: readonly ColumnChoice[],
  rules: ColumnRules,
  design: Design,
): { dataset: Dataset; report: TableReport; notes: Note[] } {
  const find = finder(table);
  const chosen = new Map<Cells, ColumnChoice>();
  for (const choice of choices) chosen.set(find(choice.name), { ...chosen.get(find(choice.name)), ...choice });
  const roles = rolesOf(design, find);
  const isMatrix = looksLikeMatrix(table);
  const kept = keptRows(table, design.where, ({ column }) => valuesOf(table, find(column), chosen.get(find(column))));
  const read = (cells: Cells): Reading => onRows(readingOf(table, cells, chosen.get(cells)), kept);
  const grouping = design.group === null ? undefined : groupingOf(find(design.group).name, read(find(design.group)));

  let clusters: Clusters = { notes: [] };
  const seeksClusters = design.cluster === null && rules.findClusters && !isMatrix;
  const isFree = (cells: Cells): boolean => !roles.has(cells) && !chosen.get(cells)?.use && !chosen.get(cells)?.kind;
  const clustersOf = (cells: Cells): Clusters => clustersBy(cells, kept, chosen.get(cells)?.missing);
  if (design.cluster !== null) clusters = clustersOf(find(design.cluster));
  else if (seeksClusters) clusters = findClusters(table, isFree, clustersOf, kept);
  if (clusters.clustering) roles.set(find(clusters.clustering.column), 'cluster');

  const decisions = table.columns.map((cells) => {
    const choice = chosen.get(cells) ?? {};
    return isMatrix
      ? decideInMatrix(table, cells, choice, read(cells))
      : decide(table, { cells, choice, reading: read(cells), role: roles.get(cells) }, rules, grouping, kept);
  });
  const thinning = isMatrix ? [] : excludeLeastVariable(decisions, table.format.mostVariable);
  const unit = isMatrix ? undefined : excludeDerived(table, decisions, rules)?.units.map(find).find(isFree);
  if (unit && seeksClusters && !clusters.clustering) {
    clusters = clustersOf(unit);
    decisions[table.columns.indexOf(unit)].role = 'cluster';
  }

  const reports = decisions.map((decision) => reportOf(decision, isMatrix));
  const columnsWith = (role: Role): Column[] =>
    decisions.flatMap((decision, k) => (decision.role === role ? columnOf(decision, reports[k]) : []));
  const { clustering } = clusters;
  return {
    dataset: {
      rows: table.rows,
      columns: columnsWith('variable'),
      covariates: columnsWith('covariate'),
      ...(grouping && { grouping }),
      ...(clustering && { clustering }),
      ...(kept && { kept }),
    },
    report: {
      format: table.format,
      ...(table.sheets && { sheets: table.sheets }),
      rows: table.rows,
      columns: reports,
      isMatrix,
    },
    notes: [
      ...table.notes,
      ...thinning,
      ...(isMatrix ? [] : [...clusters.notes, ...variableNotes(decisions), ...choiceNotes(decisions)]),
    ],
  };
}

function finder(table: Table): (name: string) => Cells {
  const byName = new Map(table.columns.map((cells) => [cells.name, cells]));
  return (name) => {
    const cells = byName.get(name) ?? byName.get(tidyName(name));
    if (cells) return cells;
    const near = table.columns.find((other) => other.name.toLowerCase() === tidyName(name).toLowerCase());
    throw new InputError(`The table has no column ${quote(name)}.${near ? ` Did you mean ${quote(near.name)}?` : ''}`);
  };
}

function rolesOf({ group, cluster, adjust }: Design, find: (name: string) => Cells): Map<Cells, Role> {
  const roles = new Map<Cells, Role>();
  const given: [string | null, Role][] = [
    [group, 'group'],
    [cluster, 'cluster'],
  ];
  for (const name of adjust) given.push([name, 'covariate']);
  for (const [name, role] of given) {
    if (name === null) continue;
    const earlier = roles.get(find(name)) ?? role;
    if (earlier !== role)
      throw new InputError(`Column ${quote(name)} cannot be both ${ROLE_NAMES[earlier]} and ${ROLE_NAMES[role]}.`);
    roles.set(find(name), role);
  }
  return roles;
}

/** A column as a condition sees it: with all its categories, even if they are too many to be levels. */
function valuesOf(table: Table, cells: Cells, choice?: ColumnChoice): Reading {
  const reading = readingOf(table, cells, choice?.indicator === undefined ? choice : { missing: choice.missing });
  if (reading.encoded || cells.overflows) return reading;
  const { codes, names: labels } = labelsIn(cells, undefined, choice?.missing);
  return { ...reading, type: 'categories', labels, encoded: { codes, values: Float64Array.from(labels.keys()) } };
}

function decideInMatrix(table: Table, cells: Cells, choice: Partial<ColumnChoice>, reading: Reading): Decision {
  const namesRows = table.columns.length > table.rows && cells === table.columns[0];
  const role = namesRows || choice.use === false ? 'unused' : 'variable';
  const verdict: Verdict = namesRows
    ? { reason: 'The row names of the matrix.' }
    : { kind: 'continuous', reason: 'A variable of the matrix.' };
  return { cells, choice, reading, verdict, role };
}

function decide(
  table: Table,
  given: Pick<Decision, 'cells' | 'choice' | 'reading'> & { role?: Role },
  rules: ColumnRules,
  grouping?: Grouping,
  kept?: Uint8Array,
): Decision {
  const { cells, choice, role } = given;
  const whole = readingOf(table, cells, choice);
  let verdict = kindOf(cells.name, given.reading, choice, rules);
  const emptied = kept !== undefined && given.reading.distinct < 2 && whole.distinct >= 2;
  if (emptied) verdict = { reason: `${given.reading.distinct ? 'Constant' : 'Empty'} on the rows that are kept.` };
  // A covariate is no node, so its categories need no rule that makes nodes of them.
  else if (role === 'covariate') verdict = kindOf(cells.name, given.reading, choice, { ...rules, unordered: true });
  const reading = verdict.kind === 'nominal' ? asNominal(given.reading) : given.reading;
  const decision = { cells, choice, reading, verdict };
  if (role === 'group' || role === 'cluster') return { ...decision, role };
  if (emptied || (!role && choice.use === false)) return { ...decision, role: 'unused' };

  const arranged = choice.order !== undefined || choice.indicator !== undefined || choice.kind === 'nominal';
  const objection =
    (arranged ? undefined : (cells.declared?.aside ?? bookkeepingOf(table, cells, whole))) ??
    (verdict.kind ? undefined : verdict.reason) ??
    (choice.kind === 'nominal' ? undefined : (reading.doubt ?? verdict.doubt)) ??
    (grouping && reading.encoded && isConstantInGroups(reading.encoded, grouping)
      ? 'Constant within each group.'
      : undefined);
  if (!role && !choice.use) return { ...decision, objection, role: objection ? 'unused' : 'variable' };
  if (verdict.kind) return { ...decision, objection, role: role ?? 'variable' };
  throw new InputError(`Column ${quote(cells.name)} cannot be a ${role ?? 'variable'}. ${verdict.reason}`);
}

/** Words have no variance to compare, so they stay, as does any column that the user asked for. */
function excludeLeastVariable(decisions: readonly Decision[], count: number = Infinity): Note[] {
  const ranked = decisions.flatMap((decision) => {
    const { type, encoded, counts } = decision.reading;
    const competes = decision.role === 'variable' && !decision.choice.use && type === 'numbers' && encoded;
    return competes ? { decision, values: encoded.values, counts } : [];
  });
  const { kept, notes } = mostVariable(ranked, count, (spread) => spread);
  for (const { decision } of ranked.filter((one) => !kept.has(one))) {
    decision.role = 'unused';
    decision.objection = `Not among the ${count} most variable.`;
  }
  return notes;
}

/** Leaves out the columns that follow from others, and joins the yes/no columns that exclude each other. */
function excludeDerived(table: Table, decisions: readonly Decision[], rules: ColumnRules): Derived | undefined {
  // Covariates come first, so that a variable gives way to the covariate that it copies.
  const modelled = (['covariate', 'variable'] as const).flatMap((role) => decisions.filter((one) => one.role === role));
  // Past the limit the estimate is refused, and the refusal must come quickly.
  if (modelled.length > 1.25 * LIMITS.variables) return undefined;
  const candidates = modelled.flatMap(({ cells, choice, reading, verdict, role }): Candidate | [] => {
    if (!reading.encoded) return [];
    const isCovariate = role === 'covariate';
    const isPlain = isYesNo(reading) && !choice.kind && !choice.order && choice.indicator === undefined;
    return {
      name: cells.name,
      ...reading.encoded,
      counts: reading.counts,
      missing: table.rows - sum(reading.counts),
      kept: isCovariate || choice.use === true,
      form: verdict.kind === 'nominal' ? 'categories' : reading.type === 'numbers' ? 'numbers' : 'scale',
      ...(isPlain && rules.unordered && { mergesAs: isCovariate ? 'covariate' : 'variable' }),
    };
  });
  const derived = findDerived(table, candidates);
  const sets = new Map(derived.merged.flatMap((set) => set.members.map((name) => [name, set])));
  for (const decision of modelled) {
    const reason = derived.reasons.get(decision.cells.name);
    decision.objection ??= reason;
    decision.merged = sets.get(decision.cells.name);
    if (reason && decision.role === 'variable' && !decision.choice.use) decision.role = 'unused';
  }
  return derived;
}

function reportOf(decision: Decision, isMatrix: boolean): ColumnReport {
  const { cells, choice, reading, verdict, role, merged } = decision;
  const { kind } = verdict;
  const category = choice.indicator === undefined || choice.inherited ? undefined : reading.labels?.at(-1);
  const variable = merged?.name ?? (category && `${cells.name}: ${category}`);
  return {
    name: cells.name,
    ...(cells.label && { label: cells.label }),
    position: cells.position,
    used: role === 'variable',
    ...(role !== 'variable' && role !== 'unused' && { role }),
    ...(variable && { variable }),
    reason: reasonOf(decision),
    ...(kind && { kind }),
    followsThreshold:
      !isMatrix &&
      !merged &&
      kind !== undefined &&
      kind !== 'nominal' &&
      reading.type === 'numbers' &&
      !reading.measure &&
      !choice.kind,
    ...summarize(reading, reading.distinct > 1 ? kind : undefined),
  };
}

function reasonOf({ choice, verdict, role, objection, merged }: Decision): string {
  if (role === 'unused')
    return choice.use === false ? (choice.inherited?.exclusion ?? LEFT_OUT_BY_CHOICE) : (objection ?? verdict.reason);
  return ROLE_REASONS[role] ?? (merged ? `One category of ${quote(merged.name)}.` : verdict.reason);
}

/** A set of yes/no columns stands where its first member does. */
function columnOf({ reading, merged }: Decision, report: ColumnReport): Column | [] {
  const { name, variable, label, kind, levels } = report;
  if (merged) {
    const { members: columns, labels, values, codes, counts } = merged;
    return name === columns[0]
      ? { name: merged.name, kind: 'nominal', columns, levels: labels, values, codes, counts }
      : [];
  }
  if (!kind || !reading.encoded) return [];
  return {
    name: variable ?? name,
    kind,
    ...(variable && { columns: [name] }),
    ...(label && { label }),
    ...(kind !== 'continuous' && { levels }),
    ...reading.encoded,
    counts: reading.counts,
  };
}
