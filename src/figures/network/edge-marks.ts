import { max, sum } from 'd3';
import { type IndexedEdge, isSigned, pairEnds, unionOfPairs, type WeightedPairs } from '../../core/network/edges';
import type { Bootstrap } from '../../core/resampling/types';
import type { ViewChoices } from '../../core/view-choices';
import type { Variable } from '../../table/types';
import { clamp } from '../layout/geometry';
import { type Palette, signColour } from '../palette';
import { rounded } from '../svg';
import { inclusionByPair, type Pane, strongestOf } from './panes';

/** Its ends are numbered among the variables on show. */
export interface EdgeMark extends IndexedEdge {
  /** It has a nominal end. A difference of two such weights has a sign again. */
  readonly unsigned: boolean;
  readonly faded: boolean;
}

export interface EdgeMarks {
  /** For each pane, the weakest first, so that strong edges lie on top. */
  readonly panes: readonly (readonly EdgeMark[])[];
  /** The size of the strongest edge in any pane: all share this scale. */
  readonly strongest: number;
  /** A pane has too many edges to draw, so that more are hidden than the minimum weight would hide. */
  readonly capped: boolean;
  /** These count pairs, once each, that are so in any pane. */
  readonly total: number;
  readonly hiddenWeak: number;
  readonly hiddenUnstable: number;
  readonly faded: number;
}

export interface Stroke {
  readonly colour: string;
  readonly width: number;
  readonly opacity: number;
  readonly dash: readonly number[];
}

export type EdgeFilter = Pick<ViewChoices, 'minWeight' | 'unstable' | 'minInclusion'>;

/** Past this many edges in a pane only the strongest are drawn; the rest would be a solid blot. */
const MAX_DRAWN_EDGES = 20_000;

/** The edges among `members`, the variables on show. */
export function edgeMarks(
  panes: readonly Pane[],
  variables: readonly Variable[],
  members: readonly number[],
  filter: EdgeFilter,
  bootstrap?: Bootstrap,
): EdgeMarks {
  const size = variables.length;
  const slots = new Int32Array(size).fill(-1);
  members.forEach((node, slot) => (slots[node] = slot));
  const graphs = panes.map(({ graph }) => (members.length < size ? among(graph, slots) : graph));
  const [weak, hidden, faint] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const cutOffs = graphs.map(({ weights }) => cutOff(weights));
  const marks = panes.map(({ group }, pane) => {
    const { pairs, weights } = graphs[pane];
    const inclusion = inclusionByPair(filter.unstable === 'show' ? undefined : bootstrap, group);
    const least = Math.max(filter.minWeight, cutOffs[pane]);
    const kept: EdgeMark[] = [];
    weights.forEach((weight, edge) => {
      const faded = (inclusion.get(pairs[edge]) ?? 1) < filter.minInclusion;
      if (Math.abs(weight) < least) weak.add(pairs[edge]);
      else if (faded && filter.unstable === 'hide') hidden.add(pairs[edge]);
      else {
        const [i, j] = pairEnds(pairs[edge], size);
        const unsigned = group !== null && !isSigned(variables, i, j);
        kept.push({ i: slots[i], j: slots[j], weight, unsigned, faded });
        if (faded) faint.add(pairs[edge]);
      }
    });
    return kept.sort((a, b) => Math.abs(a.weight) - Math.abs(b.weight));
  });
  return {
    panes: marks,
    strongest: members.length < size && panes[0].group !== null ? strongestOf(graphs) : panes[0].strongest,
    capped: cutOffs.some((size) => size > filter.minWeight),
    total: unionOfPairs(graphs.map(({ pairs }) => pairs)).length,
    hiddenWeak: weak.size,
    hiddenUnstable: [...hidden].filter((pair) => !weak.has(pair)).length,
    faded: faint.size,
  };
}

/** How weights look when neighbouring nodes are `spacing` pixels apart. Sign shows twice: by colour and by dashes. */
export function edgeStroke(
  palette: Palette,
  { panes, strongest }: EdgeMarks,
  spacing: number,
): (weight: number, unsigned?: boolean) => Stroke {
  const widest = clamp((spacing - 3) / 5.5, 1, 8);
  const thinnest = clamp(spacing / 70, 0.4, 0.7);
  // The more edges overlap, the less ink each may add.
  const most = max(panes, ({ length }) => length) ?? 0;
  const faintest = palette.faintestEdge * clamp(Math.sqrt((8 * spacing) / most), 0.4, 1);
  const ink = max(panes, (marks) => sum(marks, ({ weight }) => Math.abs(weight) / strongest)) || 1;
  const thinning = clamp(((60 * spacing) / ink) ** 0.9, 0.05, 1);
  return (weight, unsigned) => {
    const share = Math.abs(weight) / (strongest || 1);
    const width = rounded(Math.max(thinnest, widest * share));
    return {
      colour: unsigned ? palette.unsigned : signColour(palette, weight),
      width,
      opacity: rounded(thinning * Math.min(0.92, faintest + 1.15 * share)),
      dash: weight < 0 ? [rounded(3.5 + 1.4 * width), rounded(2 + 0.4 * width)] : [],
    };
  };
}

function among({ pairs, weights }: WeightedPairs, slots: Int32Array): WeightedPairs {
  const isShown = (_: number, edge: number): boolean =>
    pairEnds(pairs[edge], slots.length).every((node) => slots[node] >= 0);
  return { pairs: pairs.filter(isShown), weights: weights.filter(isShown) };
}

function cutOff(weights: Float64Array): number {
  return weights.length > MAX_DRAWN_EDGES ? weights.map(Math.abs).sort()[weights.length - MAX_DRAWN_EDGES] : 0;
}
