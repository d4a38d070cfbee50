import { interpolateLab } from 'd3';
import { currentResamplings, shownBootstrap } from '../../core/analysis';
import { counted } from '../../wording';
import { type Key, type KeyGroup, type KeyItem, layOutKey } from '../key';
import { MEASURE_TEXT } from '../../core/view-choices';
import type { Palette } from '../palette';
import { append, FONT_SIZE } from '../svg';
import { formatNumber, formatShort, shorten } from '../text';
import { drawShapes } from './draw';
import type { Drawing } from './drawing';
import { edgeStroke, type Stroke } from './edge-marks';
import { communityColours, measureRange, SCALE_RANGE } from './node-marks';
import { outlineOf } from './scene';
import { nodeShapes, type Shaped } from './shapes';

export type LegendInput = Pick<Drawing, 'facts' | 'panes' | 'members' | 'edges'> & Pick<Drawing['analysis'], 'view'>;

export interface LegendSetting {
  /** The spacing of the scene and the scale that it is shown at, so that sample lines are as wide as its edges. */
  readonly spacing: number;
  readonly scale?: number;
  readonly width: number;
  /** Lines after the first end this much short of the width. */
  readonly indent?: number;
  /** False where a key already names the communities. */
  readonly communities?: boolean;
}

export function networkLegend(drawing: LegendInput, palette: Palette, setting: LegendSetting): Key {
  const groups = [...edgeKey(drawing, palette, setting), ...nodeKey(drawing, palette, setting)];
  return layOutKey(groups, setting.width, setting.indent);
}

/** What the drawing leaves out or plays down, in words; empty when it shows everything. */
export function filterSummary({ analysis, edges }: Pick<Drawing, 'analysis' | 'edges'>): string {
  const { view } = analysis;
  const { hiddenWeak, hiddenUnstable, faded, capped, panes } = edges;
  const unstable = `kept in under ${formatShort(100 * view.minInclusion)}% of resamples`;
  // Two decimals, or as many more as it has: a rounded threshold would be another threshold.
  const weak = capped ? ', the weakest,' : ` under ${view.minWeight.toFixed(8).replace(/0{1,6}$/, '')}`;
  const where = panes.length > 1 ? ' in one group or more' : '';
  const unfiltered = view.unstable !== 'show' && view.network === 'partial' && whyNoBootstrap(analysis);
  return [
    hiddenWeak && `${counted(hiddenWeak, 'edge')}${weak} hidden${where}`,
    hiddenUnstable && `${counted(hiddenUnstable, 'edge')} ${unstable} hidden${where}`,
    faded && `${counted(faded, 'edge')} ${unstable} faded${where}`,
    unfiltered && `Unstable edges are not ${view.unstable === 'hide' ? 'hidden' : 'faded'}: ${unfiltered}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Undefined when the network on show has a bootstrap. */
export function whyNoBootstrap(analysis: Drawing['analysis']): string | undefined {
  if (shownBootstrap(analysis)) return undefined;
  if (currentResamplings(analysis).bootstrap) return 'the bootstrap is of the network that eBIC selects, not of this λ';
  return analysis.resampling.bootstrap ? 'the bootstrap is of other data or settings' : 'there is no bootstrap';
}

export function nodeSample(text: string, look: Partial<Shaped>, palette: Palette): KeyItem {
  const { kind = 'continuous', radius = 5.5, fill = palette.node } = look;
  const shapes = nodeShapes({ ...look, kind, radius, fill, outline: outlineOf(fill, palette) }, palette);
  return { text, width: 2 * (radius + (look.ringWidth ?? 0)), draw: (parent) => drawShapes(parent, shapes) };
}

function edgeKey(
  { view, edges, panes }: LegendInput,
  palette: Palette,
  { spacing, scale = 1 }: LegendSetting,
): KeyGroup[] {
  const difference = panes[0].group === null;
  const { strongest } = edges;
  if (!strongest) return [];
  // The widths are true to the drawing, but one line alone needs more ink than thousands together.
  const [exact, plain] = [spacing, 40].map((room) => edgeStroke(palette, { ...edges, panes: [[]] }, room));
  const line = (text: string, { colour, width, opacity, dash }: Stroke): KeyItem => {
    const look = { stroke: colour, 'stroke-width': width, opacity, 'stroke-dasharray': dash.join(' ') || null };
    return { text, width: 22, draw: (parent) => append(parent, 'path', { d: 'M-11,0H11', ...look }) };
  };
  const what = view.network === 'partial' ? 'partial correlation' : 'correlation';
  const title = difference ? `Difference in ${what}` : what[0].toUpperCase() + what.slice(1);
  const [above, below] = difference ? ['higher', 'lower'] : ['positive', 'negative'];
  const digits = strongest < 0.05 ? 3 : 2;
  const signs = [line(above, plain(strongest / 2)), line(below, plain(-strongest / 2))];
  if (edges.panes.some((marks) => marks.some(({ unsigned }) => unsigned)))
    signs.push(line('no sign', plain(strongest / 2, true)));
  const sized = (weight: number): KeyItem =>
    line(formatNumber(weight, digits), { ...exact(weight), width: scale * exact(weight).width });
  return [{ title, items: signs }, { items: [strongest / 5, strongest].map(sized) }];
}

function nodeKey(
  { facts, view, members }: LegendInput,
  palette: Palette,
  { communities = true }: LegendSetting,
): KeyGroup[] {
  const { sizeBy, colourBy, rings } = view;
  const sample = (text: string, look: Partial<Shaped>): KeyItem => nodeSample(text, look, palette);
  const kinds = (['continuous', 'ordinal', 'nominal'] as const).filter((kind) =>
    members.some((node) => facts.variables[node].kind === kind),
  );
  const groups: KeyGroup[] = [
    { items: kinds.map((kind) => sample(kind === 'nominal' ? 'unordered' : kind, { kind, radius: 5 })) },
  ];

  if (colourBy === 'community') {
    const shown = new Set(members.map((node) => facts.communities[node]));
    const items = [...communityColours(facts.communities, palette)]
      .filter(([name]) => communities && shown.has(name))
      .map(([name, fill]) => sample(shorten(name, 140, FONT_SIZE), { kind: kinds[0], fill }));
    if (items.length) groups.push({ title: 'Community', items, ownLine: true });
  } else if (colourBy !== 'none') {
    const [least, most] = measureRange(facts, colourBy);
    const fillAt = interpolateLab(...palette.ramp);
    const items = [0, 0.5, 1].map((t) => sample(formatShort(least + t * (most - least)), { fill: fillAt(t) }));
    groups.push({ title: MEASURE_TEXT[colourBy].label, items });
  }
  if (sizeBy !== 'none') {
    const items = measureRange(facts, sizeBy).map((value, end) =>
      sample(formatShort(value), { radius: 5 * SCALE_RANGE[end] }),
    );
    groups.push({ title: MEASURE_TEXT[sizeBy].label, items });
  }
  if (rings) groups.push({ items: [sample('ring: predictability', { radius: 4.5, ring: 0.65, ringWidth: 2.2 })] });
  return groups;
}
