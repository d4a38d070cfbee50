import type { TableFormat } from './types';

export type Decimal = TableFormat['decimal'];

const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const LONGEST_NUMBER = 400;

/** Digits and marks as an East Asian keyboard types them. */
const FULL_WIDTH = /[\uff04-\uff19]+/g;
const CURRENCY = String.raw`(?:[A-Z]{0,2}\$|[¢-¥₠-₿]|(?:USD|EUR|GBP|CHF|kr\.?|zł|Kč)(?![a-z]))`;
/** Sign, currency, sign, digits, then a currency or percent sign. Excel's ="007" and '007 protect a number as text. */
const FORMATTED = new RegExp(
  String.raw`^(?:'|=")?([-+−–]?)(?:${CURRENCY}\s*)?([-+−–]?)([\d.,](?:[\d.,'’\s]*\d)?[.,]?)([eE][-+]?\d+)?\s*(?:${CURRENCY}|[%‰])?"?$`,
);
/** Groups of three under one mark, or the Indian 12,34,567; then the fraction. */
const DIGITS = {
  '.': /^(?:\d*|[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*)(?:,\d*)?$/,
};

/** "1,2,5": the answers ticked in a question that allows several. Its neighbour "1,2" is then no decimal. */
export const TICKED_LIST = /^\d{1,2}(?:,\d{1,2}){2,}$/;

/** "(2)": a point of a scale, or an accountant's −2. Only the rest of its column can tell. */
export const BRACKETED_POINT = /^\(\d{1,2}\)$/;

/** The number that a cell holds under one decimal mark, or NaN. */
export function parseNumber(cell: string, decimal: Decimal): number {
  const plain = parsePlain(cell, decimal.charCodeAt(0));
  return plain === plain
    ? plain
    : parseFormatted(
        cell.trim().replace(FULL_WIDTH, (text) => text.normalize('NFKC')),
        decimal,
      );
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(parseNumber(cell, '.')) || !Number.isNaN(parseNumber(cell, ','));
}

/** Nearly every cell is a sign, digits and a mark. Up to 15 digits the one division is correctly rounded. */
export function parsePlain(cell: string, mark: number): number {
  const length = cell.length;
  if (length === 0) return NaN;
  const first = cell.charCodeAt(0);
  if (length === 1) return first >= 48 && first <= 57 ? first - 48 : NaN;
  const start = first === 45 ? 1 : 0;
  let whole = 0;
  let markAt = -1;
  for (let at = start; at < length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= 48 && code <= 57) whole = whole * 10 + (code - 48);
    else if (code === mark && markAt < 0) markAt = at;
    else return NaN;
  }
  const digits = length - start - (markAt < 0 ? 0 : 1);
  if (digits === 0) return NaN;
  if (digits > 15) return finite(mark === 46 ? cell : cell.replace(',', '.'));
  const size = markAt < 0 ? whole : whole / POWERS_OF_TEN[length - 1 - markAt];
  return start ? -size : size;
}

function parseFormatted(cell: string, decimal: Decimal): number {
  if (cell.length > LONGEST_NUMBER) return NaN;
  // Accountants write −5 as (5) or $(5).
  const match = FORMATTED.exec(cell.endsWith(')') ? cell.slice(0, -1).replace(/^([^\d(]*)\(|^/, bracketAsSign) : cell);
  if (!match) return NaN;
  const [, outerSign, innerSign, digits, exponent = ''] = match;
  if ((outerSign && innerSign) || !DIGITS[decimal].test(digits)) return NaN;
  const bare = decimal === '.' ? digits.replace(/[^\d.]/g, '') : digits.replace(/[^\d,]/g, '').replace(',', '.');
  const sign = outerSign || innerSign;
  return finite((sign && sign !== '+' ? '-' : '') + bare + exponent);
}

function bracketAsSign(opening: string, currency: string): string {
  return opening ? `-${currency}` : ')';
}

function finite(text: string): number {
  const value = Number(text);
  return Number.isFinite(value) ? value : NaN;
}
