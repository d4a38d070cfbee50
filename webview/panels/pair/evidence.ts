import { max, sum } from 'd3';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { FullPolychoric, PairDetail } from '../../../src/core/types';
import { latentFigure } from '../../../src/figures/pair/latent';
import { pointsFigure } from '../../../src/figures/pair/points';
import type { FigureContext } from '../../../src/figures/svg';
import { formatNumber, shorten, widestText } from '../../../src/figures/text';
import type { Variable } from '../../../src/table/types';
import { counted, whole } from '../../../src/wording';
import { type Content, help, plainTable, section } from '../../controls/content';

/** Generous, since the editor's font may be wider than the figures'. */
const HEADING_SIZE = 13.5;

type Names = readonly [string, string];
type Counts = NonNullable<PairDetail['table']>;

/** A count this many standard errors from its expectation is marked. */
const TELLING = 2;

/** The rows behind a pair's correlation, and for an ordinal pair the model fitted to them. */
export function evidence(detail: PairDetail, context: FigureContext): Content {
  const { variables, table, fullML, points, strips, sharedRows, group, level } = detail;
  const names = [variables[0].name, variables[1].name] as const;
  const where = `${group && ` in ${group}`}${level ? `, ${level} clusters` : ''}`;
  const unit = level === 'between' ? 'cluster' : 'row';
  const scale = level === 'within' ? 'less its cluster’s mean' : 'cluster mean';
  const plotted = (variable: Variable): Variable =>
    level && variable.kind !== 'nominal' ? { name: `${variable.name}, ${scale}`, kind: 'continuous' } : variable;
  if (!sharedRows) return nothing;
  const residuals = `Under each count is its distance from what unrelated variables would give${level === 'within' ? ' within the same clusters' : ''}, in standard errors. Cells past ±${TELLING} are coloured: they drive the correlation.`;
  const shown =
    points && points.x.length < sharedRows ? `, for ${whole(points.x.length)} of the ${counted(sharedRows, unit)}` : '';
  return [
    categories(detail, where),
    table &&
      section(`Counts${where}`, [
        countTable(names, table, variables[0].kind === 'ordinal', context.width),
        table.residuals && help(residuals),
      ]),
    table && fullML && fittedModel(names, table, fullML, where, context),
    points &&
      section(`The data${where}`, [
        pointsFigure({ variables: [plotted(variables[0]), plotted(variables[1])], points, strips }, context),
        help(
          `One dot a ${unit}${shown}${level ? ', in normal scores' : ''}.${strips ? ` A cross marks a level’s median and quartiles${shown && ', from all rows'}.` : ''}`,
        ),
      ]),
  ];
}

function categories({ variables, level, categories: positions }: PairDetail, where: string): Content {
  if (!positions) return nothing;
  const [nominal, other] = variables[0].kind === 'nominal' ? variables : variables.toReversed();
  const reach = Math.max(0.5, ...positions.map(({ position }) => Math.abs(position)));
  const rows = positions.map(({ level, rows, position }) => [
    level,
    whole(rows),
    html`<span class="position ${position < 0 ? 'negative' : ''}" .style=${`--share: ${Math.abs(position) / reach}`}
      >${signed(position, 2)}</span
    >`,
  ]);
  const top = other.levels?.at(-1);
  return section(`Where each category lies${where}`, [
    plainTable(
      `Categories of ${nominal.name}`,
      [nominal.name, level === 'between' ? 'Clusters' : 'Rows', `Position on ${shorten(other.name, 150, 12)}`],
      rows,
    ),
    help(
      `Standard deviations from the average, on ranks, with nothing held fixed.${top === undefined ? '' : ` Positive is towards “${top}”.`} Categories far apart, with many rows, drive the correlation.`,
    ),
  ]);
}

function signed(value: number, digits: number): string {
  const text = formatNumber(value, digits);
  return Number(text) > 0 ? `+${text}` : text;
}

/** The highest level is on top, so that the counts slope as the fitted normal does. */
function countTable(
  [down, across]: Names,
  { rowLevels, columnLevels, counts, residuals }: Counts,
  isOrdered: boolean,
  width: number,
): TemplateResult {
  const most = max(counts.flat()) ?? 1;
  // Headings wrap at their spaces, and are turned on their side when even that leaves too little room.
  const headings = sum(columnLevels, (level) => 14 + widestText(level.split(' '), HEADING_SIZE));
  const labels = Math.min(widestText(rowLevels, HEADING_SIZE), 150);
  const turned = headings + labels + 60 > width && widestText(columnLevels, HEADING_SIZE) > 36;
  const total = (values: readonly number[]): TemplateResult => html`<td class="total">${whole(sum(values))}</td>`;
  const cell = (count: number): TemplateResult =>
    html`<td class=${count ? nothing : 'empty'} .style=${`--share: ${count / most}`}>${whole(count)}</td>`;
  const furthest = max(residuals?.flat() ?? [], Math.abs) ?? 1;
  const residualCell = (count: number, residual: number): TemplateResult =>
    html`<td
      class=${Math.abs(residual) < TELLING ? 'even' : residual < 0 ? 'fewer' : 'more'}
      .style=${`--share: ${Math.abs(residual) / furthest}`}
    >
      ${whole(count)}<small>${signed(residual, 1)}</small>
    </td>`;
  const clipped = (text: string): TemplateResult => html`<div class="clipped" title=${text}>${text}</div>`;
  const rows = counts.map(
    (row, at) =>
      html`<tr>
        <th scope="row">${clipped(rowLevels[at])}</th>
        ${row.map((count, column) => (residuals ? residualCell(count, residuals[at][column]) : cell(count)))}${total(row)}
      </tr>`,
  );
  return html`<div class="counts" role="group" aria-label="Counts of ${down} by ${across}" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col" rowspan="2" class="variable">${clipped(down)}</th>
          <th scope="colgroup" colspan=${columnLevels.length} class="variable">${clipped(across)}</th>
          <th scope="col" rowspan="2" class="total">All</th>
        </tr>
        <tr>
          ${columnLevels.map((level) => html`<th scope="col" class=${turned ? 'turned' : nothing}>${turned ? clipped(level) : level}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${isOrdered ? rows.toReversed() : rows}
        <tr>
          <th scope="row" class="total">All</th>
          ${columnLevels.map((_, column) => total(counts.map((row) => row[column])))}${total(counts.flat())}
        </tr>
      </tbody>
    </table>
  </div>`;
}

function fittedModel(names: Names, table: Counts, fit: FullPolychoric, where: string, context: FigureContext): Content {
  const thresholds = (
    name: string,
    levels: readonly string[],
    cuts: readonly number[],
    errors: readonly number[],
  ): Content =>
    plainTable(
      `Thresholds of ${name}`,
      [name, 'Threshold', 'SE'],
      cuts.map((cut, at) => [`${levels[at]} | ${levels[at + 1]}`, formatNumber(cut, 3), formatNumber(errors[at], 3)]),
    );
  return section(`The fitted model${where}`, [
    html`<p>
      Full maximum likelihood gives a correlation of <b>${formatNumber(fit.rho, 3)}</b>, with a standard error (SE) of
      <b>${formatNumber(fit.standardError, 3)}</b>.
    </p>`,
    latentFigure({ names, table, fit }, context),
    help(
      'The lines are the thresholds, which cut the normal into the cells of the table. The ellipses hold 25%, 50%, 75% and 95% of it. This fit estimates thresholds and correlation together, so it can differ a little from the marginal correlation.',
    ),
    html`<div class="thresholds">
      ${thresholds(names[0], table.rowLevels, fit.rowThresholds, fit.rowThresholdErrors)}
      ${thresholds(names[1], table.columnLevels, fit.columnThresholds, fit.columnThresholdErrors)}
    </div>`,
  ]);
}
