import { describe, expect, it } from 'vitest';
import { defaultSettings } from '../../../src/core/settings';
import { prepareWith } from '../../table/helpers';
import { tableFromValues } from '../../../src/table/from-values';
import {
  entriesOf,
  levelsOf,
  moved,
  parseCodes,
  withFormat,
  withoutVariable,
} from '../../../webview/panels/variables/choices';
import { ColumnEditor } from '../../../webview/panels/variables/editor';
import { FILTERS, search } from '../../../webview/panels/variables/search';
import { Store } from '../../../webview/state/store';

const column = (name, valueAt) => ({ name, values: Array.from({ length: 120 }, (_, row) => valueAt(row)) });
const table = tableFromValues([
  column('id', (row) => row + 1),
  column('mood', (row) => ['Never', 'Sometimes', 'Always', 'Sometimes', "Don't know"][row % 5]),
  column('city', (row) => ['Oslo', 'Lima', 'Pune'][row % 3]),
  column('__proto__', (row) => Math.sin(row)),
  column('q1', (row) => (row % 31 === 5 ? -99 : row % 7)),
  column('$&', (row) => row % 4),
  column('same', () => 1),
]);

/** The panel's logic, joined to the real table rules. */
function panel() {
  const labels: string[] = [];
  const store = new Store(
    (message) => message.type === 'settings' && labels.push(message.label),
    () => {},
  );
  store.receive({ type: 'state', state: { settings: defaultSettings() } });
  const choices = () => store.state.settings.table.columns;
  const all = () => entriesOf(prepareWith(table, choices()).report.columns, choices(), null);
  const entry = (name) => all().find((one) => one.name === name)!;
  const used = () => all().flatMap(({ name, report }) => (report.used ? name : []));
  return { editor: new ColumnEditor(store), labels, choices, all, entry, used };
}

describe('choices', () => {
  it('leave no trace once they are taken back', () => {
    const { editor, entry, choices, labels } = panel();
    editor.use([entry('id')], true);
    editor.use([entry('$&')], false);
    editor.setKind([entry('q1')], 'continuous');
    expect(choices()).toEqual([
      { name: 'id', use: true },
      { name: '$&', use: false },
      { name: 'q1', kind: 'continuous' },
    ]);
    expect(labels).toEqual(['Use id', 'Leave out $&', 'Make q1 continuous']);
    editor.use([entry('id')], false);
    editor.use([entry('$&')], true);
    editor.setKind([entry('q1')], 'ordinal');
    expect(choices()).toEqual([]);
  });

  it('give categories an order, take it from levels, and leave no trace of either', () => {
    const { editor, entry, choices } = panel();
    const kinds = () => ['city', 'mood'].map((name) => entry(name).report.kind);
    editor.setKind([entry('city')], 'ordinal');
    editor.setKind([entry('mood')], 'nominal');
    expect(kinds()).toEqual(['ordinal', 'nominal']);
    editor.setKind([entry('city')], 'nominal');
    editor.setKind([entry('mood')], 'ordinal');
    expect([kinds(), choices()]).toEqual([['nominal', 'ordinal'], []]);
  });

  it('in bulk are one step, and skip the columns that they would break', () => {
    const { editor, all, used, entry, labels, choices } = panel();
    editor.use(all(), true);
    expect(used()).toEqual(['id', 'mood', 'city', '__proto__', 'q1', '$&']);
    editor.setKind(all(), 'ordinal');
    expect(entry('__proto__').kind).toBe('continuous');
    const entries = all();
    editor.useOnly(search(entries, 'mood, q1, city'), entries);
    expect(used()).toEqual(['mood', 'city', 'q1']);
    editor.reverse(all());
    expect([entry('mood').report.levels, entry('q1').report.levels![0]]).toEqual([
      ['Always', 'Sometimes', 'Never'],
      '6',
    ]);
    editor.reset(all());
    expect([choices(), labels.length]).toEqual([[], 5]);
  });

  it('show before the report has caught up', () => {
    const reports = panel()
      .all()
      .map(({ report }) => report);
    const order = ['Sometimes', 'gone', 'Never', 'Always'];
    const [, mood, city, , q1] = entriesOf(reports, [{ name: 'mood', use: false, order }], 'q1');
    expect([mood.used, levelsOf(mood)]).toEqual([false, ['Sometimes', 'Never', 'Always']]);
    expect([city.kind, q1.used, q1.role]).toEqual(['nominal', false, 'groups']);
  });
});

describe('missing codes', () => {
  it('add to the detected ones, and can be counted as values again', () => {
    const { editor, entry } = panel();
    editor.addMissing([entry('q1')], ['6', '-99']);
    expect(entry('q1').report.missingCodes).toEqual(['-99', '6']);
    editor.removeMissing(entry('q1'), '-99');
    expect(entry('q1').report.levels).toEqual(['-99', '0', '1', '2', '3', '4', '5']);
  });

  it('join a chosen order when they become levels', () => {
    const { editor, entry } = panel();
    editor.reverse([entry('mood')]);
    editor.removeMissing(entry('mood'), "Don't know");
    expect(entry('mood').report.levels).toEqual(['Always', 'Sometimes', 'Never', "Don't know"]);
  });

  it.each([
    ['q1', '3', ['6', '5', '4', '3', '2', '1', '0']],
    ['mood', 'Always', ['Always', 'Sometimes', 'Never']],
  ])('return to their place in the reversed levels of %s when they are reset', (name, code, levels) => {
    const { editor, entry } = panel();
    editor.addMissing([entry(name)], [code]);
    editor.reverse([entry(name)]);
    editor.resetMissing(entry(name));
    expect(entry(name).report.levels).toEqual(levels);
  });

  it.each([
    ['-99,999, −1', '.', ['-99', '999', '-1']],
    ['9,5', ',', ['9,5']],
    ['-8,-9, 99', ',', ['-8', '-9', '99']],
    ['No, thanks; n/a', '.', ['No, thanks', 'n/a']],
    ['98 99', '.', ['98', '99']],
    ['99,', ',', ['99']],
    ['9,999', '.', ['9999']],
    [' ; ', '.', []],
  ])('are read from %j', (text, decimal, codes) => expect(parseCodes(text, decimal, [])).toEqual(codes));

  it('with a thousands mark are one, unless only the parts can be in the column', () => {
    const upTo = (most) => [{ ...panel().entry('q1').report, range: [0, most] as const }];
    expect(parseCodes('9,999', '.', upTo(9999))).toEqual(['9999']);
    expect(parseCodes('998,999', '.', upTo(999))).toEqual(['998', '999']);
  });
});

it('moves a level up or down', () => {
  expect([moved(['a', 'b', 'c'], 'a', 2), moved(['a', 'b', 'c'], 'c', 1)]).toEqual([
    ['b', 'c', 'a'],
    ['a', 'c', 'b'],
  ]);
});

it('searches by piece, by list and by run, and filters', () => {
  const entries = panel().all();
  const names = (query) => search(entries, query).map(({ name }) => name);
  expect([names(' MOO '), names('$&, city'), names('q1:city'), names('q1:nothing')]).toEqual([
    ['mood'],
    ['city', '$&'],
    ['city', '__proto__', 'q1'],
    [],
  ]);
  expect(entries.filter(FILTERS.out.keeps).map(({ name }) => name)).toEqual(['id', 'same']);
});

it('leaves out a variable whose name is not its column’s', () => {
  const columns = [{ name: 'city', indicator: 'Lima' }];
  const variablesUnder = (choices) => prepareWith(table, choices).dataset.columns;
  const lima = variablesUnder(columns).find(({ name }) => name === 'city: Lima')!;
  const change = withoutVariable({ ...defaultSettings(), table: { format: {}, columns } }, lima);
  expect(variablesUnder(change.table!.columns).map(({ name }) => name)).toEqual(['mood', '__proto__', 'q1', '$&']);
});

it('forgets a matrix’s sample size on another sheet, and only there', () => {
  const settings = { ...defaultSettings(), matrixRows: [500] };
  const rowsAfter = (change) => ({ ...settings, ...withFormat(settings, change) }).matrixRows;
  expect([rowsAfter({ sheet: 'Raw data' }), rowsAfter({ headerRow: 2 })]).toEqual([null, [500]]);
});

it('drops choices about columns only when the format renames them', () => {
  const columns = [{ name: 'a', use: false }];
  const settings = { ...defaultSettings(), group: 'b', table: { format: { headerRow: 2 }, columns } };
  expect(withFormat(settings, { decimal: ',' })).toEqual({
    table: { format: { headerRow: 2, decimal: ',' }, columns },
  });
  expect(withFormat(settings, { headerRow: undefined })).toStrictEqual({
    table: { format: {}, columns: [] },
    group: null,
    adjust: [],
    cluster: null,
    where: [],
    edgeWeights: [],
  });
});
