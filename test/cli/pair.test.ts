import { expect, test } from 'vitest';
import { weightOf, workspace } from './cli';

test('gives Olsson’s estimate with its thresholds and standard errors', () => {
  const { succeed, write } = workspace();
  write('table.csv', `a,b\n${'0,0\n'.repeat(40)}${'0,1\n'.repeat(10)}${'1,0\n'.repeat(20)}${'1,1\n'.repeat(30)}`);
  const { table, fullML } = JSON.parse(succeed('pair', 'table.csv', 'a', 'b', '--json'));
  expect(table.counts).toEqual([
    [40, 10],
    [20, 30],
  ]);
  expect(fullML).toMatchObject({ rho: expect.closeTo(0.6071, 3), standardError: expect.closeTo(0.1152, 3) });
  expect(succeed('pair', 'table.csv', 'a', 'b')).toMatch(/0\.6071 \(standard error 0\.1152\).*b +0 \| 1 +0\.2533/s);
});

test('agrees with the network, in each group', () => {
  const { succeed, estimate } = workspace();
  const { groups } = estimate('survey.csv', '--group', 'cohort', '--matrices');
  const pair = JSON.parse(succeed('pair', 'survey.csv', 'overload', 'work_hours', '--group', 'cohort', '--json'));
  expect(pair.groups).toMatchObject(
    groups!.map((group) => ({
      group: group.name,
      correlation: expect.closeTo(group.correlation![0][1], 9),
      partialCorrelation: weightOf(group, 'overload', 'work_hours'),
    })),
  );
});

test('uses a column that would be left out', () => {
  const { succeed, write } = workspace();
  write('copy.csv', ['a,b', ...Array.from({ length: 60 }, (_, row) => `${(row * 7) % 3},${(row * 7) % 3}`)].join('\n'));
  expect(JSON.parse(succeed('pair', 'copy.csv', 'a', 'b', '--json')).correlation).toBeGreaterThan(0.9);
});

test('says why a column cannot be a variable', () => {
  expect(workspace().run('pair', 'survey.csv', 'id', 'stress')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"id" cannot be a variable\. \w+/),
  });
});

test('shows which categories drive an edge, and finds a variable by its column or its own name', () => {
  const { succeed, write } = workspace();
  const rows = Array.from({ length: 150 }, (_, row) => {
    const species = ['finch', 'owl', 'wren'][row % 3];
    return [
      species,
      (Math.sin(row) + (species === 'owl' ? 3 : 0)).toFixed(3),
      species === 'wren' && row % 2 ? 'hedge' : ['wood', 'field'][row % 2],
    ];
  });
  write('birds.csv', ['species,mass,habitat', ...rows].join('\n'));
  expect(succeed('pair', 'birds.csv', 'mass', 'species')).toMatch(/has no sign.*Position\n\s*owl +50 +1\.\d+/s);
  const { table } = JSON.parse(succeed('pair', 'birds.csv', 'species', 'habitat', '--json'));
  expect(table.residuals[table.rowLevels.indexOf('wren')][table.columnLevels.indexOf('hedge')]).toBeGreaterThan(5);
  for (const name of ['species', 'species: owl']) {
    expect(succeed('pair', 'birds.csv', name, 'mass', '--indicator', 'species=owl')).toContain(
      'species: owl (ordinal) and mass',
    );
  }
});
