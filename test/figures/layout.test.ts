import { mean } from 'd3';
import { describe, expect, it } from 'vitest';
import { finish } from '../../src/core/steps';
import { crosses, distance } from '../../src/figures/layout/geometry';
import { completedLayout, freshLayout, type LayoutInput } from '../../src/figures/layout/layout';
import { factsOf } from '../../src/figures/node-facts';
import { planted } from './planted';

function inputOf(spec, kind: LayoutInput['kind'] = 'force'): LayoutInput {
  const { names, networks, communities } = factsOf(planted(spec))!;
  return { kind, names, graphs: networks, communities };
}

const pairsOf = (points) => points.flatMap((a, i) => points.slice(0, i).map((b, j) => ({ i, j, gap: distance(a, b) })));

describe.each(['force', 'circle', 'community'] as const)('the %s layout', (kind) => {
  const input = inputOf({ size: 60, edges: 150, isolated: 4 }, kind);
  const positions = finish(freshLayout(input, []));

  it('is the same every time', () => expect(finish(freshLayout(input, []))).toEqual(positions));

  it('keeps nodes apart', () => expect(Math.min(...pairsOf(positions).map(({ gap }) => gap))).toBeGreaterThan(0.9));

  it('keeps a block together', () => {
    const gaps = (same: boolean) => pairsOf(positions.slice(0, 56)).filter(({ i, j }) => (i % 4 === j % 4) === same);
    expect(mean(gaps(true), ({ gap }) => gap)).toBeLessThan(0.6 * mean(gaps(false), ({ gap }) => gap)!);
  });

  it('leaves a pinned node where it is', () => {
    const pin = { name: 'v3', x: 0.25, y: -1, pinned: true };
    expect(finish(freshLayout(input, [pin]))[3]).toEqual(pin);
  });
});

describe('the force layout', () => {
  const input = inputOf({ size: 30, edges: 60, isolated: 3 });
  const positions = finish(freshLayout(input, []));

  it('sets isolated nodes in a row under the others', () => {
    const lowest = Math.max(...positions.slice(0, 27).map(({ y }) => y));
    const rows = new Set(positions.slice(27).map(({ y }) => y));
    expect(rows.size).toBe(1);
    expect([...rows][0]).toBeGreaterThan(lowest + 1);
  });

  it('finds room for a new variable without moving the others', () => {
    const completed = finish(completedLayout(input, positions.slice(1)));
    expect(completed.slice(1)).toEqual(positions.slice(1));
    expect(Math.min(...completed.slice(1).map((other) => distance(other, completed[0])))).toBeGreaterThan(0.7);
  });

  it('starts afresh when most variables are new', () => {
    expect(finish(completedLayout(input, [{ name: 'v0', x: 99, y: 99, pinned: false }]))).toEqual(positions);
  });

  it('can be spread over many frames', () => expect([...freshLayout(input, [])].length).toBeGreaterThan(200));
});

it('tells whether a segment passes through a box', () => {
  const box = { left: 0, top: 0, right: 2, bottom: 1 };
  expect(crosses(box, { x: -1, y: -1 }, { x: 3, y: 2 })).toBe(true);
  expect(crosses(box, { x: 1.5, y: -1 }, { x: 4, y: 1 })).toBe(false);
  expect(crosses(box, { x: 3, y: 0.5 }, { x: 9, y: 0.5 })).toBe(false);
});
