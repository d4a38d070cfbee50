import { type Decimal, parseNumber } from '../numbers';
import { allDiffer, type Ranks } from './scales';

const NUMBER = /(?:(?<![\w%+] ?)-)?\d+(?:[.,]\d+| \d{3}(?!\d))*(?:k\b)?/;
const BELOW =
  /^(?:<|≤|under|below|less than|fewer than|younger than|up to|at most|unter|bis|moins de|menos de)\s?=?\s?\D{0,3}$/;
const ABOVE = /^(?:>|≥|over|above|more than|greater than|older than|at least|uber|ab|plus de|mas de)\s?=?\s?\D{0,3}$/;
const STAGE =
  /^(?:stage|grade|level|class|year|week|month|day|wave|visit|dose|quartile|quintile|tier|age[ds]?|between|about|from)(?![a-z]) ?/;
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v'];
const UNIT = /(\b(?:a|per|each|every) |\/)?(?<![a-z])(?:(sec)|(min)|(h(?:ou)?r)|(day)|(week)|(month)|(y(?:ea)?r))/;
const SECONDS = [1, 60, 3600, 86_400, 604_800, 2_629_800, 31_557_600];

/** Labels with a survey program's code, as in "2. Agree" or "Agree (2)". Bare numbers may stand between them. */
export function rankByCode(keys: readonly string[]): Ranks {
  const ranks = keys.map((key) => {
    const match = /^[([]?(-?\d+)(?:$|(?:[.:)\]]| ?[-–=]) ?(?=[^\d\s$€£]))|[([](-?\d+)[)\]]$/.exec(key);
    return match ? Number(match[1] ?? match[2]) : NaN;
  });
  return allDiffer(ranks) ? ranks : undefined;
}

/** Ranges and amounts: "under 18", "18-24", "65+"; "$25k to $50k"; "6 months", "2 years"; "stage 1", "stage 2". */
export function rankByQuantity(keys: readonly string[], decimal: Decimal): Ranks {
  const amounts = keys.map(inDigits);
  const numbered = amounts.filter((amount) => /\d/.test(amount));
  const timed = numbered.map((amount) => UNIT.exec(amount)?.[0]);
  // "2 times a week" and "3 times a month" have no order beside a label with no unit.
  if (timed.includes(undefined) && new Set(timed).size > 2) return undefined;
  const sizes = amounts.map((amount) => placeOf(amount, !timed.includes(undefined), decimal));
  const known = sizes.filter((size) => size !== undefined).filter(({ size }) => !Number.isNaN(size));
  if (numbered.length === 0 || known.length < keys.length) return undefined;
  const sorted = known.toSorted((a, b) => a.size - b.size || a.side - b.side);
  const ranks = known.map((label) => sorted.findIndex(({ size, side }) => size === label.size && side === label.side));
  return allDiffer(ranks) ? ranks : undefined;
}

/** Writes "stage III", "twice a week" and "monthly" with a leading number. "Site 2" and "P2" only name things. */
function inDigits(key: string): string {
  return key
    .replace(STAGE, '')
    .replace(/^(?:i{1,3}|iv|v)$/, (numeral) => String(ROMAN.indexOf(numeral) + 1))
    .replace(/\bonce\b/, '1')
    .replace(/\btwice\b/, '2')
    .replace(/(?<=than |^)an? (?=hour|day|week|month|year)/, '1 ')
    .replace(/(?<=than |^)(?:(week|month|year)ly|daily|every day)/, (_, unit?: string) => `1 a ${unit ?? 'day'}`);
}

/** A label's first number, and its side of that number: "under 5", then "5", then "5-9" or "5+", then "over 5". */
function placeOf(label: string, timed: boolean, decimal: Decimal): { size: number; side: number } | undefined {
  if (/^(?:none|never|no [a-z ]*|zero)$/.test(label)) return { size: -Infinity, side: 0 };
  const match = NUMBER.exec(label);
  if (!match) return undefined;
  const [before, after] = [label.slice(0, match.index), label.slice(match.index + match[0].length)];
  const below = BELOW.test(before) || /^\D*\b(?:or|and) (?:less|under|below|fewer|younger)/.test(after);
  const side = below ? -1 : ABOVE.test(before) ? 1 : 0;
  if (side === 0 && !/^[([]?[$€£]? ?$/.test(before)) return undefined;
  const size = amountOf(match[0], after, decimal) * (timed ? unitOf(after) : 1);
  return { size, side: side || (/^ ?\+|\d|or more/.test(after) ? 0.5 : 0) };
}

function amountOf(digits: string, after: string, decimal: Decimal): number {
  const bare = digits.replace('k', '');
  // Labels are typed by the survey's author, not by the program that chose the file's decimal mark.
  const grouped = /^[1-9]\d{0,2}(?:[.,]\d{3})+$/.test(bare);
  const value = grouped ? Number(bare.replace(/\D/g, '')) : parseNumber(bare.replace(/[.,]/, decimal), decimal);
  return digits.endsWith('k') || /^ ?(?:-|–|to) ?\D?\d+k\b/.test(after) ? 1000 * value : value;
}

/** A span of time counts in seconds, and "times a week" as a rate. */
function unitOf(after: string): number {
  const match = UNIT.exec(after);
  if (!match) return NaN;
  const seconds = SECONDS[match.slice(2).findIndex(Boolean)];
  return match[1] ? 1 / seconds : seconds;
}
