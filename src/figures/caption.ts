import type { Analysis } from '../core/analysis';
import { conditionsText } from '../table/wording';
import { counted, listed } from '../wording';
import type { Point } from './layout/geometry';
import type { Palette } from './palette';
import { appendText, type Parent } from './svg';

export const CAPTION_FONT = 9.5;
export const CAPTION_LINE = 12.5;

/** What a reader must know of the study's design to read a figure, a sentence each: covariates, level and rows. */
export function designCaption({ estimate: { covariates, clusters }, settings }: Analysis): string[] {
  const described = clusters && `${counted(clusters.count, 'cluster')} of ${clusters.column}`;
  const levels = {
    pooled: `Pooled over ${described}.`,
    within: `Within ${described}: departures from each one’s mean.`,
    between: `Between ${described}: their means.`,
  };
  return [
    covariates.length ? `Adjusted for ${listed(covariates.map(({ name }) => name))}.` : '',
    described ? levels[settings.options.level] : '',
    settings.where.length ? `Rows where ${conditionsText(settings.where)}.` : '',
  ].filter(Boolean);
}

export function drawCaption(parent: Parent, lines: readonly string[], { x, y }: Point, palette: Palette): void {
  const look = { class: 'caption', 'font-size': CAPTION_FONT, fill: palette.muted };
  lines.forEach((line, at) => appendText(parent, line, x, y + (at + 0.5) * CAPTION_LINE, look));
}
