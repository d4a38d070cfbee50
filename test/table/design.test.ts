import { describe, expect, test } from 'vitest';
import { parseCondition } from '../../src/formats/flag-syntax';
import { readTable } from '../../src/table/read';
import type { ColumnChoice, ColumnRules, Design, RowCondition } from '../../src/table/types';
import { cycle, draws, leftOut, lines, prepareWith, sourceOf, tableOf, times, valuesOf } from './helpers';

const ROWS = 600;
const { normal, integer, uniform } = draws(5);
const derive = <T>(make: (row: number) => T) => times(ROWS, make);
const pick = <T>(items: readonly T[]) => derive(() => items[integer(0, items.length - 1)]);
const [x, y] = times(2, () => derive(normal));

function prepare(
  columns: Record<string, unknown[]>,
  { choices = [], rules, ...design }: Partial<Design> & { choices?: ColumnChoice[]; rules?: Partial<ColumnRules> } = {},
) {
  const result = prepareWith(tableOf({ x, y, ...columns }), choices, rules, design);
  const extra = result.dataset.columns.filter(({ name }) => name !== 'x' && name !== 'y');
  return {
    ...result,
    ...result.dataset,
    extra,
    kinds: Object.fromEntries(extra.map(({ name, kind }) => [name, kind])),
    out: leftOut(result),
    codes: result.notes.map(({ code }) => code),
  };
}

test('whole-number levels follow cor_auto', () => {
  const columns = {
    seven: pick([1, 2, 3, 4, 5, 6, 7]),
    gaps: pick([1, 2, 3, 4, 5, 6, 7, null]),
    half: pick([0, 0.5, 1]),
  };
  expect(Object.values(prepare(columns, { rules: { levelThreshold: 8 } }).kinds)).toEqual(times(3, () => 'ordinal'));
  expect(prepare(columns, { rules: { levelThreshold: 8, wholeLevels: true } }).kinds).toEqual({
    seven: 'ordinal',
    gaps: 'continuous',
    half: 'continuous',
  });
});

describe('unordered categories', () => {
  const town = pick(['Oslo', 'Lima', 'Graz']);
  const names = (count: number) => times(count, (k) => `kind ${'abcdefghijklmnopqrstuvwxyz'[k]}`);

  test('are a node with a note, whatever the order of the rows', () => {
    for (const values of [town, town.toReversed()]) {
      const { extra, codes } = prepare({ town: values });
      expect(extra).toMatchObject([{ kind: 'nominal', levels: ['Graz', 'Lima', 'Oslo'] }]);
      expect(valuesOf(extra[0]).map((value) => extra[0].levels![value! - 1])).toEqual(values);
      expect(codes).toEqual(['unordered-categories']);
    }
  });

  test('stay out past 20 unless chosen, and so does free text', () => {
    const columns = { few: pick(names(20)), many: pick(names(24)), comments: pick(['fine', 'too long', 'thanks']) };
    expect(prepare(columns).kinds).toEqual({ few: 'nominal' });
    expect(prepare(columns, { choices: [{ name: 'many', kind: 'nominal' }] }).kinds).toHaveProperty('many', 'nominal');
  });

  test('numbers become categories by their name or by choice, and are numbered from 1', () => {
    const columns = { race: pick([1, 2, 4]), arm: pick([1, 2, 3]), treatment: pick([0, 10, 50]), q: pick([2, 4, 6]) };
    expect(prepare(columns).kinds).toEqual({ race: 'nominal', arm: 'nominal', treatment: 'ordinal', q: 'ordinal' });
    expect(prepare(columns, { rules: { unordered: false } }).kinds).toEqual({
      arm: 'ordinal',
      treatment: 'ordinal',
      q: 'ordinal',
    });
    const choices: ColumnChoice[] = [
      { name: 'race', kind: 'ordinal' },
      { name: 'q', kind: 'nominal' },
    ];
    const { extra, notes } = prepare(columns, { choices });
    expect(extra[0].kind).toBe('ordinal');
    expect(extra[3]).toMatchObject({ kind: 'nominal', levels: ['2', '4', '6'], values: Float64Array.of(1, 2, 3) });
    expect(notes.at(-1)).toMatchObject({ code: 'overruled', columns: ['race'] });
  });

  test('an indicator is named for its category', () => {
    const { extra, report } = prepare({ town }, { choices: [{ name: 'town', indicator: 'lima' }] });
    expect(extra).toMatchObject([{ name: 'town: Lima', columns: ['town'], kind: 'ordinal' }]);
    expect(report.columns[2]).toMatchObject({ name: 'town', variable: 'town: Lima' });
  });

  test('what they fix is left out: a recoding, a wider class, a yes/no column', () => {
    const city = pick(['Oslo', 'Bergen', 'Lima', 'Cusco', 'Graz', 'Wien']);
    const index = city.map((name) => ['Oslo', 'Bergen', 'Lima', 'Cusco', 'Graz', 'Wien'].indexOf(name));
    const land = index.map((k) => ['Norway', 'Peru', 'Austria'][k >> 1]);
    const { kinds } = prepare({ land, code: index, city, andes: land.map((name) => name === 'Peru') });
    expect(kinds).toEqual({ city: 'nominal' });
  });

  test('of two that share a category, even with slips, the one that tells less is left out', () => {
    const race = pick(['white', 'black', 'hispanic', 'other']);
    const origin = pick(['Cuba', 'Mexico', 'Peru']).map((land, row) =>
      race[row] === 'hispanic' || row === 7 ? land : 'local',
    );
    expect(prepare({ origin, race }).out).toEqual({ origin: expect.stringContaining('same rows as some of "race"') });
    const field = pick(['east', 'west', 'hill', 'marsh']);
    const crop = field
      .map((name) => (name.endsWith('st') ? ['oat', 'rye', 'pea'] : ['rice', 'taro']))
      .map((crops) => crops[integer(0, crops.length - 1)]);
    expect(Object.keys(prepare({ field, crop }).out)).toEqual(['field']);
  });

  test('two that are strongly related, or unrelated with rare categories, both stay', () => {
    const own = pick(['red', 'green', 'blue']);
    const partner = pick(['red', 'green', 'blue']).map((other, row) => (uniform() < 0.8 ? own[row] : other));
    const rare = times(30, (k) => [`c${k}`, derive(() => 'pqrstuvwxyzjkmn'[Math.floor(15 * uniform() ** 4)])]);
    expect(prepare({ own, partner, ...Object.fromEntries(rare) }).out).toEqual({});
  });

  test('finer codes give way to the categories that they stand for', () => {
    const q7 = pick([1, 2, 3, 4, 5, 6]);
    const fur = q7.map((code) => ['tabby', 'calico', 'rex'][code % 3]);
    expect(prepare({ q7, fur }).out).toEqual({ q7: expect.stringContaining('Codes for the categories of "fur"') });
  });

  test('a category that only repeats an earlier answer is missing', () => {
    const line = pick(['DSL', 'Fibre', 'No']);
    const extra = () => pick(['Yes', 'No']).map((answer, row) => (line[row] === 'No' ? 'No internet service' : answer));
    const { kinds, report } = prepare({ line, backup: extra(), films: extra() });
    expect(kinds).toEqual({ line: 'nominal', backup: 'ordinal', films: 'ordinal' });
    expect(report.columns.at(-1)).toMatchObject({ levels: ['No', 'Yes'], missingCodes: ['No internet service'] });
  });

  test('a combination of factors gives way to them', () => {
    const [light, water] = times(2, () => pick([0, 1]));
    const cell = derive((row) => 'pqrs'[2 * light[row] + water[row]]);
    expect(prepare({ cell, light, water }).out).toEqual({ cell: expect.stringContaining('"light" and "water"') });
  });
});

describe('yes/no columns that exclude each other', () => {
  const place = pick([0, 1, 2, 3]);
  const [north, south, west, east] = times(4, (k) => place.map((at) => Number(at === k)));

  test('become one node, with or without the last of them', () => {
    const { extra, notes } = prepare({ north, other: pick([0, 1]), south, west });
    expect(extra[0]).toMatchObject({
      name: 'north / south / west',
      kind: 'nominal',
      columns: ['north', 'south', 'west'],
      levels: ['north', 'south', 'west', 'none of these'],
    });
    expect(valuesOf(extra[0])).toEqual(place.map((at) => at + 1));
    expect(notes).toMatchObject([{ code: 'exclusive-columns', columns: ['north', 'south', 'west'] }]);
    const full = prepare({ area_n: north, area_s: south, area_w: west, area_e: east });
    expect(full.extra).toMatchObject([{ name: 'area', levels: ['area_n', 'area_s', 'area_w', 'area_e'] }]);
  });

  test('stay apart when one is asked for, or when the rule is off', () => {
    for (const options of [{ choices: [{ name: 'south', use: true }] }, { rules: { unordered: false } }])
      expect(Object.keys(prepare({ north, south, west }, options).kinds)).toEqual(['north', 'south', 'west']);
  });

  test('give way to the column that they spell out', () => {
    expect(prepare({ north, south, west, region: place }).kinds).toEqual({ region: 'nominal' });
  });

  test('are one covariate', () => {
    const { covariates } = prepare({ north, south, west }, { adjust: ['north', 'south', 'west'] });
    expect(covariates).toMatchObject([{ kind: 'nominal' }]);
  });

  test('rare columns, and columns that are never observed together, are not joined by chance', () => {
    const rare = Object.fromEntries(times(150, (k) => [`gene${k}`, derive(() => Number(uniform() < 0.015))]));
    const [a, b] = [0, 1].map((half) => derive((row) => (row % 2 === half ? integer(0, 1) : null)));
    expect(prepare({ ...rare, a, b }).codes).toEqual([]);
  });
});

describe('clusters', () => {
  const person = derive((row) => Math.floor(row / 6));
  const traits = times(100, normal);
  const score = person.map((k) => traits[k] + normal());
  const clusterOf = (columns: Record<string, unknown[]>, options?: Parameters<typeof prepare>[1]) =>
    prepare({ score, ...columns }, options).clustering?.column;

  test.each([
    'id',
    'childid',
    'SITEID',
    'School',
    'family',
    'subject',
    'Participant No',
    'distid',
    'Probanden-Nr',
    'Schule',
    'paciente',
  ])('%s marks them', (name) => {
    const { clustering, report, codes } = prepare({ score, [name]: person.map((k) => k + 1) });
    expect([...clustering!.codes]).toEqual(person);
    expect(report.columns.at(-1)).toMatchObject({ used: false, role: 'cluster' });
    expect(codes).toEqual(['clusters']);
  });

  test('so do texts, and a column of any name that has one row on each occasion', () => {
    expect(clusterOf({ who: person.map((k) => `P${k}`) })).toBe('who');
    const panel = prepareWith(
      tableOf({ nr: person.map((k) => 13 * k + 5), year: derive((row) => 1980 + (row % 6)), score }),
    );
    expect(panel.dataset.clustering?.column).toBe('nr');
    expect(panel.dataset.columns.map(({ name }) => name)).toEqual(['year', 'score']);
  });

  test.each<[string, (person: number) => string]>([
    ['patient', (person) => `P${String(person).padStart(5, '0')}`],
    ['ref', (person) => `${Math.imul(person + 1, 0x9e3779b1) >>> 0}-4e1f-a9c3-77d0be52`],
  ])('texts under %s mark them past the limit on kept texts', (name, label) => {
    const [people, level] = [6000, times(6000, normal)];
    const person = times(2 * people, (row) => row % people);
    const ids = person.map((k, row) => (row === 11_000 ? 'NA' : row < people ? label(k) : label(k).toUpperCase()));
    const empty = Object.fromEntries(times(100, (k) => [`e${k}`, person.map(() => 1)]));
    const remark = person.map((_, row) => `said ${row} things`);
    const table = tableOf({ [name]: ids, mood: person.map((k) => level[k] + normal()), remark, ...empty });
    expect(table.columns[0].texts.length).toBeLessThan(people);
    expect(table.columns[2].texts.length).toBeLessThan(people);
    const { dataset, report } = prepareWith(table);
    expect(dataset.clustering?.column).toBe(name);
    expect(Array.from(dataset.clustering?.codes ?? [])).toEqual(person.map((k, row) => (row === 11_000 ? -1 : k)));
    expect(report.columns[0]).toMatchObject({ distinct: people, missing: 1 });
    expect(report.columns[2].reason).toBe('Free text.');
  });

  test.each<[string, (person: number) => string]>([
    ['contact', (person) => `u${person}@example.org`],
    ['Code', (person) => `${10 + person}-AB-${3 * person}`],
    [
      'Name',
      (person) =>
        `${'ABCDEFGHJK'[person % 10]}. ${['Roe', 'Poe', 'Lee', 'Kim', 'Orr', 'Day'][Math.floor(person / 10)]}`,
    ],
  ])('so do the texts of %s, when their rows are alike', (name, label) => {
    const level = times(60, normal);
    const columns = { [name]: derive((row) => label(row % 60)), mood: derive((row) => level[row % 60] + normal()) };
    expect(prepare(columns).clustering?.column).toBe(name);
  });

  test('codes under a name in another language are categories', () => {
    const { kinds } = prepare({ Familienstand: pick([1, 2, 3, 4]), Weg: pick(['1 Auto', '2 Fahrrad', '3 Bus']) });
    expect(kinds).toEqual({ Familienstand: 'nominal', Weg: 'nominal' });
  });

  test('a person comes before a school, unless the numbers start again in each school', () => {
    const school = person.map((k) => 1 + (k >> 2));
    expect(clusterOf({ school, childid: person })).toBe('childid');
    expect(clusterOf({ school, childid: derive((row) => row % 24) })).toBe('school');
  });

  test('sparse numbers mark them in any order of the rows', () => {
    expect(clusterOf({ School: derive((row) => 1224 + 37 * (row % 40)) })).toBe('School');
  });

  test('a dozen countries mark them only when each is followed through the years', () => {
    const country = derive((row) => `Land of ${'abcdefghijkl'[row % 12]}`);
    expect(clusterOf({ country })).toBeUndefined();
    expect(clusterOf({ country, year: derive((row) => 1950 + Math.floor(row / 12)) })).toBe('country');
  });

  test('a few sites are a node, and a score is no identifier', () => {
    const family = derive(() => Math.round(30 + 6 * normal()));
    const { clustering, kinds } = prepare({
      SITEID: pick([101, 102, 205, 310]),
      family,
      visit_id: cycle([1, 2, 3], ROWS),
    });
    expect(clustering).toBeUndefined();
    expect(kinds).toEqual({ SITEID: 'nominal', family: 'continuous', visit_id: 'ordinal' });
  });

  test('a count of children in the first columns is no identifier', () => {
    const child = derive(() => Math.floor(7 * uniform() ** 3));
    expect(prepare({ child }).kinds).toEqual({ child: 'ordinal' });
  });

  test('a few duplicates and a placeholder are noted, and mark nothing', () => {
    for (const id of [derive((row) => (row % 60 ? row : row + 1)), derive((row) => (row % 3 ? row : 0))])
      expect(prepare({ id })).toMatchObject({ codes: ['duplicate-identifiers'], out: { id: 'An identifier.' } });
  });

  test('identifiers too long for a number mark nothing, unless they lie far apart', () => {
    const long = (step: bigint, each: number) =>
      derive((row) => String(10n ** 17n + step * BigInt(Math.floor(row / each))));
    const { clustering, codes } = prepare({ id: long(1n, 1) });
    expect([clustering, codes]).toEqual([undefined, ['long-identifiers']]);
    expect(() => prepare({ id: long(1n, 1) }, { cluster: 'id' })).toThrow(/too many digits/);
    expect(clusterOf({ id: long(9999n, 5) })).toBe('id');
  });

  test('the user may name another column, or none', () => {
    const columns = { id: person, ward: person.map((k) => (k ? k >> 4 : null)) };
    expect(prepare(columns, { cluster: 'ward' }).clustering!.codes.slice(5, 7)).toEqual(Int32Array.of(-1, 0));
    expect(clusterOf(columns, { rules: { findClusters: false } })).toBeUndefined();
    expect(clusterOf(columns, { choices: [{ name: 'id', use: false }] })).toBe('id');
  });

  test('one visit has none', () => {
    const columns = { id: person, visit: derive((row) => row % 6) };
    expect(clusterOf(columns, { where: [{ column: 'visit', relation: '=', values: ['0'] }] })).toBeUndefined();
  });
});

describe('covariates and conditions', () => {
  const age = derive(() => integer(10, 70));
  const columns = {
    age,
    adult: age.map((years) => years >= 18),
    town: pick(['Oslo', 'Lima', 'Graz', 'Pune', null]),
    pain: pick(['None', 'Mild', 'Severe']),
  };
  const where = (column: string, relation: RowCondition['relation'], ...values: string[]) => ({
    where: [{ column, relation, values }],
  });

  test('a covariate is no variable, and displaces its copies', () => {
    const { covariates, kinds, report } = prepare(columns, {
      adjust: ['town', 'age'],
      choices: [{ name: 'age', use: false }],
    });
    expect(covariates).toMatchObject([
      { name: 'age', kind: 'continuous' },
      { name: 'town', kind: 'nominal' },
    ]);
    expect(kinds).toEqual({ pain: 'ordinal' });
    expect(report.columns[2]).toMatchObject({ used: false, role: 'covariate' });
  });

  test.each<[ReturnType<typeof where>, (row: number) => boolean]>([
    [where('age', '>=', '18'), (row) => age[row] >= 18],
    [where('town', '=', 'oslo', 'Lima'), (row) => ['Oslo', 'Lima'].includes(columns.town[row]!)],
    [where('town', '!=', 'Oslo'), (row) => ![null, 'Oslo'].includes(columns.town[row])],
    [where('pain', '<', 'Severe'), (row) => columns.pain[row] !== 'Severe'],
  ])('%j', (design, meets) => expect([...prepare(columns, design).kept!]).toEqual(derive((row) => Number(meets(row)))));

  test('of two categories that remain, the rarer is higher, whichever comes first', () => {
    const town = cycle(['Oslo', 'Lima', 'Lima', 'Graz'], ROWS);
    expect(prepare({ town }, where('town', '!=', 'Graz')).extra[0].levels).toEqual(['Lima', 'Oslo']);
  });

  test.each([
    [5, '2024-01-01', 2],
    [400, '2024-01-20', 21],
  ])('%d dates are compared by their day', (days, limit, last) => {
    const seen = derive((row) => new Date(Date.UTC(2023, 11, 30 + ((7 * row) % days), 9)).toJSON().slice(0, 16));
    const { kept } = prepare({ seen }, { where: [{ column: 'seen', relation: '<=', values: [limit] }] });
    expect(Array.from(kept ?? [])).toEqual(derive((row) => Number((7 * row) % days <= last)));
  });

  describe('in a file with decimal commas', () => {
    const doses = cycle(['0', '0,5', '1', '2', '2,5']);
    const table = readTable(sourceOf(lines([['dose', 'pain'], ...doses.map((dose, row) => [dose, row % 7])], ';')));
    const keptBy = (text: string) => {
      const { kept } = prepareWith(table, [], {}, { where: [parseCondition(text)!] }).dataset;
      return [...new Set(doses.filter((_, row) => kept![row]))];
    };

    test.each([
      ['dose>0,5', ['1', '2', '2,5']],
      ['dose<=0.5', ['0', '0,5']],
      ['dose="0,5",2.5', ['0,5', '2,5']],
      ['dose=1,2', ['1', '2']],
      ['dose=2,0', ['0', '2']],
    ])('%s', (text, kept) => expect(keptBy(text)).toEqual(kept));

    test('a number that would be taken for a list is refused', () => {
      expect(() => keptBy('dose=0,5')).toThrow('write 0.5');
      expect(() => keptBy('dose!=1,2,5')).toThrow('write 2.5');
    });
  });

  test('columns are judged on the kept rows', () => {
    expect(prepare(columns, where('age', '>=', '18')).out).toEqual({ adult: 'Constant on the rows that are kept.' });
    expect(prepare(columns, where('town', '=', 'Oslo', 'Lima')).kinds).toMatchObject({ town: 'ordinal' });
    expect(prepare(columns, { group: 'town', ...where('town', '!=', 'Oslo') }).grouping!.names).toHaveLength(3);
  });

  test.each<[Partial<Design>, RegExp]>([
    [where('town', '=', 'Bern'), /no value "Bern"/],
    [where('town', '<', 'Oslo'), /no order/],
    [where('age', '=', 'old'), /"old" is not one/],
    [where('age', '>', '1', '2'), /one value/],
    [where('age', '>', '90'), /age is over 90 leaves 0 rows/],
    [{ group: 'town', adjust: ['town'] }, /both the groups and a covariate/],
    [{ cluster: 'Town' }, /Did you mean "town"/],
  ])('%j is refused', (design, message) => expect(() => prepare(columns, design)).toThrow(message));
});
