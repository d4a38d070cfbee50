import { describe, expect, test } from 'vitest';
import { draws, fromColumns, leftOut, times, valuesOf } from './helpers';

const ROWS = 200;
const { integer, normal, uniform } = draws(6);
const derive = <T>(make: (row: number) => T) => times(ROWS, make);
const item = () => derive(() => integer(1, 5));
const ticks = () => derive(() => Number(uniform() < 0.4));
const namesOf = (columns: Record<string, unknown[]>) => fromColumns(columns).dataset.columns.map(({ name }) => name);

test.each<[string, string[], string[]]>([
  [
    'Qualtrics',
    ['Progress', 'Duration (in seconds)', 'Q1_DO_1', 'FL_5_DO_Block1', 'mood_DO', 'Q9_Browser'],
    ['Q1_1', 'What do you do'],
  ],
  ['LimeSurvey', ['lastpage', 'interviewtime', 'groupTime1', 'Q1Time'], ['Q1', 'bedtime']],
  ['LimeSurvey with texts', ['lastpage. Last page', 'seed. Seed'], ['Q1. How are you?', 'Q2. And now?']],
  [
    'LimeSurvey in French',
    ['Date de soumission', 'Dernière page', 'Tête de série', 'Temps total', 'Durée pour la question: F1'],
    ['F1', 'Durée du trajet'],
  ],
  ['SoSci', ['QUESTNNR', 'LANGUAGE', 'TIME001'], ['A101', 'A102']],
])('%s', (_, own, answers) => {
  expect(namesOf(Object.fromEntries([...answers, ...own].map((name) => [name, item()])))).toEqual(answers);
});

test("REDCap's status is known by its name and its values", () => {
  const columns = {
    a: item(),
    phq_complete: derive(() => integer(0, 2)),
    tasks_complete: item(),
    course_complete: ticks(),
  };
  expect(namesOf(columns)).toEqual(['a', 'tasks_complete', 'course_complete']);
});

describe('tick boxes', () => {
  const [bus, tram] = times(2, ticks);

  test('a value or a blank is yes or no, and missing for whoever left before it', () => {
    const stays = (row: number) => row % 10 !== 0;
    const later = () => derive((row) => (stays(row) ? normal() : null));
    const box = (ticked: number[], value: unknown) => derive((row) => (ticked[row] && stays(row) ? value : null));
    const { dataset, notes } = fromColumns({
      age: item(),
      q1: box(bus, 'Bus'),
      q2: box(tram, 2),
      a: later(),
      b: later(),
      c: later(),
    });
    expect(valuesOf(dataset.columns[1])).toEqual(derive((row) => (stays(row) ? bus[row] + 1 : null)));
    expect(notes).toMatchObject([{ code: 'tick-boxes', columns: ['q1', 'q2'] }]);
  });

  test('"none of these" follows from the other boxes', () => {
    const none = derive((row) => Number(!bus[row] && !tram[row]));
    expect(leftOut(fromColumns({ bus, tram, none }))).toEqual({
      none: expect.stringContaining('none of "bus" and "tram"'),
    });
  });

  test('a constant with gaps is none', () => {
    const [unit, lab] = ['mg', 'Central'].map((value) => bus.map((one) => (one ? value : null)));
    expect(namesOf({ unit, lab, a: item(), smoker: tram.map((one) => (one ? 'x' : null)) })).toEqual(['a', 'smoker']);
  });

  test("REDCap's zeros are missing on a form that was never opened, but not on one left incomplete", () => {
    const opened = (row: number) => row % 4 !== 0;
    const { dataset, notes } = fromColumns({
      record_id: derive((row) => row + 1),
      pain: derive((row) => (opened(row) ? normal() : null)),
      ride___1: derive((row) => (opened(row) ? bus[row] : 0)),
      ride___2: derive((row) => (opened(row) ? tram[row] : 0)),
      travel_complete: derive((row) => (row % 4 < 2 ? 0 : 2)),
    });
    expect(valuesOf(dataset.columns[1])).toEqual(derive((row) => (opened(row) ? bus[row] : null)));
    expect(notes).toMatchObject([{ code: 'tick-boxes', columns: ['ride___1', 'ride___2'] }]);
  });
});

test.each([
  ['Rank', 'order of "score"'],
  ['X', 'Row numbers'],
])('%s never displaces the measure that it orders', (name, reason) => {
  const score = derive(() => Math.round(100 + 15 * normal()));
  const order = derive((row) => row).sort((a, b) => score[b] - score[a]);
  const columns = { [name]: derive((row) => order.indexOf(row) + 1), score, a: item() };
  expect(leftOut(fromColumns(columns))).toEqual({ [name]: expect.stringContaining(reason) });
});

test('overruling a decision keeps its warning', () => {
  const a = item();
  const { notes } = fromColumns(
    { id: derive((row) => row), a, again: a },
    ['id', 'again'].map((name) => ({ name, use: true })),
  );
  expect(notes.map(({ message }) => message)).toEqual([
    expect.stringContaining('Row numbers'),
    expect.stringContaining('A copy of "a"'),
  ]);
});

test('a sampling weight is no variable, and a body weight is', () => {
  const weight = derive((row) => 1 + (row % 2 ? 1 : -1) * (((row >> 1) % 40) / 50));
  expect(namesOf({ weight, body_weight: derive(() => 70 + 9 * normal()) })).toEqual(['body_weight']);
});
