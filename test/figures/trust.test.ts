import { parseHTML } from 'linkedom';
import { describe, expect, it } from 'vitest';
import { figuresOf } from '../../src/figures';
import { centralityFigures } from '../../src/figures/centrality';
import { factsOf } from '../../src/figures/node-facts';
import { PRINT } from '../../src/figures/palette';
import { FONT_SLACK, textWidth } from '../../src/figures/text';
import { contendersOf } from '../../src/figures/trust/contenders';
import { differencesFigure } from '../../src/figures/trust/differences';
import { trustFigures } from '../../src/figures/trust/figures';
import { intervalsFigure } from '../../src/figures/trust/intervals';
import { verdictOf } from '../../src/core/resampling/verdict';
import { edgeIntervals, formatP } from '../../src/figures/trust/readings';
import { HOSTILE_NAMES, madeUp, withBridges, withCommunities, withOptions, withView } from '../formats/made-up';
import { planted } from './planted';

const { document } = parseHTML('');
const context = { document, palette: PRINT, width: 480 };
const namesOf = (figures) => figures.map(({ name }) => name);

const figuresFor = (analysis) => trustFigures(analysis, context, factsOf(analysis)!);

const names = ['a', 'b', 'c'];
const NOISE = Array.from({ length: 100 }, (_, at) => (at % 10) / 100 - 0.045);
/** a–b is 0.2 and b–c is −0.5; a–c is no edge, though some resamples keep it. */
const group = {
  name: '',
  pairs: Int32Array.of(1, 2, 5),
  weights: Float64Array.of(0.2, 0, -0.5),
  inclusion: Float64Array.of(0.9, 0.1, 1),
  lower: Float64Array.of(0, 0, -0.6),
  upper: Float64Array.of(0.3, 0.1, -0.4),
  edgeSamples: Float32Array.from(NOISE.flatMap((noise) => [0.2 + noise, 0, -0.5 - noise])),
  nodeSamples: { strength: Float32Array.from(NOISE.flatMap((noise) => [0.2, 0.7, 0.5 + 9 * noise])) },
};

describe('intervals', () => {
  it('list the edges by size, and other pairs only on request', () => {
    const listed = (unselected) => edgeIntervals(group, { names }, unselected).map(({ pair }) => pair.join(''));
    expect([listed(false), listed(true)]).toEqual([
      ['bc', 'ab'],
      ['bc', 'ab', 'ac'],
    ]);
  });

  it('run from positive to negative', () => {
    const { edgeAt } = intervalsFigure({ edges: edgeIntervals(group, { names }, true), height: 150 }, context);
    expect([0, 260, 9999].map((x) => edgeAt(x).weight)).toEqual([0.2, 0, -0.5]);
  });

  it('take no more elements for thousands of edges than for two', () => {
    const two = edgeIntervals(group, { names }, false);
    const elements = (edges) => intervalsFigure({ edges, height: 150 }, context).svg.querySelectorAll('*').length;
    expect(elements(Array.from({ length: 5000 }, (_, at) => two[at % 2]))).toBe(elements(two));
  });
});

describe('difference tests', () => {
  it('compare the samples of the right two edges', () => {
    const { all, test } = contendersOf(group, { names }, 'weight');
    const { lower, upper, differs } = test(all[1], all[0]);
    expect([lower, upper, differs]).toEqual([expect.closeTo(0.61), expect.closeTo(0.79), true]);
  });

  it('fill the squares of the nodes that differ', () => {
    const contenders = contendersOf(group, { names }, 'strength');
    expect(contenders.all.map(({ label, value }) => `${label} ${contenders.format(value)}`)).toEqual([
      'b 0.700',
      'c 0.500',
      'a 0.200',
    ]);
    const { svg, pairAt } = differencesFigure(contenders, context);
    const squares = [...svg.querySelectorAll('.differs, .alike')];
    expect(squares.map((square) => square.getAttribute('class'))).toEqual(['alike', 'differs', 'alike']);
    const bottom = Number(svg.getAttribute('height')) - 10;
    expect([pairAt(10, bottom)!.map(({ label }) => label), pairAt(300, bottom)]).toEqual([['b', 'a'], undefined]);
  });
});

it('reads CS coefficients, and never shows a p of zero', () => {
  expect([0.21, 0.25, 0.44, 0.5, null].map((coefficient) => verdictOf(coefficient, 200))).toEqual([
    'too unstable',
    'usable',
    'usable',
    'good',
    'does not vary',
  ]);
  expect([formatP(1 / 10_001), formatP(0.05)]).toEqual(['0.0001', '0.050']);
});

describe('the exports', () => {
  it('have each figure of each group, with names as text and no broken number', () => {
    const analysis = madeUp({ names: HOSTILE_NAMES, groups: ['<x>', 'y'], resampled: true });
    const figures = figuresFor(analysis);
    const bootstrap = (at) =>
      ['intervals', 'edge-differences', 'strength-differences', 'influence-differences'].map((name) => `${name}-${at}`);
    expect(namesOf(figures)).toEqual([...bootstrap(1), ...bootstrap(2), 'stability-1', 'stability-2', 'comparison']);
    expect(namesOf(figuresOf(analysis, document))).toEqual(expect.arrayContaining(namesOf(figures)));
    for (const { svg } of figures)
      expect([/NaN|undefined/.test(svg.outerHTML), svg.querySelector('b, x')]).toEqual([false, null]);
    expect(figures[0].svg.textContent).toContain('not tests against zero');
  });

  it('test the bridges, unless the communities have changed since', () => {
    const analysis = withBridges(madeUp({ resampled: true }), [...'xyxyy']);
    const bridgesOf = (one) => namesOf(figuresFor(one)).filter((name) => name.startsWith('bridge'));
    expect(bridgesOf(analysis)).toEqual(['bridge-strength-differences', 'bridge-influence-differences']);
    expect(bridgesOf(withCommunities(analysis, [...'xyyyy']))).toEqual([]);
  });

  it('draw an edge with no sign in neither sign’s colour', () => {
    const [{ svg }] = figuresFor(madeUp({ nominal: ['a'], resampled: true }));
    for (const row of svg.querySelectorAll('.pair')) {
      const colour = row.querySelector('circle')!.getAttribute('stroke');
      expect(colour === PRINT.unsigned).toBe(row.textContent!.startsWith('a –'));
    }
  });

  it('leave out stale results', () => {
    expect(figuresFor(withOptions(madeUp({ resampled: true }), { gamma: 0.5 }))).toEqual([]);
  });

  it('name the strongest edges of a large network, and plot them all', () => {
    const wide = madeUp({ names: Array.from({ length: 40 }, (_, at) => `v${at}`), resampled: true });
    const [labelled, whole, differences] = figuresFor(wide);
    expect([labelled.svg.querySelectorAll('.pair').length, whole.name]).toEqual([150, 'all-intervals']);
    expect(differences.svg.textContent).toMatch(/The largest \d+ of \d+ edges/);
  });
});

describe('the centrality plot', () => {
  const analysis = withBridges(madeUp({ resampled: true }), [...'xyxyy']);
  const plotOf = (one) => centralityFigures(one, { ...context, width: 668 }, factsOf(one)!)[0].svg;
  const marksOf = (one) => [...plotOf(one).querySelectorAll('[data-variable="a"] path')];

  it('has both bridges, and hollow marks for a measure that is too unstable', () => {
    const hollow = (one) => marksOf(one).map((mark) => mark.getAttribute('class') === 'unstable');
    // Closeness has no coefficient, and the bridges have usable ones.
    expect(hollow(analysis)).toEqual([true, true, false, true, false, false]);
    expect(hollow(withView(analysis, { point: 3 }))).not.toContain(true);
    expect(hollow(withBridges(analysis, [...'xyxyy'], 20))).not.toContain(true);
  });

  it('is split where its columns would be too narrow', () => {
    const namesAt = (width) => namesOf(centralityFigures(analysis, { ...context, width }, factsOf(analysis)!));
    expect([namesAt(668), namesAt(480), namesAt(309)]).toEqual([
      ['centrality'],
      ['centrality', 'bridge-centrality'],
      ['centrality', 'route-centrality', 'bridge-centrality'],
    ]);
  });

  it.each([309, 480, 668])('has two numbers or more on each axis, and none that touch, at a width of %i', (width) => {
    for (const size of [8, 14, 20, 40, 70]) {
      const network = planted({ size, edges: 1.5 * size, blocks: 2, name: (node) => `a rather long name ${node}` });
      for (const { svg } of centralityFigures(network, { ...context, width }, factsOf(network)!)) {
        for (const axis of new Set([...svg.querySelectorAll('.tick')].map((tick) => tick.parentElement!))) {
          const ends = [...axis.querySelectorAll('.tick')].flatMap((tick) => {
            const at = parseFloat(tick.getAttribute('transform')!.slice('translate('.length));
            const half = (FONT_SLACK * textWidth(tick.textContent!, 10)) / 2;
            return [at - half, at + half];
          });
          expect(ends.length).toBeGreaterThanOrEqual(4);
          expect(ends).toEqual(ends.toSorted((a, b) => a - b));
        }
      }
    }
  });

  it('gives z-scores on request', () => {
    const strengths = [...plotOf(withView(analysis, { standardise: true })).querySelectorAll('[data-variable]')].map(
      (row) => Number(row.querySelector('path title')!.textContent!.split(': ')[1].replace('−', '-')),
    );
    expect(strengths.reduce((sum, z) => sum + z)).toBeCloseTo(0, 1);
    expect(strengths.reduce((sum, z) => sum + z * z, 0)).toBeCloseTo(4, 1);
  });
});
