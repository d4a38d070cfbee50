import { describe, expect, test } from 'vitest';
import type { ColumnChoice } from '../../src/table/types';
import { cycle, draws, fromColumns, times, valuesOf } from './helpers';

function column(values: unknown[], choice: Omit<ColumnChoice, 'name'> = {}, name = 'answer') {
  const { report, notes } = fromColumns({ [name]: values }, [{ name, ...choice }]);
  return { ...report.columns[0], notes, codes: notes.map(({ code }) => code) };
}

const rotations = (levels: string[]) =>
  levels.flatMap((_, k) => [1, -1].map((step) => levels.map((__, at) => levels.at((k + step * at) % levels.length)!)));

describe('a scale has one order, whatever the order of the rows', () => {
  test.each([
    '(1) Drained|(2)|(3)|(4)|(5) Lively',
    '(1)|(2)|(3)|(4)',
    'Strongly disagree|2|3|4|Strongly agree',
    'Not at all|2|3|4|5|6|Very much',
    'Strongly disagree|2|Neutral|4|Strongly agree',
    '2|3|4|Strongly agree',
    'Disagree (1)|Neutral (4)|Somewhat agree (9)|Agree (5)',
    '5. Strongly disagree|4. Disagree|2. Agree|1. Strongly agree',
    '1. Never|2. Sometimes|3. Occasionally|4. Often',
    'No, not at all|Yes, somewhat|Yes, very',
    'No|Yes, somewhat|Yes, very',
    'No, never|Yes, once|Yes, several times',
    'No|Yes, occasionally|Yes, regularly',
    'gar nicht|kaum|mittelmäßig|ziemlich|außerordentlich',
    'Helemaal oneens|Oneens|Neutraal|Eens|Helemaal eens',
    'Mai|Raramente|A volte|Spesso|Sempre',
    'Rarely or none of the time (less than 1 day)|Some or a little of the time (1-2 days)|Most or all of the time (5-7 days)',
    'No, not rude at all|Yes, somewhat rude|Yes, very rude',
    'No, it suits me|Yes, we need another',
    'not|notvery|somewhat|very',
    'StronglyDisagree|Disagree|Agree|StronglyAgree',
    'Not at all likely|Unlikely|Likely|Very likely',
    'Not at all|Not much|Some|A lot',
    'Too little|About right|Too much',
    'Never|Once a year or less|Once a month or less|A few times per month|A few times per week|Every day',
    'Never|Less often|Every few weeks|1-2 days a week|3-5 days a week|About once a day|Several times a day',
    'Less than once a month|Once a month|Every other week|Once a week|Almost every day|Daily',
    'Once|Twice|Three times|More than five times',
    'Within the last week|1-6 months ago|Over a year ago|Never',
    '2 hours a week|1 hour a day|3 hours a day',
    'Less than high school|High school or GED|Some college, no degree|Associate degree|Bachelor’s degree|Graduate degree',
    'Less than high school degree|High school degree|Some college or Associate degree|Bachelor degree|Graduate degree',
    'LT HIGH SCHOOL|HIGH SCHOOL|JUNIOR COLLEGE|BACHELOR|GRADUATE',
    'Primary|Some high school|High school|Some college|College graduate|Master’s|PhD',
    'Kein Abschluss|Hauptschulabschluss|Mittlere Reife|Abitur|Bachelor|Master',
    '$0 - $24,999|$25,000 - $499,999|$500,000 to $1 million|More than $1 million',
    '£20k-£500k|£500k-£1m|£1m+',
    'unter 1.000 €|1.000 bis unter 2.000 €|2.000 € oder mehr',
    '(0,5]|(5,100]|(100,1e+03]|(1e+03,Inf]',
    'Baseline|Week 6|Month 3|Year 1',
    'pre|post|follow-up',
    'Nicht wichtig|Kaum wichtig|Mäßig wichtig|Wichtig|Sehr wichtig',
    'sehr unzufrieden|eher unzufrieden|teils/teils|eher zufrieden|sehr zufrieden',
    'Trifft gar nicht zu|Trifft eher nicht zu|teils teils|Trifft eher zu|Trifft voll und ganz zu',
    'Stimme überhaupt nicht zu|Stimme nicht zu|Weder noch|Stimme zu|Stimme voll zu',
    'nie|einmal im Monat|mehrmals pro Woche|täglich',
    'Nada|Poco|Bastante|Mucho',
    'Not selected|Pop culture',
    'AO01|AO02|AO03|AO10',
  ])('%s', (scale) => {
    const levels = scale.split('|');
    for (const order of rotations(levels))
      expect(column(cycle(order))).toMatchObject({ used: true, kind: 'ordinal', levels, missing: 0 });
  });

  test('a prefix and a number have an order only as answer codes or occasions', () => {
    expect(column(cycle(['A2', 'A1', 'A3']), {}, 'Q1[SQ001]').levels).toEqual(['A1', 'A2', 'A3']);
    expect(column(cycle(['T2', 'T10', 'T1']), {}, 'time').levels).toEqual(['T1', 'T2', 'T10']);
    expect(column(cycle(['A2', 'A1', 'A3']), {}, 'well').kind).toBe('nominal');
  });
});

test.each([
  'Slightly|Very|Now and again',
  'Never|Sometimes|Whenever it rains|Always',
  'Unlikely|Not very likely|Likely',
  '500 mg|1 g|2 kg',
  '2 hours|3 times a week|1 day',
  'No|Yes, by bus|Yes, by train',
  '1 = Disagree|2|3 = Strongly agree|4|5 = Agree',
])('%s is not understood for certain, and so has no order', (labels) => {
  expect(column(cycle(labels.split('|')))).toMatchObject({ kind: 'nominal', codes: ['unordered-categories'] });
});

describe('words at the ends of numbers', () => {
  const { normal } = draws(2);
  const trait = times(400, normal);
  const point = trait.map((value) => Math.max(0, Math.min(4, Math.round(2 + value + 0.5 * normal()))));
  const read = (labels: unknown[]) =>
    fromColumns({ item: point.map((k) => labels[k]), trait }).report.columns[0].levels;

  test('run as the other columns show', () => {
    expect(read(['Strongly disagree', 4, 3, 2, 'Strongly agree'])).toEqual([
      'Strongly disagree',
      '4',
      '3',
      '2',
      'Strongly agree',
    ]);
    expect(read(['Weary', 2, 3, 4, 'Fresh'])).toEqual(['Weary', '2', '3', '4', 'Fresh']);
  });
});

test('feet and inches are a height', () => {
  const { dataset } = fromColumns({ height: cycle([`6'6"`, `5'10"`, `5' 9"`, `6'`, '5 ft 2 in', `6'7" and above`]) });
  expect(valuesOf(dataset.columns[0]).slice(0, 6)).toEqual([78, 70, 69, 72, 62, 79]);
});

test('brackets among other numbers are still a minus', () => {
  expect(column(cycle(['(5)', 3, 12, '(2)'])).levels).toEqual(['-5', '-2', '3', '12']);
});

test('punctuation parts labels, except on a known scale', () => {
  const commas = ['Tea, milk, and jam.', 'Tea, milk and jam.'];
  expect(column(cycle(commas), { order: commas }).levels).toEqual(commas);
  expect(column(cycle(commas)).distinct).toBe(2);
  expect(column([...cycle(['Remote', 'Office']), 'Remote.']).histogram).toEqual([31, 30]);
  expect(column(cycle(['Agree', 'Agree.', 'Strongly-agree', 'Strongly agree', 'Disagree'])).distinct).toBe(3);
});

describe('what is off a scale is missing, with a note', () => {
  const often = ['Never', 'Sometimes', 'Often'];
  const agree = ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree'];
  test.each([
    [often, 'Unfamiliar (N/A)'],
    [often, 'Did not ride'],
    [['Under 25', '25-44', '45 or more'], 'I prefer to keep it private'],
    [agree, 'Pass'],
  ])('%j and %s', (levels, other) => {
    expect(column(cycle([other, ...levels]))).toMatchObject({
      levels,
      missingCodes: [other],
      codes: ['unreadable-cells'],
    });
  });

  test('a few stray cells', () => {
    expect(column([...cycle(often, 200), 'Oftn', 'Oftn', 'see note', 7])).toMatchObject({ levels: often, missing: 4 });
  });

  test('a third answer that several people gave is a category', () => {
    expect(column([...cycle(['Female', 'Male'], 900), ...cycle(['Other'], 8)])).toMatchObject({
      kind: 'nominal',
      missing: 0,
    });
  });
});

describe('missing codes', () => {
  test.each([[[1, 2]], [[1, 2, 3]]])('−1 beside %j', (rest) => {
    expect(column(cycle([-1, ...rest])).missingCodes).toEqual(['-1']);
  });

  test('−1 beside 0 and 1, only where other columns use it as a code', () => {
    const item = cycle([-1, 0, 1, 1, 0]);
    expect(column(item).missing).toBe(0);
    const { report } = fromColumns({ item, a: cycle([-1, 1, 2, 3]), b: cycle([1, 2, -1]) });
    expect(report.columns[0].missingCodes).toEqual(['-1']);
  });

  describe('−1, 0 and 1 where other columns use −1 as a rare code', () => {
    const { integer } = draws(3);
    const coded = (least: number, most: number, every: number) =>
      times(300, (row) => (row % every === 0 ? -1 : integer(least, most)));
    const others = { a: coded(1, 5, 29), b: coded(1, 5, 31) };
    const change = times(300, () => integer(-1, 1));

    test('are a scale if −1 is common, with one note for all such columns', () => {
      const { report, notes } = fromColumns({ change, trend: times(300, () => integer(-1, 1)), ...others });
      expect(report.columns[0]).toMatchObject({ missing: 0, levels: ['-1', '0', '1'] });
      expect(notes.filter(({ code }) => code === 'code-as-answer')).toMatchObject([{ columns: ['change', 'trend'] }]);
    });

    test.each([
      ['it is as rare', { item: coded(0, 1, 23) }],
      ['another column skips the same rows', { item: coded(0, 1, 3), next: coded(0, 1, 3) }],
      ['it is a common code elsewhere', { item: change, c: coded(1, 5, 4) }],
    ])('are yes and no if %s', (_, columns) => {
      expect(fromColumns({ ...columns, ...others }).report.columns[0].missingCodes).toEqual(['-1']);
    });
  });

  test('−9 on a sparse slider, where other columns use it as a code', () => {
    const slider = cycle([-9, 1, 5, 15, 18, 19, 30, 47]);
    const { report } = fromColumns({ slider, a: cycle([-9, 1, 2, 3]), b: cycle([1, 2, -9]) });
    expect(report.columns[0].missingCodes).toEqual(['-9']);
  });

  test('a code behind a unit is found, and is matched by its number', () => {
    const weights = [...times(40, (k) => `${60 + k} kg`), '999 kg', '999 kg'];
    expect(column(weights)).toMatchObject({ missingCodes: ['999 kg'], range: [60, 99] });
    expect(column(weights, { missing: ['999'] })).toMatchObject({ missing: 2, codes: [] });
  });

  test('"98 99" is two codes, and an empty one is none', () => {
    const values = cycle([0, 1, 2, 98, 99]);
    expect(column(values, { missing: ['98 99'] }).levels).toEqual(['0', '1', '2']);
    expect(column(values, { missing: ['99', ''] })).toMatchObject({ levels: ['0', '1', '2', '98'], codes: [] });
  });

  test('one that matches no cell says so, once', () => {
    const columns = { a: cycle([1, 2, 3, 99]), b: cycle([1, 2, 3]) };
    const { notes } = fromColumns(
      columns,
      ['a', 'b'].map((name) => ({ name, missing: ['99', '-7'] })),
    );
    expect(notes).toMatchObject([{ code: 'unmatched-code', message: expect.stringContaining('"-7"') }]);
  });

  test('a top code on the same rows of several columns is pointed out', () => {
    const { integer } = draws(4);
    const item = (skips: boolean) => times(200, (row) => (skips && row % 9 === 0 ? 6 : integer(1, 5)));
    const { notes } = fromColumns({ a: item(true), b: item(false), c: item(true), d: item(false) });
    expect(notes).toMatchObject([{ code: 'shared-top-code', columns: ['a', 'c'] }]);
  });
});
