import { finePercent, whole } from '../wording';

/** Figures name this font because its widths are known, so they never have to measure the DOM. */
export const FONT = 'Arial, Helvetica, "Liberation Sans", sans-serif';

/** Text is measured in Arial. The fonts that stand in where it is missing are wider by up to this factor. */
export const FONT_SLACK = 1.15;

/** Arial's advance widths in ems, rounded into classes. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijl'|]/, 0.23],
  [/[ftI .,:;!/\\[\]]/, 0.28],
  [/[r()*"-]/, 0.34],
  [/[cksvxyzJ]/, 0.5],
  [/[mM%]/, 0.85],
  [/[W@…\u2e80-\u{10ffff}]/u, 1],
  [/[wCDGHNOQRU]/, 0.74],
  [/[\p{Lu}&]/u, 0.67],
];

function classWidth(glyph: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(glyph))?.[1] ?? 0.56;
}

const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => classWidth(String.fromCharCode(code)));

function glyphWidth(glyph: string): number {
  return ASCII_WIDTHS[glyph.charCodeAt(0)] ?? classWidth(glyph);
}

export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const glyph of text) ems += glyphWidth(glyph);
  return fontSize * ems;
}

export function widestText(texts: readonly string[], fontSize: number): number {
  return texts.reduce((widest, text) => Math.max(widest, textWidth(text, fontSize)), 0);
}

/** Cuts out the middle, since related columns tend to differ at their ends. */
export function shorten(text: string, maxWidth: number, fontSize: number): string {
  if (textWidth(text, fontSize) <= maxWidth) return text;
  const glyphs = Array.from(text);
  let [head, tail, room] = ['', '', maxWidth / fontSize - 1];
  for (let turn = 0; glyphs.length; turn++) {
    const fromEnd = turn % 3 === 2;
    const glyph = (fromEnd ? glyphs.pop() : glyphs.shift()) as string;
    room -= glyphWidth(glyph);
    if (room < 0) break;
    if (fromEnd) tail = glyph + tail;
    else head += glyph;
  }
  return `${head.trimEnd()}…${tail.trimStart()}`;
}

/** Breaks at spaces, and within a word only where it is longer than a line. */
export function wrapped(text: string, maxWidth: number, fontSize: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const fitsLine = textWidth(word, fontSize) <= maxWidth;
    (fitsLine ? [word] : Array.from(word)).forEach((piece, at) => {
      const longer = `${lines.at(-1)}${at ? '' : ' '}${piece}`;
      if (lines.length && textWidth(longer, fontSize) <= maxWidth) lines[lines.length - 1] = longer;
      else lines.push(piece);
    });
  }
  return lines;
}

/** A number with a true minus sign; a dash where there is none. */
export function formatNumber(value: number | null | undefined, digits: number = 2): string {
  if (typeof value !== 'number' || Number.isNaN(value)) return '–';
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

/** A positive number would read as a direction, so a weight with no sign stands between bars. */
export function formatWeight(value: number, signed: boolean, digits: number = 2): string {
  return signed || Number.isNaN(value) ? formatNumber(value, digits) : `|${formatNumber(value, digits)}|`;
}

/** Three significant digits, or a whole number from 1,000 up. */
export function formatShort(value: number): string {
  if (Number.isNaN(value)) return '–';
  const text = Math.abs(value) >= 1000 ? whole(Math.round(value)) : String(Number(value.toPrecision(3)));
  return text.replace('-', '−');
}

/** Whole percents, except that only all is 100% and only none is 0%. */
export function formatPercent(share: number): string {
  const isNearAnEnd = (share > 0 && share < 0.005) || (share < 1 && share >= 0.995);
  return isNearAnEnd ? finePercent(share) : `${Math.round(100 * share)}%`;
}
