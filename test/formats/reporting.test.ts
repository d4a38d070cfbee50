import { DOMParser, parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../src/cli/summary';
import type { Analysis } from '../../src/core/analysis';
import { parseAnalysis, serializeAnalysis } from '../../src/formats/analysis-file';
import { csvOf } from '../../src/formats/csv';
import { graphmlOf } from '../../src/formats/graphml';
import { methodsText } from '../../src/formats/methods';
import { overviewOf } from '../../src/formats/overview';
import { reportOf } from '../../src/formats/report/report';
import { resultOf } from '../../src/formats/result';
import { allTables } from '../../src/formats/tables';
import { madeUp, withBridges, withCommunities, withEstimate, withOptions, withView } from './made-up';

function tableOf(analysis: Analysis, name: string) {
  const text = allTables(analysis, resultOf(analysis))
    .find((table) => table.name === name)!
    .content();
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

/** The report's tables by their headings: each one's caption, and its rows with the header first. */
function reportTables(analysis: Analysis) {
  const { document } = parseHTML(reportOf(analysis, resultOf(analysis)));
  return Object.fromEntries(
    Array.from(document.querySelectorAll('.table'), (table) => [
      table.getAttribute('aria-label'),
      {
        caption: table.previousElementSibling!.textContent,
        rows: Array.from(table.querySelectorAll('tr'), (row) => Array.from(row.children, (cell) => cell.textContent)),
      },
    ]),
  );
}

const graphOf = (analysis: Analysis) =>
  new DOMParser().parseFromString(graphmlOf(analysis, resultOf(analysis)), 'text/xml');

describe('an edge at a nominal variable', () => {
  const analysis = withView(madeUp({ nominal: ['a'], resampled: true }), {
    network: 'correlation',
    correlationThreshold: 0,
  });
  const result = resultOf(analysis, { matrices: true, links: ['b'] });

  test('is marked in every list of pairs, and no other is', () => {
    for (const pairs of [
      result.edges,
      result.correlationEdges!,
      result.bootstrap!.groups[0].edges,
      result.links![0].direct,
    ])
      expect(pairs.map(({ signed }) => signed)).toEqual(
        pairs.map(({ source, target }) => ([source, target].includes('a') ? false : undefined)),
      );
    for (const name of ['edges', 'correlation-edges', 'bootstrap'])
      for (const { source, signed } of tableOf(analysis, name)) expect(signed).toBe(source === 'a' ? 'FALSE' : 'TRUE');
    const graph = graphOf(analysis);
    const key = graph.querySelector('key[attr\\.name="signed"][attr\\.type="boolean"]')!.getAttribute('id');
    expect(graph.querySelector(`edge[source="a"] data[key="${key}"]`)!.textContent).toBe('false');
    expect(reportTables(analysis).Edges.rows.find(([source]) => source === 'a')![2]).toMatch(/^\|.*\|$/);
  });

  test('is left out of expected influence', () => {
    const own = result.edges.filter(({ source, target, signed }) => [source, target].includes('b') && signed !== false);
    expect(result.variables[1].expectedInfluence).toBeCloseTo(
      own.reduce((sum, { weight }) => sum + weight, 0),
      12,
    );
    expect(result.variables[0]).toMatchObject({
      expectedInfluence: 0,
      bridgeExpectedInfluence: 0,
      levels: ['Ash', 'Elm', 'Oak'],
    });
    expect(reportTables(analysis).Centrality.caption).toContain('no sign');
    expect(tableOf(analysis, 'nodes')[0].levels).not.toContain('<');
  });

  test('has no entry of the precision matrix', () => {
    const isEdge = (name: string) => result.edges.some(({ source, target }) => source === 'a' && target === name);
    expect(result.precision![0]).toEqual(result.variables.map(({ name }) => (name === 'a' || isEdge(name) ? null : 0)));
    expect(result.precision![1][1]).toBeGreaterThan(1);
  });
});

test('a pair with no estimate has a null correlation, and an empty cell', () => {
  const analysis = madeUp();
  analysis.estimate.groups[0].correlation[4] = analysis.estimate.groups[0].correlation[20] = NaN;
  expect(resultOf(analysis, { matrices: true }).correlation![0][4]).toBeNull();
  expect(tableOf(analysis, 'correlation')[0].e).toBe('');
});

test('covariates, clusters, the level and row conditions reach the result, the summary and the report', () => {
  const base = withEstimate(madeUp(), {
    covariates: [{ name: 'age', kind: 'continuous' }],
    clusters: { column: 'pupil', count: 37 },
  });
  const where = [{ column: 'wave', relation: '=' as const, values: ['1', '2'] }];
  const analysis = {
    ...base,
    settings: { ...base.settings, where, options: { ...base.settings.options, level: 'within' as const } },
  };
  const result = resultOf(analysis);
  expect(result).toMatchObject({
    covariates: [{ name: 'age' }],
    clusters: { column: 'pupil', count: 37, level: 'within' },
    where,
  });
  const lead = parseHTML(reportOf(analysis, result)).document.querySelector('#chapter-network p')!.textContent;
  for (const text of [summaryOf(result, 0).join(' '), lead])
    for (const fact of [/for age/, /37 clusters by pupil/, /within/, /wave is 1 or 2/]) expect(text).toMatch(fact);
});

test('pooled clusters are said to be allowed for only under the score that does so', () => {
  const pooled = withEstimate(madeUp(), { clusters: { column: 'pupil', count: 37 } });
  for (const score of ['calibrated', 'refit', 'penalized'] as const) {
    const analysis = withOptions(pooled, { score });
    const texts = [overviewOf(resultOf(analysis)).join(' '), methodsText(analysis)];
    expect(texts.map((text) => /independent/.test(text))).toEqual(texts.map(() => score !== 'calibrated'));
  }
});

describe('bridges', () => {
  const analysis = withBridges(madeUp({ resampled: true }), [...'xxyyy']);
  const measuresOf = (one: Analysis) => {
    const { stability, differences } = resultOf(one, { differences: [['a', 'b']] });
    return [Object.keys(stability!.groups[0].curves).length, differences!.length];
  };

  test('are reported only while the same nodes lie together', () => {
    expect([[...'xxyyy'], [...'qqppp'], [...'xyyyy']].map((all) => measuresOf(withCommunities(analysis, all)))).toEqual(
      [
        [6, 6],
        [6, 6],
        [4, 4],
      ],
    );
  });

  test('are saved with their communities', () => {
    expect(parseAnalysis(serializeAnalysis(analysis)).resampling).toEqual(analysis.resampling);
  });
});

test('a handful of subsamples gives no CS verdict', () => {
  const verdicts = (subsamples: number) => {
    const analysis = withBridges(madeUp({ resampled: true }), [...'xxyyy'], subsamples);
    return [reportTables(analysis).Stability.rows.at(-1)!.slice(1), tableOf(analysis, 'stability').at(-1)!.reading];
  };
  expect([verdicts(20), verdicts(200)]).toEqual([
    [['too few subsamples', '–'], 'too few subsamples'],
    [['good', '0.52'], 'good'],
  ]);
});

describe('with groups', () => {
  const analysis = madeUp({ groups: ['x', 'y'], resampled: true });

  test('the report has each group’s own intervals', () => {
    const [strongest] = resultOf(analysis).groups![1].edges.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
    expect(reportTables(analysis)['Edges in arm = y'].rows[1][3]).toBe(
      `${strongest.lower!.toFixed(3)} to ${strongest.upper!.toFixed(3)}`.replaceAll('-', '−'),
    );
  });

  test('the global tests have a table', () => {
    expect(tableOf(analysis, 'comparison-tests')).toMatchObject([
      { test: 'structure', statistic: '0.3', p: '0.04', first: 'x', second: 'y', permutations: '20' },
      { test: 'globalStrength', p: '0.6', firstValue: '1.2', secondValue: '1.1' },
    ]);
  });

  test('too few permutations for Holm’s adjustment are named in the summary, the report and the figure', () => {
    const short = { ...analysis, resampling: { comparison: { ...analysis.resampling.comparison!, done: 18 } } };
    const places = (one: Analysis) =>
      [
        summaryOf(resultOf(one), 0).join(' '),
        reportTables(one)['arm = x against arm = y, edge by edge'].caption,
        Array.from(parseHTML(reportOf(one, resultOf(one))).document.querySelectorAll('figure')).at(-1)!.textContent,
      ].map((text) => /No edge can pass/.test(text!));
    expect([places(short), places(analysis)]).toEqual([
      [true, true, true],
      [false, false, false],
    ]);
  });

  test('descriptives stand side by side, with shares of the observed values', () => {
    const counts = (...all: number[]) => ['low', 'mid', 'high'].map((level, at) => ({ level, count: all[at] }));
    const described = withEstimate(analysis, {
      descriptives: [
        { name: 'a', group: 'x', observed: 100, missing: 0, mean: 51.234, sd: 10.06 },
        { name: 'a', group: 'y', observed: 150, missing: 50, mean: 48, sd: 9 },
        { name: 'b', group: 'x', observed: 80, missing: 20, counts: counts(40, 40, 0) },
        { name: 'b', group: 'y', observed: 200, missing: 0, counts: counts(20, 30, 150) },
      ],
    });
    expect(
      reportTables(described)
        .Descriptives.rows.slice(1, 4)
        .map((row) => row.slice(2)),
    ).toEqual([
      ['51.2 (10.1)', '0', '48.0 (9.0)', '50 (25.0%)'],
      ['', '20 (20.0%)', '', '0'],
      ['40 (50.0%)', '', '20 (10.0%)', ''],
    ]);
    expect(
      tableOf(described, 'descriptives')
        .filter(({ group }) => group === 'x')
        .slice(0, 3),
    ).toMatchObject([
      { name: 'a', level: '', count: '100', mean: '51.234', missingShare: '0' },
      { name: 'b', level: '', count: '80', mean: '', missingShare: '0.2' },
      { name: 'b', level: 'low', count: '40', share: '0.5' },
    ]);
  });
});

test('a CSV gets a byte-order mark only for text outside ASCII', () => {
  expect([csvOf([['size', 1]]), csvOf([['Größe', 1]])]).toEqual(['size,1\n', '\ufeffGröße,1\n']);
});

test('GraphML ids are distinct name tokens, and a name that is one keeps itself', () => {
  const names = ['a b', 'a_b', 'a/b', 'Größe', 'µg (l)', '2nd.x-y'];
  const graph = graphOf(madeUp({ names }));
  const nodes = Array.from(graph.querySelectorAll('node'));
  const ids = nodes.map((node) => node.getAttribute('id'));
  expect(ids).toEqual(['a_b_2', 'a_b', 'a_b_3', 'Größe', '_g_l_', '2nd.x-y']);
  expect(nodes.map((node) => node.firstElementChild!.textContent)).toEqual(names);
  for (const edge of graph.querySelectorAll('edge'))
    expect(ids).toEqual(expect.arrayContaining([edge.getAttribute('source'), edge.getAttribute('target')]));
});
