import { wordsOf } from '../names';
import type { Decimal } from '../numbers';
import { withoutCode } from './missing-words';
import { rankByCode, rankByQuantity } from './quantities';
import { rankAsPair, rankAsScale } from './scales';
import { UNORDERED_LABEL, UNORDERED_NAME } from './vocabulary';

export interface Order {
  /** One a label. Equal ranks mark synonyms, which become one level. */
  readonly ranks: readonly number[];
  readonly basis: 'meaning' | 'numbers';
  /** The labels are numbered, but the numbers only name categories. */
  readonly unordered?: boolean;
}

/** The order that two or more labels have by their own wording, if any. */
export function naturalOrder(keys: readonly string[], column: string, decimal: Decimal): Order | undefined {
  const words = keys.map(withoutCode);
  // "1. Yes" and "2. No" still run from no to yes.
  const pair = rankAsPair(words);
  if (pair) return { ranks: pair, basis: 'meaning' };

  const coded = rankByCode(keys);
  const ranks = coded ?? rankByQuantity(keys, decimal);
  if (ranks) {
    const named = hasUnorderedName(column) || words.filter((word) => UNORDERED_LABEL.test(word)).length >= 2;
    return { ranks, basis: 'numbers', unordered: keys.length > 2 && named && !rankAsScale(words) };
  }
  const scale = rankAsScale(keys);
  return scale && { ranks: scale, basis: 'meaning' };
}

export function hasUnorderedName(column: string): boolean {
  const words = wordsOf(column);
  // A long name is a question: "How much do you trust your country?"
  return (
    words.split(' ').length <= 3 &&
    !/\b(?:trust|satisf|rat(?:e|ing)|freq|n|num|times)\b/.test(words) &&
    UNORDERED_NAME.test(words)
  );
}
