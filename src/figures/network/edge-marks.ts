import { max, sum } from 'd3';
import { type IndexedEdge, pairEnds } from '../../core/network/edges';
import type { Bootstrap } from '../../core/resampling/types';
import type { ViewChoices } from '../../core/view-choices';
import { clamp } from '../layout/geometry';
import { type Palette, signColour } from '../palette';
import { rounded } from '../svg';
import { inclusionByPair, type Pane } from './panes';

export interface EdgeMark extends IndexedEdge {
  readonly faded: boolean;
}

export interface EdgeMarks {
  /** For each pane, the weakest first, so that strong edges lie on top. */
  readonly panes: readonly (readonly EdgeMark[])[];
  /** The size of the strongest edge in any pane: all share this scale. */
  readonly strongest: number;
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

export function edgeMarks(panes: readonly Pane[], size: number, filter: EdgeFilter, bootstrap?: Bootstrap): EdgeMarks {
  const counts = { hiddenWeak: 0, hiddenUnstable: 0, faded: 0 };
  const marks = panes.map(({ graph: { pairs, weights }, group }) => {
    const inclusion = inclusionByPair(filter.unstable === 'show' ? undefined : bootstrap, group);
    const least = Math.max(filter.minWeight, cutOff(weights));
    const kept: EdgeMark[] = [];
    weights.forEach((weight, edge) => {
      const faded = (inclusion.get(pairs[edge]) ?? 1) < filter.minInclusion;
      if (Math.abs(weight) < least) counts.hiddenWeak++;
      else if (faded && filter.unstable === 'hide') counts.hiddenUnstable++;
      else {
        const [i, j] = pairEnds(pairs[edge], size);
        kept.push({ i, j, weight, faded });
        if (faded) counts.faded++;
      }
    });
    return kept.sort((a, b) => Math.abs(a.weight) - Math.abs(b.weight));
  });
  return { panes: marks, strongest: panes[0].strongest, ...counts };
}

/** How weights look when neighbouring nodes are `spacing` pixels apart. Sign shows twice: by colour and by dashes. */
export function edgeStroke(
  palette: Palette,
  { panes, strongest }: EdgeMarks,
  spacing: number,
): (weight: number) => Stroke {
  const widest = clamp((spacing - 3) / 5.5, 1, 8);
  const thinnest = clamp(spacing / 70, 0.4, 0.7);
  // The more edges overlap, the less ink each may add.
  const most = max(panes, ({ length }) => length) ?? 0;
  const faintest = palette.faintestEdge * clamp(Math.sqrt((8 * spacing) / most), 0.4, 1);
  const ink = max(panes, (marks) => sum(marks, ({ weight }) => Math.abs(weight) / strongest)) || 1;
  const thinning = clamp(((60 * spacing) / ink) ** 0.9, 0.05, 1);
  return (weight) => {
    const share = Math.abs(weight) / (strongest || 1);
    const width = rounded(Math.max(thinnest, widest * share));
    return {
      colour: signColour(palette, weight),
      width,
      opacity: rounded(thinning * Math.min(0.92, faintest + 1.15 * share)),
      dash: weight < 0 ? [rounded(3.5 + 1.4 * width), rounded(2 + 0.4 * width)] : [],
    };
  };
}

function cutOff(weights: Float64Array): number {
  return weights.length > MAX_DRAWN_EDGES ? weights.map(Math.abs).sort()[weights.length - MAX_DRAWN_EDGES] : 0;
}
