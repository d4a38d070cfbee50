import { parseHTML } from 'linkedom';
import { describe, expect, it } from 'vitest';
import type { Analysis } from '../../src/core/analysis';
import { figuresOf } from '../../src/figures';
import { heatMap, heatMapData } from '../../src/figures/heat-map';
import { boundsOf } from '../../src/figures/layout/geometry';
import { NO_ZOOM, paneGrid } from '../../src/figures/network/camera';
import { appendLayers, drawEdges, drawNodes } from '../../src/figures/network/draw';
import { createDrawing } from '../../src/figures/network/drawing';
import { layoutOf, networkFigure } from '../../src/figures/network/figure';
import { nodeOutline } from '../../src/figures/network/node-marks';
import { createScenes } from '../../src/figures/network/scenes';
import { factsOf } from '../../src/figures/node-facts';
import { printSize } from '../../src/figures/page';
import { PRINT } from '../../src/figures/palette';
import { createSvg, svgNode } from '../../src/figures/svg';
import { madeUp, withCommunities, withEstimate, withOptions, withView } from '../formats/made-up';
import { planted } from './planted';

const { document } = parseHTML('<html></html>');
const context = { document, palette: PRINT, width: 400 };
const drawingOf = (analysis: Analysis) => createDrawing()(analysis, factsOf(analysis)!);
const figureOf = (analysis: Analysis) => networkFigure(drawingOf(analysis), document);
const all = (svg: Element, selector: string) => [...svg.querySelectorAll(selector)];
const texts = (svg: Element, selector: string) => all(svg, selector).map(({ textContent }) => textContent);

describe('an exported network', () => {
  /** As the view leaves it: laid out, with its second node dragged close to its first. */
  function seen(analysis: Analysis, width: number, height: number) {
    const positions = layoutOf(analysis, factsOf(analysis)!);
    const bounds = boundsOf(drawingOf(analysis).wheel ?? positions);
    positions[1] = { ...positions[1], x: positions[0].x + 0.4, y: positions[0].y, pinned: true };
    return withView(analysis, { positions, frame: { width, height, bounds } });
  }

  function painted(analysis: Analysis, zoom = NO_ZOOM) {
    const drawing = drawingOf(analysis);
    const { frame, positions } = analysis.view;
    const viewport = {
      ...paneGrid(drawing.panes, frame!),
      points: drawing.wheel ?? positions,
      bounds: frame!.bounds,
      zoom,
    };
    return createScenes()(drawing, viewport, PRINT).map(({ nodes, edges }) => {
      const svg = createSvg(context, 1, '');
      const layers = appendLayers(svg);
      drawEdges(layers, edges);
      drawNodes(layers, nodes, PRINT);
      return svgNode(svg).innerHTML;
    });
  }

  const grouped = madeUp({ names: [...'abcdefgh'], groups: ['x', 'y', 'z'] });
  it.each([
    ['one pane', planted({ size: 20, edges: 45 }), {}, 'network'],
    [
      'larger marks',
      planted({ size: 20, edges: 45 }),
      { nodeSize: 1.4, labelSize: 1.3, rings: true, figureWidth: 85 },
      'network',
    ],
    ['groups', grouped, { minWeight: 0.1 }, 'network'],
    [
      'a difference of plain correlations',
      grouped,
      { network: 'correlation', groupView: 'difference' },
      'correlation-difference',
    ],
    [
      'a neighbourhood',
      planted({ size: 60, edges: 200 }),
      { neighbourhood: { name: 'v3', moved: [] } },
      'network-around-4-v3',
    ],
  ] as const)('has the view’s geometry, under one scale, with %s', (_, base, view, name) => {
    for (const [width, height] of [
      [1300, 800],
      [480, 520],
    ]) {
      const analysis = seen(withView(base, view), width, height);
      const { svg } = figuresOf(analysis, document).find((figure) => figure.name === name)!;
      expect(all(svg, '.scene').map(({ innerHTML }) => innerHTML)).toEqual(painted(analysis));
      const scales = all(svg, '.scene').map((pane) => /scale\((.*?)\)/.exec(pane.getAttribute('transform')!)![1]);
      expect([...new Set(scales)]).toEqual([expect.stringMatching(/^[\d.]+$/)]);
      expect(figureOf(analysis).svg.outerHTML).toBe(svg.outerHTML);
    }
  });

  it('follows a zoom, and says that it is a part', () => {
    const analysis = seen(planted({ size: 20, edges: 45 }), 800, 600);
    const zoom = { k: 2, x: -300, y: -200 };
    const { svg } = networkFigure(drawingOf(analysis), document, zoom);
    expect(all(svg, '.scene[clip-path]').map(({ innerHTML }) => innerHTML)).toEqual(painted(analysis, zoom));
    expect(texts(svg, '.caption')).toEqual(['A part of the network.']);
  });

  it('keeps a node that was dragged out of the frame', () => {
    const analysis = seen(planted({ size: 12, edges: 20 }), 800, 600);
    const positions = analysis.view.positions.with(2, { name: 'v2', x: 14, y: 0, pinned: true });
    expect(texts(figureOf(withView(analysis, { positions })).svg, '.labels text')).toContain('v2');
  });
});

it.each([null, 60, 85, 140, 400])('gives every figure a width of %s mm, and a height to match', (figureWidth) => {
  for (const { svg } of figuresOf(withView(madeUp({ resampled: true }), { figureWidth }), document)) {
    const [, , across, down] = svg.getAttribute('viewBox')!.split(' ').map(Number);
    expect(svg.getAttribute('width')).toBe(`${figureWidth ?? 180}mm`);
    expect(printSize(svg).height / printSize(svg).width).toBeCloseTo(down / across, 3);
  }
});

it('sets long names as codes, with each whole in the key, at a size that prints', () => {
  const name = (node: number) => `In the last two weeks, how often were you bothered by problem number ${node}?`;
  const { svg, unnamed, labelPoints } = figureOf(planted({ size: 28, edges: 70, name }));
  expect(
    texts(svg, '.labels text')
      .map(Number)
      .sort((a, b) => a - b),
  ).toEqual(Array.from({ length: 28 }, (_, at) => at + 1));
  const key = texts(svg, '.codes text').join(' ');
  for (let node = 0; node < 28; node++) expect(key).toContain(`${node + 1} ${name(node)}`);
  expect(unnamed).toBe(0);
  expect(labelPoints).toBeGreaterThanOrEqual(6);
});

it('names a variable alike in every figure', () => {
  const labels = [{ name: 'a', code: 'ZZ', label: 'Sleep' }];
  const plain = madeUp({ resampled: true });
  const figures = new Map(figuresOf(withView(plain, { labels }), document).map(({ name, svg }) => [name, svg]));
  expect([...figures.keys()]).toEqual(figuresOf(plain, document).map(({ name }) => name));
  for (const name of ['centrality', 'partial-matrix']) expect(texts(figures.get(name)!, 'text')).toContain('ZZ: Sleep');
  expect(texts(figures.get('intervals')!, 'text').join()).toContain('ZZ – ');
});

describe('other text at the nodes', () => {
  const svgOf = (analysis: Analysis, name: string) =>
    figuresOf(analysis, document).find((one) => one.name === name)!.svg;
  const coded = (analysis: Analysis) => withView(analysis, { labels: [{ name: 'a', code: 'ZZ' }] });

  it('is in the comparison of groups too', () => {
    const grouped = coded(madeUp({ groups: ['x', 'y'], resampled: true }));
    expect(texts(svgOf(grouped, 'comparison'), '.pair text')).toContain('ZZ – b');
  });

  it('gives no sign to the intervals of an unordered variable', () => {
    const plain = madeUp({ nominal: ['a'], resampled: true });
    const greyIn = (analysis: Analysis) =>
      all(svgOf(analysis, 'intervals'), `circle[stroke="${PRINT.unsigned}"]`).length;
    expect(greyIn(plain)).toBeGreaterThan(0);
    expect(greyIn(coded(plain))).toBe(greyIn(plain));
  });

  it('leaves two variables with one label in their own communities', () => {
    const plain = withCommunities(madeUp(), [...'xyxyy']);
    const labels = ['a', 'b'].map((name) => ({ name, label: 'c' }));
    const valuesIn = (analysis: Analysis) =>
      texts(svgOf(analysis, 'centrality'), 'path title').map((text) => text!.split(': ')[1]);
    expect(valuesIn(withView(plain, { nodeText: 'labels', labels }))).toEqual(valuesIn(plain));
  });
});

describe('a nominal variable', () => {
  const base = planted({ size: 10, edges: 18 });
  const variables = base.estimate.variables.with(0, { name: 'v0', kind: 'nominal', levels: [...'abc'] });
  const analysis = withEstimate(base, { variables });
  const degree = drawingOf(analysis).edges.panes[0].filter(({ i }) => i === 0).length;

  it('has its own shape and grey edges, both in the legend', () => {
    const { svg } = figureOf(analysis);
    expect(new Set((['continuous', 'ordinal', 'nominal'] as const).map((kind) => nodeOutline(kind, 9).path)).size).toBe(
      3,
    );
    expect(svg.querySelector('[data-node="v0"] path')!.getAttribute('d')).not.toContain('A');
    expect(degree).toBeGreaterThan(0);
    expect(all(svg, `.edges [stroke="${PRINT.unsigned}"]`)).toHaveLength(degree);
    expect(texts(svg, 'text')).toEqual(expect.arrayContaining(['unordered', 'no sign']));
    expect(texts(figureOf(base).svg, 'text')).not.toContain('no sign');
  });

  it('has grey squares in the heat map', () => {
    const { svg } = heatMap(heatMapData(analysis.estimate.groups, factsOf(analysis)!, 'partial', 0), context);
    const grey = all(svg, '.cells path').filter((path) => {
      const channels = path.getAttribute('fill')!.match(/\d+/g)!.map(Number);
      return channels[2] >= channels[0] && channels[2] - channels[0] < 0.12 * (255 - channels[0]) + 1;
    });
    expect(
      grey
        .map((path) => path.getAttribute('d'))
        .join('')
        .match(/M/g),
    ).toHaveLength(2 * degree);
  });
});

it('draws nothing for a pair whose correlation has no estimate', () => {
  const base = withView(planted({ size: 6, edges: 5 }), { network: 'correlation', correlationThreshold: 0 });
  const [group] = base.estimate.groups;
  const correlation = group.correlation.map((_, code) => (code === 1 || code === 6 ? NaN : 0.3));
  const analysis = withEstimate(base, { groups: [{ ...group, correlation }] });
  const figures = new Map(figuresOf(analysis, document).map(({ name, svg }) => [name, svg]));
  expect(all(figures.get('correlation-network')!, '.edges path')).toHaveLength(14);
  expect(figures.get('correlation-matrix')!.querySelector('.cells')!.innerHTML.match(/M/g)).toHaveLength(28);
  for (const svg of figures.values()) expect(svg.outerHTML).not.toContain('NaN');
});

it('names the covariates, the level and the rows under every figure', () => {
  const covariates = ['age', 'site'].map((name) => ({ name, kind: 'continuous' }));
  const base = withOptions(withEstimate(madeUp(), { covariates, clusters: { column: 'id', count: 60 } }), {
    level: 'within',
  });
  const where = [{ column: 'age', relation: '>=', values: ['18'] }] as const;
  for (const { svg } of figuresOf({ ...base, settings: { ...base.settings, where } }, document)) {
    expect(texts(svg, '.caption').join(' ')).toMatch(
      /^Adjusted for age and site\. Within 60 clusters of id.* Rows where age is at least 18\.$/,
    );
  }
});
