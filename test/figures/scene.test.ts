import { describe, expect, it } from 'vitest';
import { type Analysis } from '../../src/core/analysis';
import { finish } from '../../src/core/steps';
import { boundsOf, distance, nearestOnSegment, overlap } from '../../src/figures/layout/geometry';
import { freshLayout } from '../../src/figures/layout/layout';
import { NO_ZOOM, toLayout, toPixels, zoomed } from '../../src/figures/network/camera';
import { pointsAlong, route } from '../../src/figures/network/curves';
import { createDrawing } from '../../src/figures/network/drawing';
import { layoutOf } from '../../src/figures/network/figure';
import { filterSummary } from '../../src/figures/network/legend';
import { shownGraphs, titleWithin } from '../../src/figures/network/panes';
import { createScenes } from '../../src/figures/network/scenes';
import { factsOf } from '../../src/figures/node-facts';
import { PRINT } from '../../src/figures/palette';
import { shorten, textWidth } from '../../src/figures/text';
import { madeUp, withOptions, withView } from '../formats/made-up';
import { planted } from './planted';

const drawingOf = (analysis: Analysis) => createDrawing()(analysis, factsOf(analysis)!);
const marksOf = (analysis: Analysis) => drawingOf(analysis).edges;

function scenesOf(analysis: Analysis, selected: string[] = [], width = 780) {
  const drawing = drawingOf(analysis);
  const { names, networks: graphs, communities } = drawing.facts;
  const points = drawing.wheel ?? finish(freshLayout({ kind: analysis.view.layout, names, graphs, communities }, []));
  return createScenes()(
    drawing,
    { points, bounds: boundsOf(points), zoom: NO_ZOOM, width, height: 640 },
    PRINT,
    selected,
  );
}

function sceneOf(analysis: Analysis, selected: string[] = []) {
  const [{ nodes, camera, edges }] = scenesOf(analysis, selected);
  return { ...nodes, camera, edges };
}

/** From a point to the nearest part of an edge's middle line. */
function gapBetween(point, edge) {
  const chain = pointsAlong(edge, 60);
  return Math.min(...chain.slice(1).map((to, at) => distance(point, nearestOnSegment(point, chain[at], to))));
}

const box = ({ x, y }, across: number, down: number) => ({
  left: x - across,
  right: x + across,
  top: y - down,
  bottom: y + down,
});

describe('labels', () => {
  it.each([
    { size: 25, edges: 50, name: (node) => `How often did you feel like this last week, number ${node}?`, least: 25 },
    { size: 28, edges: 60, name: (node) => (node ? `A${node}` : 'education'), least: 28 },
    { size: 135, edges: 900, name: (node) => `q_${node * 7}`, least: 120 },
    { size: 400, edges: 2000, name: (node) => `GENE${node}`, least: 40 },
  ])('touch no other label or node among $size', ({ least, ...spec }) => {
    const { nodes, labels, metrics } = sceneOf(withView(planted(spec), { nodeText: 'names' }));
    expect(labels.length).toBeGreaterThanOrEqual(least);
    const boxes = labels.map((label) => box(label, label.width / 2, metrics.fontSize / 2));
    const collisions = labels.filter(
      (label, at) =>
        boxes.some((other, k) => k !== at && overlap(boxes[at], other)) ||
        nodes.some((node, k) => k !== label.node && overlap(boxes[at], box(node, node.radius, node.radius))),
    );
    expect(collisions).toEqual([]);
  });

  it('are cut in the middle, to the room that there is', () => {
    const cut = shorten('satisfaction_with_life_item_12', 90, 11);
    expect(cut).toMatch(/^satis.*….*12$/);
    expect(textWidth(cut, 11)).toBeLessThanOrEqual(90);
    expect(shorten('age', 90, 11)).toBe('age');
  });
});

describe('edges', () => {
  const analysis = planted({ size: 20, edges: 40 });

  it('show size by width, and sign by both colour and dashes', () => {
    const { edges } = sceneOf(analysis);
    const widths = edges.map(({ stroke }) => stroke.width);
    expect(widths).toEqual(widths.toSorted((a, b) => a - b));
    expect(widths.at(-1)).toBeGreaterThan(4 * widths[0]);
    const looks = edges.map(({ weight, stroke }) => [weight < 0, stroke.colour, stroke.dash.length > 0].join());
    expect(new Set(looks)).toEqual(new Set([`true,${PRINT.negative},true`, `false,${PRINT.positive},false`]));
  });

  it('of a selected node stay lit, with its neighbours', () => {
    const { edges, nodes } = sceneOf(analysis, ['v5']);
    const own = edges.filter(({ i, j }) => i === 5 || j === 5);
    expect(edges.filter(({ dimmed }) => !dimmed)).toEqual(own);
    const lit = nodes.flatMap(({ opacity }, node) => (opacity === 1 ? node : []));
    expect(new Set(lit)).toEqual(new Set(own.flatMap(({ i, j }) => [i, j])));
  });

  it('under the minimum weight are hidden and counted', () => {
    const filtered = withView(analysis, { minWeight: 0.1 });
    const weak = shownGraphs(analysis)[0].weights.filter((weight) => Math.abs(weight) < 0.1).length;
    expect(marksOf(filtered).panes[0]).toHaveLength(40 - weak);
    expect(filterSummary(drawingOf(filtered))).toBe(`${weak} edges under 0.10 hidden`);
  });

  it('are said to be hidden by the very threshold that was set', () => {
    const view = { minWeight: 0.025, unstable: 'fade', minInclusion: 0.975 } as const;
    const summary = filterSummary(drawingOf(withView(madeUp({ names: [...'abcdefghijklm'], resampled: true }), view)));
    expect(summary).toMatch(/ 0\.025 .* 97\.5% /);
  });

  it('that are too many to draw are not said to be under the minimum weight', () => {
    const wide = madeUp({ names: Array.from({ length: 220 }, (_, at) => `v${at}`) });
    const drawing = drawingOf(withView(wide, { network: 'correlation', correlationThreshold: 0, minWeight: 0.01 }));
    expect(Math.abs(drawing.edges.panes[0][0].weight)).toBeGreaterThan(0.05);
    expect(filterSummary(drawing)).toMatch(/^4,090 edges(?!.*0\.01)/);
  });

  it('that a bootstrap found unstable are faded or hidden, unless it is of another network', () => {
    const resampled = withView(madeUp({ names: [...'abcdefgh'], resampled: true }), { minInclusion: 0.85 });
    const unstable = resampled.resampling.bootstrap!.groups[0].inclusion.filter(
      (share) => share > 0 && share < 0.85,
    ).length;
    expect(unstable).toBeGreaterThan(0);
    expect(marksOf(withView(resampled, { unstable: 'fade' }))).toMatchObject({ faded: unstable, hiddenUnstable: 0 });
    const hiding = withView(resampled, { unstable: 'hide' });
    expect(marksOf(hiding)).toMatchObject({ faded: 0, hiddenUnstable: unstable });
    expect(marksOf(withOptions(hiding, { gamma: 0.2 })).hiddenUnstable).toBe(0);
    expect(marksOf(withView(hiding, { point: 3 })).hiddenUnstable).toBe(0);
  });

  it('of a difference are first minus second, on a scale no finer than the groups’', () => {
    const grouped = madeUp({ groups: ['x', 'y', 'z'] });
    const graphs = shownGraphs(grouped);
    const difference = marksOf(withView(grouped, { groupView: 'difference', compared: [2, 0] }));
    const first = difference.panes[0].find(({ i, j }) => i === 0 && j === 1);
    expect(first?.weight).toBe(graphs[2].weights[0] - graphs[0].weights[0]);
    expect(difference.strongest).toBeGreaterThanOrEqual(marksOf(grouped).strongest);
  });
});

describe('the course of an edge', () => {
  const ends = [
    { x: 0, y: 200, reach: 10 },
    { x: 200, y: 200, reach: 10 },
  ];
  const lineAmong = (nodes) => {
    const via = route(0, 1, 4, { nodes, width: 400, height: 400, leastShown: 6, widestBend: 200 });
    return { from: nodes[0], to: nodes[1], via };
  };

  it('is straight unless a node is in its way', () => {
    expect(lineAmong([...ends, { x: 100, y: 230, reach: 10 }]).via).toBeUndefined();
    const inWay = { x: 100, y: 202, reach: 10 };
    expect(gapBetween(inWay, lineAmong([...ends, inWay]))).toBeGreaterThan(10 + 2);
  });

  it('arches out between nodes that touch', () => {
    const touching = [ends[0], { x: 19, y: 200, reach: 10 }];
    const shown = pointsAlong(lineAmong(touching), 60).filter((point) =>
      touching.every((node) => distance(node, point) > 10),
    );
    expect(distance(shown[0], shown.at(-1)!)).toBeGreaterThan(6);
  });

  it.each([
    { size: 12, edges: 25, view: {} },
    { size: 20, edges: 45, view: { rings: true } },
    { size: 26, edges: 70, view: { sizeBy: 'strength' } },
    { size: 18, edges: 50, view: { layout: 'circle' } },
    { size: 24, edges: 40, view: { layout: 'community' } },
  ] as const)('passes behind no node, however weak, among $size', ({ view, ...spec }) => {
    const { nodes, edges } = sceneOf(withView(planted(spec), view));
    const behind = edges.filter((edge) =>
      nodes.some(
        (node, at) => at !== edge.i && at !== edge.j && gapBetween(node, edge) < node.reach + edge.stroke.width / 2,
      ),
    );
    expect(behind).toEqual([]);
  });

  it('is remembered only while it would be the same', () => {
    const analysis = planted({ size: 40, edges: 160 });
    const positions = layoutOf(analysis, factsOf(analysis)!);
    const still = { points: positions, bounds: boundsOf(positions), zoom: NO_ZOOM, width: 600, height: 500 };
    const dragged = { ...still, points: positions.with(3, { ...positions[3], x: 0, y: 0 }) };
    const remembering = createScenes();
    const coursesOf = (scenes, view, viewport) =>
      scenes(drawingOf(withView(analysis, view)), viewport, PRINT)[0].edges.map(({ via }) => via);
    for (const [view, viewport] of [
      [{}, still],
      [{ point: 1 }, still],
      [{}, still],
      [{ sizeBy: 'strength' }, still],
      [{}, dragged],
      [{}, { ...dragged, width: 400 }],
    ]) {
      expect(coursesOf(remembering, view, viewport)).toEqual(coursesOf(createScenes(), view, viewport));
    }
    const [before, after] = [{}, { colourBy: 'none' }].map((view) => coursesOf(remembering, view, still).find(Boolean));
    expect(before).toHaveLength(2);
    expect(after).toBe(before);
  });

  it('is the same in every group’s pane, where it is weak too', () => {
    const grouped = withView(madeUp({ names: [...'abcdefghijkl'], groups: ['x', 'y', 'z'] }), {
      layout: 'circle',
      sizeBy: 'strength',
    });
    const courses = new Map<string, unknown>();
    for (const { i, j, via } of scenesOf(grouped, [], 300).flatMap(({ edges }) => edges)) {
      expect(via).toEqual(courses.get(`${i} ${j}`) ?? via);
      courses.set(`${i} ${j}`, via);
    }
    expect([...courses.values()].filter(Boolean).length).toBeGreaterThan(0);
  });
});

describe('with groups', () => {
  const grouped = madeUp({ groups: ['x', 'y', 'z'] });

  it('counts a pair once, so that no more are hidden than there are', () => {
    const drawing = drawingOf(withView(grouped, { minWeight: 1 }));
    expect(drawing.edges.hiddenWeak).toBe(drawing.edges.total);
    expect(filterSummary(drawing)).toBe(`${drawing.edges.total} edges under 1.00 hidden in one group or more`);
  });

  it('drops whole parts of a title that has no room', () => {
    const [pane] = drawingOf(grouped).panes;
    const titles = new Set([400, 100, 80, 60, 40, 20].map((width) => titleWithin(pane, width, 13)));
    expect([pane.title, ...pane.shorter]).toEqual(expect.arrayContaining([...titles]));
    expect([...titles].at(-1)).toBe('x');
  });
});

it('says why unstable edges are not hidden after a point was chosen by hand', () => {
  const hiding = withView(madeUp({ resampled: true }), { unstable: 'hide', point: 3 });
  expect(filterSummary(drawingOf(hiding))).toMatch(/^Unstable edges are not hidden: .*eBIC/);
});

it('shows a neighbourhood: its centre, the neighbours and all edges among them', () => {
  const whole = planted({ size: 300, edges: 900 });
  const all = sceneOf(whole).edges.map(({ i, j }) => [`v${i}`, `v${j}`]);
  const members = new Set(all.filter((pair) => pair.includes('v7')).flat());
  const moved = [{ name: [...members].find((name) => name !== 'v7')!, x: 9, y: 9, pinned: true }];
  const analysis = withView(whole, { neighbourhood: { name: 'v7', moved } });
  const { nodes, edges, labels } = sceneOf(analysis);
  expect(new Set(nodes.map(({ name }) => name))).toEqual(members);
  expect(labels).toHaveLength(members.size);
  expect(edges.map(({ i, j }) => [nodes[i].name, nodes[j].name]).sort()).toEqual(
    all.filter((pair) => pair.every((name) => members.has(name))).sort(),
  );
  expect(drawingOf(analysis).wheel).toEqual(
    expect.arrayContaining([{ name: 'v7', x: 0, y: 0, pinned: false }, ...moved]),
  );
  expect(drawingOf(withView(whole, { neighbourhood: { name: 'gone', moved: [] } })).members).toHaveLength(300);
});

it('gives a node an area that grows with its measure', () => {
  const analysis = withView(planted({ size: 20, edges: 40 }), { sizeBy: 'strength' });
  const strength = factsOf(analysis)!.measure('strength', 0);
  const areas = sceneOf(analysis).nodes.map(({ radius }) => radius ** 2);
  const slope = (node: number) => (areas[node] - areas[0]) / (strength[node] - strength[0]);
  expect(slope(1)).toBeGreaterThan(0);
  for (let node = 2; node < 20; node++) expect(slope(node)).toBeCloseTo(slope(1), 6);
});

it('finds a layout’s point again from its pixels', () => {
  const camera = zoomed(sceneOf(planted({ size: 12, edges: 9 })).camera, { k: 3, x: -40, y: 7 });
  const { x, y } = toLayout(camera, toPixels(camera, { x: 1.5, y: -2 }));
  expect([x, y]).toEqual([expect.closeTo(1.5), expect.closeTo(-2)]);
});
