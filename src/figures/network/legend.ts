import { interpolateLab } from 'd3';
import type { ViewChoices } from '../../core/view-choices';
import type { Kind } from '../../table/types';
import { type Key, type KeyGroup, type KeyItem, layOutKey } from '../key';
import { MEASURE_TEXT, type NodeFacts } from '../node-facts';
import type { Palette } from '../palette';
import { append, FONT_SIZE } from '../svg';
import { counted, formatNumber, formatPercent, formatShort, shorten } from '../text';
import { drawShapes } from './draw';
import { type EdgeMarks, edgeStroke, type Stroke } from './edge-marks';
import { communityColours, measureRange, SCALE_RANGE } from './node-marks';
import { outlineOf } from './scene';
import { nodeShapes, type Shaped } from './shapes';

export interface LegendInput {
  readonly facts: NodeFacts;
  readonly view: ViewChoices;
  readonly edges: EdgeMarks;
  readonly difference: boolean;
  /** The spacing of the scene, so that sample lines are as wide as its edges. */
  readonly spacing: number;
}

export function networkLegend(input: LegendInput, palette: Palette, width: number, indent?: number): Key {
  return layOutKey([...edgeKey(input, palette), ...nodeKey(input, palette)], width, indent);
}

/** What the drawing leaves out or plays down, in words; empty when it shows everything. */
export function filterSummary({ hiddenWeak, hiddenUnstable, faded }: EdgeMarks, view: ViewChoices): string {
  const unstable = `kept in under ${formatPercent(view.minInclusion)} of resamples`;
  const weak = view.minWeight ? ` under ${formatNumber(view.minWeight)}` : ', the weakest,';
  return [
    hiddenWeak && `${counted(hiddenWeak, 'edge')}${weak} hidden`,
    hiddenUnstable && `${counted(hiddenUnstable, 'edge')} ${unstable} hidden`,
    faded && `${counted(faded, 'edge')} ${unstable} faded`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function nodeSample(text: string, look: Partial<Shaped>, palette: Palette): KeyItem {
  const { kind = 'continuous', radius = 5.5, fill = palette.node } = look;
  const shapes = nodeShapes({ ...look, kind, radius, fill, outline: outlineOf(fill, palette) }, palette);
  return { text, width: 2 * (radius + (look.ringWidth ?? 0)), draw: (parent) => drawShapes(parent, shapes) };
}

function edgeKey({ view, edges, difference, spacing }: LegendInput, palette: Palette): KeyGroup[] {
  const { strongest } = edges;
  if (!strongest) return [];
  // The widths are true to the drawing, but one line alone needs more ink than thousands together.
  const [exact, plain] = [spacing, 40].map((room) => edgeStroke(palette, { ...edges, panes: [[]] }, room));
  const line = (text: string, weight: number, strokeOf: (weight: number) => Stroke): KeyItem => {
    const { colour, width, opacity, dash } = strokeOf(weight);
    const look = { stroke: colour, 'stroke-width': width, opacity, 'stroke-dasharray': dash.join(' ') || null };
    return { text, width: 22, draw: (parent) => append(parent, 'path', { d: 'M-11,0H11', ...look }) };
  };
  const what = view.network === 'partial' ? 'partial correlation' : 'correlation';
  const title = difference ? `Difference in ${what}` : what[0].toUpperCase() + what.slice(1);
  const [above, below] = difference ? ['higher', 'lower'] : ['positive', 'negative'];
  const digits = strongest < 0.05 ? 3 : 2;
  return [
    { title, items: [line(above, strongest / 2, plain), line(below, -strongest / 2, plain)] },
    { items: [strongest / 5, strongest].map((weight) => line(formatNumber(weight, digits), weight, exact)) },
  ];
}

function nodeKey({ facts, view: { sizeBy, colourBy, rings } }: LegendInput, palette: Palette): KeyGroup[] {
  const sample = (text: string, look: Partial<Shaped>): KeyItem => nodeSample(text, look, palette);
  const kinds = (['continuous', 'ordinal'] as Kind[]).filter((kind) =>
    facts.variables.some((one) => one.kind === kind),
  );
  const groups: KeyGroup[] = [{ items: kinds.map((kind) => sample(kind, { kind })) }];

  if (colourBy === 'community') {
    const items = [...communityColours(facts.communities, palette)].map(([name, fill]) =>
      sample(shorten(name, 140, FONT_SIZE), { kind: kinds[0], fill }),
    );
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
