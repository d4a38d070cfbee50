import { parseHTML } from 'linkedom';
import { describe, expect, it } from 'vitest';
import type { Analysis } from '../../src/core/analysis';
import { MEASURES } from '../../src/core/view-choices';
import { figuresOf } from '../../src/figures';
import { heatMap, heatMapData } from '../../src/figures/heat-map';
import { factsOf } from '../../src/figures/node-facts';
import { PRINT } from '../../src/figures/palette';
import { pathFigure } from '../../src/figures/path';
import { kindUnder, thresholdFigure } from '../../src/figures/threshold';
import { HOSTILE_NAMES, madeUp, withView } from '../formats/made-up';
import { planted } from './planted';

const { document } = parseHTML('<html></html>');
const context = { document, palette: PRINT, width: 400 };
const namesOf = (analysis: Analysis) => figuresOf(analysis, document).map(({ name }) => name);
const networkOf = (analysis: Analysis) => figuresOf(analysis, document)[0].svg;
const attributes = (svg: Element, selector: string, name: string) =>
  [...svg.querySelectorAll(selector)].map((element) => element.getAttribute(name));

describe('the exported figures', () => {
  it('are those that apply', () => {
    expect(namesOf(madeUp())).toEqual(['network', 'path', 'correlation-matrix', 'partial-matrix', 'centrality']);
    expect(namesOf(madeUp({ groups: ['x', 'y'] }))).toEqual(expect.arrayContaining(['difference', 'partial-matrix-2']));
    expect(namesOf(withView(madeUp(), { network: 'correlation' })).slice(0, 2)).toEqual([
      'network',
      'correlation-network',
    ]);
    expect(namesOf(withView(madeUp(), { point: 0 }))).not.toContain('centrality');
  });

  it.each([
    ['two variables', madeUp({ names: ['a', 'b'] })],
    ['an empty graph', withView(madeUp(), { point: 0, sizeBy: 'closeness', colourBy: 'betweenness' })],
    ['five groups', madeUp({ groups: [...'vwxyz'] })],
    ['a circle of many', withView(planted({ size: 80, edges: 99 }), { layout: 'circle' })],
    ...MEASURES.map((measure) => [
      measure,
      withView(planted({ size: 16, edges: 16, isolated: 2 }), { sizeBy: measure, colourBy: measure, rings: true }),
    ]),
  ] as [string, Analysis][])('hold only sound values, and no style, for %s', (_, analysis) => {
    for (const { svg } of figuresOf(analysis, document)) {
      expect(svg.outerHTML).not.toMatch(/NaN|Infinity|undefined|style=|var\(/);
      expect(svg.getAttribute('xmlns')).toBe('http://www.w3.org/2000/svg');
    }
  });

  it('keep users’ names as text', () => {
    const svg = networkOf(madeUp({ names: HOSTILE_NAMES }));
    expect(attributes(svg, '[data-node]', 'data-node')).toEqual(HOSTILE_NAMES);
    expect(svg.querySelector('b')).toBeNull();
    expect(svg.textContent).toContain('<b>R&D</b>');
  });

  it('draw every edge, and groups on one layout', () => {
    const analysis = madeUp({ groups: ['x', 'y'] });
    const svg = networkOf(analysis);
    const [first, second] = factsOf(analysis)!.networks;
    expect(svg.querySelectorAll('.edges path')).toHaveLength(first.pairs.length + second.pairs.length);
    const places = attributes(svg, '[data-node]', 'transform');
    expect(places.slice(0, 5)).toEqual(places.slice(5));
  });

  it('follow saved positions, and otherwise come out the same each time', () => {
    const positions = [...'abcde'].map((name, at) => ({ name, x: -at, y: at % 2, pinned: false }));
    const places = attributes(networkOf(withView(madeUp(), { positions })), '[data-node]', 'transform');
    const across = places.map((place) => parseFloat(place!.slice('translate('.length)));
    expect(across).toEqual(across.toSorted((a, b) => b - a));
    expect(networkOf(madeUp()).outerHTML).toBe(networkOf(madeUp()).outerHTML);
  });
});

describe('the path', () => {
  it('marks the minimum and a failed fit, and never offers the failed one', () => {
    const { svg, pointAt } = pathFigure({ estimate: madeUp().estimate, gamma: 0.1, shown: 3 }, context);
    const across = attributes(svg, '.point', 'cx');
    expect(attributes(svg, '.best, .shown', 'cx')).toEqual(across.slice(1));
    expect(svg.querySelectorAll('.failed')).toHaveLength(1);
    expect(new Set(Array.from({ length: 400 }, (_, x) => pointAt(x)))).toEqual(new Set([0, 2, 3]));
  });

  it.each([0, 1])('is sound with %i points', (count) => {
    const { estimate } = madeUp();
    const short = { ...estimate, grid: [0], path: estimate.path.slice(0, count) };
    expect(pathFigure({ estimate: short, gamma: 0, shown: count - 1 }, context).svg.outerHTML).not.toMatch(
      /NaN|Infinity/,
    );
  });
});

describe('the threshold strip', () => {
  const [, column] = madeUp().table.columns;

  it('makes a column ordinal only with fewer values than the threshold, and only if it follows it', () => {
    expect([3, 4].map((threshold) => kindUnder(column, threshold))).toEqual(['continuous', 'ordinal']);
    expect(kindUnder({ ...column, kind: 'ordinal', followsThreshold: false }, 2)).toBe('ordinal');
  });

  it('has a stem for each count, and reaches every low threshold', () => {
    const columns = [3, 3, 7, 500, 900].map((distinct) => ({ ...column, distinct }));
    const { svg, thresholdAt } = thresholdFigure(columns, 20, context);
    expect(svg.querySelectorAll('.stem')).toHaveLength(3);
    const reached = [...new Set(Array.from({ length: 400 }, (_, x) => thresholdAt(x)))];
    expect(reached.slice(0, 29)).toEqual(Array.from({ length: 29 }, (_, at) => at + 2));
    expect(reached.at(-1)).toBe(100);
  });
});

describe('the heat map', () => {
  const mapOf = (analysis: Analysis) => {
    const data = heatMapData(analysis.estimate.groups, factsOf(analysis)!, 'partial', 0);
    return { ...data, ...heatMap(data, context) };
  };

  it('orders variables by community, and colours exactly the edges', () => {
    const { svg, pairAt, slotOf, communities, names } = mapOf(planted({ size: 24, edges: 40 }));
    const order = names.map((_, slot) => pairAt(slot, slot)[0]);
    expect(order.map(slotOf)).toEqual(names.map((_, slot) => slot));
    const runs = order.map((node) => communities[node]).filter((name, at, all) => name !== all[at - 1]);
    expect(runs).toHaveLength(new Set(communities).size);
    expect(attributes(svg, '.cells path', 'd').join('').match(/M/g)).toHaveLength(80);
  });

  it('lets a square of a wide table stand for its strongest pair', () => {
    const { count, pairAt, slotOf, values } = mapOf(planted({ size: 400, edges: 900 }));
    const code = values.indexOf(values.reduce((a, b) => Math.max(a, b)));
    const pair = [Math.floor(code / 400), code % 400];
    expect(count).toBeLessThanOrEqual(160);
    expect(pairAt(slotOf(pair[0]), slotOf(pair[1])).toSorted((a, b) => a - b)).toEqual(pair);
  });
});
