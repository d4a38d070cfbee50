import { sum } from '../../aggregates';
import { type Decimal, parseNumber } from '../numbers';
import type { Text } from '../table';

const WITH_UNIT = /^([-<>]?[\d.,]+) ?([a-zA-Zµ°][a-zA-Zµ/²]*)$/;
const INCHES = '"';
const FEET_AND_INCHES =
  /^(\d) ?(?:['’′]|ft\.?|feet|foot)(?: ?-?(\d{1,2}(?:[.,]\d+)?) ?(?:["”″]|['’]{2}|in\.?|inch(?:es)?)?)?$/i;

/** Cells without the unit that most of a column's `rows` carry: "173" for "173 cm", and "70" for 5'10". */
export function withoutUnit<T extends Text>(texts: readonly T[], rows: number, decimal: Decimal): Map<T, string> {
  const units = new Map<string, Map<T, string>>();
  for (const cell of texts) {
    const [, under, exact = '', more] =
      /^(under |< ?)?(.*?)( (?:and|or) (?:above|over|more|taller)|\+)?$/is.exec(cell.text) ?? [];
    const height = FEET_AND_INCHES.exec(exact);
    const inches = height && 12 * Number(height[1]) + parseNumber((height[2] ?? '0').replace(',', '.'), '.');
    const [, amount, unit] = inches
      ? ['', (under ? '<' : '') + String(inches).replace('.', decimal) + (more ? '+' : ''), INCHES]
      : (WITH_UNIT.exec(cell.text) ?? []);
    if (!amount || !unit) continue;
    const key = unit.toLowerCase();
    units.set(key, (units.get(key) ?? new Map<T, string>()).set(cell, amount));
  }
  // "6 ft" is a length in feet beside "12 ft", and a height beside 5'10".
  const feet = new Map([...(units.get(INCHES) ?? [])].map(([cell]) => [cell, cell.text[0]]));
  if (units.has('ft')) units.set('ft', new Map([...feet, ...(units.get('ft') ?? [])])).delete(INCHES);
  const isShared = (cells: Map<T, string>): boolean => sum([...cells.keys()].map(({ count }) => count)) > rows / 2;
  return [...units.values()].find(isShared) ?? new Map<T, string>();
}
