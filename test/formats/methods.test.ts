import { expect, test } from 'vitest';
import type { Analysis } from '../../src/core/analysis';
import { OPTIONS, PRESETS } from '../../src/core/options';
import { methodsOf, methodsText } from '../../src/formats/methods';
import { resultOf } from '../../src/formats/result';
import { madeUp, withBridges, withCommunities, withEstimate, withOptions, withSettings, withView } from './made-up';

const plain = madeUp();
const continuous = withEstimate(plain, {
  variables: plain.estimate.variables.map(({ name }) => ({ name, kind: 'continuous' })),
});

const note = (code: string, ...columns: string[]) => ({ code, message: '', columns });
const clustered = (analysis: Analysis) => withEstimate(analysis, { clusters: { column: 'pupil', count: 37 } });
const resampled = madeUp({ resampled: true });
const grouped = madeUp({ groups: ['ward', 'home'], resampled: true });
const bridged = withBridges(resampled, ['mood', 'mood', 'worry', 'worry', 'worry']);
const paired = {
  ...grouped,
  resampling: { comparison: { ...grouped.resampling.comparison!, permuted: 'within-clusters' as const } },
};
const unused = (name: string, reason: string) => ({ ...plain.table.columns[0], name, reason });
const withUnused = (...columns: Analysis['table']['columns']) => ({
  ...plain,
  table: { ...plain.table, columns: [...plain.table.columns, ...columns] },
});

/** Each case lists the numbers, names and sources that the text must hold, and those that it must not. */
test.each<[string, Analysis, (string | RegExp)[], (string | RegExp)[]]>([
  [
    'the sample',
    plain,
    ['100 rows', '5 variables', '3 continuous', '2 ordinal'],
    [/bootstrap/, /cluster/, /covariate/],
  ],
  ['a short path with a failure', plain, [/\b5\b.* 0\.8 .* 0\.05\b.*\b4\b/, /\b1 fit\b/], []],
  ['continuous data', continuous, ['Spearman'], ['polychoric', 'polyserial']],
  [
    'tied columns',
    withEstimate(plain, { ...continuous.estimate, notes: [note('tied', 'a', 'e')] }),
    ['(a and e)', 'polychoric'],
    [],
  ],
  ['the qgraph preset', withOptions(plain, PRESETS.qgraph), ['Olsson et al., 1982', 'γ = 0.5'], ['refit']],
  ['MCP', withOptions(plain, { penalty: 'mcp' }), ['Zhang, 2010', 'concavity 3'], ['Fan & Li']],
  ['a fixed penalty', withOptions(plain, { lambda: 0.2, penalty: 'l1' }), ['λ = 0.2'], ['eBIC']],
  ['a chosen point', withView(plain, { point: 3 }), [/λ = 0\.2\b.*λ = 0\.1\b/, /\b10 edges/], []],
  ['missing values', withEstimate(plain, { missingCells: 25 }), [' 5% ', 'pairwise'], []],
  [
    'a bounded repair',
    withEstimate(plain, { groups: [{ ...plain.estimate.groups[0], repair: 0.04321 }] }),
    ['0.0432', 'quarter'],
    ['0.0001'],
  ],
  [
    'a floor',
    withOptions(withEstimate(plain, { groups: [{ ...plain.estimate.groups[0], repair: 0.2 }] }), { repair: 'floor' }),
    ['0.0001'],
    ['quarter'],
  ],
  [
    'variables that could have no edge',
    withEstimate(plain, { notes: [note('constant-variable', 'a', 'e')] }),
    [/a and e[^.]*no edge/],
    [],
  ],
  ['the level threshold', withOptions(plain, { levelThreshold: 7 }), [/\b7 distinct/], []],
  [
    'the guard against false edges',
    withEstimate(plain, { guard: { falseDiscoveryRate: 0.07, pairs: 9 } }),
    ['0.07', '9 pairs', 'Abramovich et al., 2006'],
    ['0.1.0'],
  ],
  [
    'listwise deletion',
    withOptions(withEstimate(plain, { rows: 83, notes: [note('dropped-rows')] }), { missing: 'listwise' }),
    ['83 rows', /\b17 .*100 rows/, 'listwise'],
    ['pairwise'],
  ],
  ['z-scores', withView(plain, { standardise: true }), ['z-scores'], []],
  ['a matrix', withSettings(plain, { matrixRows: [100] }), ['matrix', '100 rows'], ['polychoric', 'distinct']],
  [
    'prior knowledge',
    withSettings(plain, { edgeWeights: [{ source: 'a', target: 'b', weight: 'forbid' }] }),
    [/prior.* 1 edge/],
    [],
  ],
  [
    'the columns left out, and why',
    withUnused(
      unused('sum', 'The total of "q. A" and "b". Include it to keep it.'),
      unused('mine', 'Left out by you.'),
    ),
    ['3 columns', 'id (an identifier)', 'sum (the total of "q. A" and "b")', 'mine ('],
    ['Include it', 'by you'],
  ],
  [
    'hundreds of them',
    withUnused(...Array.from({ length: 300 }, (_, at) => unused(`g${at}`, `A copy of "h${at}".`))),
    ['301 columns', '289 more'],
    ['g200'],
  ],
  [
    'covariates, which are not left out',
    {
      ...withUnused(unused('age', 'A covariate.')),
      estimate: { ...plain.estimate, covariates: [{ name: 'age', kind: 'continuous' }] },
    },
    [/adjusted for age/, '1 column'],
    ['age ('],
  ],
  [
    'row conditions',
    {
      ...withSettings(plain, { where: [{ column: 'age', relation: '>=', values: ['18'] }] }),
      table: { ...plain.table, rows: 140 },
    },
    [/age.* 18/, /\b40 .*140 rows/],
    [],
  ],
  [
    'pooled clusters',
    clustered(resampled),
    ['37 clusters', 'pupil', 'design effect', /bootstrap[^.]*clusters/, /75%[^.]*clusters/],
    [/bootstrap[^.]*rows/, /75%[^.]*rows/],
  ],
  [
    'the level within clusters',
    clustered(withOptions(plain, { level: 'within' })),
    ['within clusters'],
    ['design effect', 'polychoric'],
  ],
  [
    'the level between clusters',
    clustered(withOptions(plain, { level: 'between' })),
    ['between clusters'],
    ['design effect'],
  ],
  [
    'a nominal variable',
    madeUp({ nominal: ['c'] }),
    ['1 unordered', '(c)', 'canonical', /influence.{0,80}no sign/],
    [],
  ],
  ['assigned communities', bridged, ['mood (a and b)', 'worry (c, d and e)', 'Jones et al., 2021'], ['Louvain']],
  [
    'detected communities',
    withView(bridged, { communities: [{ name: 'a', community: 'x' }] }),
    ['Blondel et al., 2008', '1 node'],
    [],
  ],
  [
    'CS coefficients',
    bridged,
    ['0.05 for strength', '0.36 for bridge strength', '0.52 for bridge expected'],
    ['for closeness'],
  ],
  ['other communities than were resampled', withCommunities(bridged, [...'xyyyy']), ['0.05 for strength'], ['0.36']],
  ['a handful of subsamples', resampled, ['20 subsamples'], ['0.05 for']],
  [
    'groups',
    grouped,
    ['arm', 'ward (100 rows)', 'home (200 rows)', 'Danaher', '20 resamples', 'seed 7', 'p = 0.04', 'p = 0.6'],
    [/\bpaired/],
  ],
  ['a paired test', paired, [/\bpaired/], []],
  [
    'too few permutations',
    { ...grouped, resampling: { comparison: { ...grouped.resampling.comparison!, done: 10 } } },
    [/Holm.* 19\b/],
    [],
  ],
  ['a bootstrap of another point', withView(resampled, { point: 3, unstable: 'hide' }), ['20 resamples'], ['80%']],
  ['the bootstrap of this point', withView(resampled, { unstable: 'hide', minWeight: 0.15 }), ['80%', '0.15'], []],
  ['stale resampling', withOptions(resampled, { gamma: 1 }), ['γ = 1'], ['bootstrap', 'Epskamp']],
])('the methods give %s', (_, analysis, said, unsaid) => {
  const text = methodsOf(analysis).paragraphs.join(' ');
  for (const fact of said) expect(text).toMatch(fact);
  for (const fact of unsaid) expect(text).not.toMatch(fact);
  expect(text).not.toMatch(/undefined|NaN|null/);
});

test('the account of resampling names eBIC just when another point is reported', () => {
  const accountOf = (point: number | null) => methodsOf(withView(resampled, { point })).paragraphs.at(-1)!;
  expect([null, 2, 3].map((point) => accountOf(point).includes('eBIC'))).toEqual([false, false, true]);
});

test.each(['penalty', 'score', 'correlation'] as const)('each choice of %s has a text of its own', (name) => {
  const { choices } = OPTIONS[name];
  expect(new Set(choices.map((choice) => methodsText(withOptions(plain, { [name]: choice })))).size).toBe(
    choices.length,
  );
});

test('the methods give the density and the mean size of the edges', () => {
  const { edges } = resultOf(plain);
  const mean = edges.reduce((sum, { weight }) => sum + Math.abs(weight), 0) / edges.length;
  expect(methodsText(plain)).toMatch(new RegExp(`density[^.]* ${10 * edges.length}%[^.]* ${mean.toFixed(3)}`));
});

test.each([plain, bridged, grouped, madeUp({ nominal: ['c'] })])(
  'every citation has its reference, and no other is listed (%#)',
  (analysis) => {
    const { paragraphs, references } = methodsOf(analysis);
    const cited = [...paragraphs.join(' ').matchAll(/[(;] ?((?:van )?\p{Lu}\p{L}+)[^(),;]*, (\d{4})/gu)];
    const listed = references.map((entry) => /^([^,]+),.*?\((\d{4})\)/.exec(entry)!);
    const keysOf = (matches: RegExpExecArray[]) => new Set(matches.map(([, author, year]) => `${author} ${year}`));
    expect(cited.length).toBeGreaterThan(5);
    expect(keysOf(listed)).toEqual(keysOf(cited));
  },
);
