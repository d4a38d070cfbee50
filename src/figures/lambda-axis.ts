import { axisBottom, type ScaleLinear } from 'd3';
import { appendAxis, appendText, type FigureContext, type Parent } from './svg';
import { formatShort } from './text';

/** `x` places the grid's indices. The grid is even in log λ, so a round λ has a fractional index. */
export function drawLambdaAxis(
  svg: Parent,
  grid: readonly number[],
  x: ScaleLinear<number, number>,
  y: number,
  { palette, width }: FigureContext,
): void {
  const [first = 0, last = first] = [grid[0], grid.at(-1)];
  const indexOf = (lambda: number): number =>
    first > last ? ((grid.length - 1) * Math.log(first / lambda)) / Math.log(first / last) : 0;
  const within = (digits: number[]): number[] =>
    [1, 0.1, 0.01, 1e-3, 1e-4, 1e-5]
      .flatMap((power) => digits.map((digit) => digit * power))
      .filter((lambda) => lambda <= first && lambda >= last);
  const choices = [within([8, 6, 4, 3, 2, 1.5, 1]), within([5, 2, 1]), within([1])];
  const lambdas = choices.find(({ length }) => length >= 2 && length <= width / 42) ?? [...new Set([first, last])];
  const axis = axisBottom(x)
    .tickValues(lambdas.map(indexOf))
    .tickFormat((_, at) => formatShort(lambdas[at]));
  appendAxis(svg, axis, palette, 0, y);

  const [left, right] = x.range();
  appendText(svg, 'penalty λ', (left + right) / 2, y + 26, { 'text-anchor': 'middle' });
  appendText(svg, '← sparser', left, y + 26, { fill: palette.muted });
  appendText(svg, 'denser →', right, y + 26, { fill: palette.muted, 'text-anchor': 'end' });
}
