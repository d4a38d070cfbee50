import { area, axisBottom, axisLeft, line, min, scaleLinear } from 'd3';
import { entriesOf } from '../../core/network/centrality';
import type { Stability } from '../../core/resampling/types';
import { FEWEST_SUBSAMPLES } from '../../core/resampling/verdict';
import { MEASURE_TEXT } from '../../core/view-choices';
import { append, appendAxis, appendGrid, appendText, createSvg, type FigureContext, svgNode, translate } from '../svg';
import { formatNumber, formatPercent, formatShort } from '../text';

export interface StabilityData {
  readonly subsamples: number;
  readonly dropShares: readonly number[];
  readonly curves: Stability['groups'][number]['curves'];
}

export const STABILITY_KEY =
  'The line is the mean, and the band holds 95% of the subsamples. The grey part reaches to the CS coefficient.';

/** The correlation that a subsample must pass to count towards the CS coefficient. */
const BAR = 0.7;
const NARROW = 460;
const [LEFT, GAP, PLOT, CELL] = [46, 16, 116, 166];

/** One plot a centrality: how well its values hold as rows are dropped, with the band that has 95% of subsamples. */
export function stabilityFigure(
  { subsamples, dropShares, curves }: StabilityData,
  context: FigureContext,
): SVGSVGElement {
  const { palette, width } = context;
  const measures = entriesOf(curves);
  const lowest = min(measures, ([, { lower }]) => min(lower, (value) => value)) ?? 0;
  // A narrow figure has no room for two titles side by side.
  const across = width < NARROW ? 1 : 2;
  const [plotHeight, cell] = across === 1 ? [0.6 * PLOT, CELL - 0.4 * PLOT] : [PLOT, CELL];
  const plotWidth = (width - LEFT - GAP * (across - 1) - 10) / across;
  const x = scaleLinear([0, 0.8], [0, plotWidth]);
  const y = scaleLinear([Math.min(0.5, lowest), 1], [plotHeight, 0]);
  const height = Math.ceil(measures.length / across) * cell + 16;
  const summary = measures.map(
    ([name, { coefficient }]) => `${MEASURE_TEXT[name].label} ${readingOf(coefficient, subsamples)}`,
  );
  const svg = createSvg(context, height, `Stability as rows are dropped. CS coefficients: ${summary.join(', ')}`);
  const centred = { 'text-anchor': 'middle' };
  appendText(svg, 'Rows dropped', (LEFT + width) / 2, height - 9, centred);
  appendText(svg, 'Correlation with the full sample', 8 - height / 2, 8, { ...centred, transform: 'rotate(-90)' });

  measures.forEach(([name, { mean, lower, upper, coefficient }], at) => {
    const corner = translate(LEFT + (at % across) * (plotWidth + GAP), 26 + Math.floor(at / across) * cell);
    const plot = append(svg, 'g', { 'data-measure': name, transform: corner });
    appendText(plot, MEASURE_TEXT[name].label, 0, -14, { 'font-weight': 'bold' });
    const reading = readingOf(coefficient, subsamples);
    appendText(plot, reading, plotWidth, -14, { 'text-anchor': 'end', fill: palette.muted });

    if (coefficient && subsamples >= FEWEST_SUBSAMPLES)
      append(plot, 'rect', { width: x(coefficient), height: plotHeight, fill: palette.muted, opacity: 0.1 });
    const levels = axisLeft(y)
      .tickValues([-1, -0.5, 0, ...(lowest > 0 ? [0.5] : []), BAR, 1].filter((value) => value >= y.domain()[0]))
      .tickFormat((value) => (at % across ? '' : formatShort(Number(value))));
    appendGrid(plot, levels, palette, { x: 0, y: 0 }, { x2: plotWidth }, BAR)
      .selectAll('line')
      .attr('stroke-dasharray', (value) => (value === BAR ? '4 3' : null));
    const shares = axisBottom(x).tickValues([0, 0.25, 0.5, 0.75]);
    appendAxis(
      plot,
      shares.tickFormat((share) => formatPercent(Number(share))),
      palette,
      0,
      plotHeight,
    );

    const steps = [...dropShares.keys()].filter((step) => mean[step] !== null);
    const dropped = (step: number): number => x(dropShares[step]);
    const up = (values: readonly (number | null)[]) => (step: number) => y(values[step] ?? NaN);
    if (!steps.length) return;
    append(plot, 'path', {
      d: area(dropped, up(lower), up(upper)).digits(2)(steps),
      fill: palette.accent,
      opacity: 0.22,
    });
    const curve = line(dropped, up(mean)).digits(2)(steps);
    append(plot, 'path', { d: curve, fill: 'none', stroke: palette.accent, 'stroke-width': 1.6 });
    for (const step of steps)
      append(plot, 'circle', { cx: dropped(step), cy: up(mean)(step), r: 2, fill: palette.accent });
  });
  return svgNode(svg);
}

function readingOf(coefficient: number | null, subsamples: number): string {
  if (coefficient === null) return 'does not vary';
  return subsamples < FEWEST_SUBSAMPLES ? 'no CS yet' : `CS ${formatNumber(coefficient)}`;
}
