import { sum } from '../counts';
import { wordsOf } from '../names';
import type { Cells } from '../table';
import { isMissingLabel } from './missing-words';

/** What is measured again and again. */
const INDIVIDUAL =
  'subject|subj|sub|participant|respondent|resp|patient|pat|pt|person|individual|indiv|child|kid|student|pupil|user|worker|employee|' +
  'customer|client|player|runner|athlete|donor|volunteer|proband(?:en|in)?|vpn?|ppt|teilnehmer(?:in)?|versuchsperson|sujet|sujeto|paciente|participante|deelnemer|animal|rat|mouse|pig|cow|chick|dog|bird|tree|plant';
/** What holds several individuals. */
export const COLLECTIVE =
  'school|sch|class|classroom|family|fam|household|hh|mom|mother|couple|dyad|pair|twin ?pair|litter|herd|brood|nest|cage|dam|sire|' +
  'teacher|therapist|doctor|physician|judge|rater|interviewer|firm|company|team|store|site|cent(?:er|re)|clinic|hospital|ward|lab|' +
  'institution|inst|village|town|city|county|district|state|country|province|municipality|commune|community|neighbou?rhood|' +
  'region|plot|block|batch|cluster|psu|study|group|schule|klasse|haushalt|familie|klinik|ecole|menage|escuela|hogar';
const OCCASION =
  'year|yr|month|week|day|date|time|timepoint|visit|wave|session|period|occasion|round|trial|beep|event|jahr|monat|woche|datum|besuch|welle|(?:mess)?zeitpunkt|annee|visite|visita';

const PERSON_NAME = new RegExp(
  `^(?:(?:unique |u)?(?:${INDIVIDUAL})(?: ?(?:id|uu?id|guid|hash|key|no|nr|num|number|code|name))?|id (?:${INDIVIDUAL})|` +
    `(?:p|s|u|uu|gu|record ?|study ?)?id(?: ?(?:no|nr|num|number|code))?|prolific pid|seqn|mrn)$`,
);
const UNIT_ID = new RegExp(`(?:^| )(?:unique |u)?(?:${INDIVIDUAL}|${COLLECTIVE}) ?(?:id|code)$|(?:^| )hid$`);
const UNIT_NAME = new RegExp(`^(?:${INDIVIDUAL}|${COLLECTIVE})(?: ?(?:no|nr|num|number|name))?$`);
/** "distid", but not "acid", "paid" or "opioid". */
const JOINED_ID =
  /^(?!.*(?:[aou]|ac|val|cov|lip|gr|hum|sol|rap|br|res|\bb|\bm|\bk|morb|cand)id$)[a-z]+id$|^[a-z]{3,5}(?:num|nr)$|^[a-z]code\d?$|fips/;
const OCCASION_NAME = new RegExp(`(?:^| )(?:${OCCASION})s?(?: ?(?:id|no|nr|num|number))?(?: |$)|^t$`);

/** Up to this many values, a site or a school is better taken as a category. */
export const MANY_VALUES = 20;
export const FEWEST_INDIVIDUALS = 5;
/** Identifiers tend to stand among this many first columns. */
export const LEADING_COLUMNS = 3;

/** These take a name as `wordsOf` gives it. */
export const namesPerson = (name: string): boolean => PERSON_NAME.test(name);
export const namesOccasion = (name: string): boolean => OCCASION_NAME.test(name) && !UNIT_ID.test(name);
export const namesUnit = (name: string): boolean =>
  PERSON_NAME.test(name) || UNIT_ID.test(name) || UNIT_NAME.test(name) || JOINED_ID.test(name);

/**
 * Whether whole numbers label people or places. "childid" can mean nothing else, but "school" may be years of
 * schooling and "family" a score, so there the values must also behave like labels.
 */
export function labelsUnits(cells: Cells): boolean {
  const name = wordsOf(cells.name);
  const { numbers, counts } = cells;
  if (numbers.length < FEWEST_INDIVIDUALS) return false;
  const rows = sum(counts);
  const smallGroups = numbers.length >= 10 && rows < 10 * numbers.length;
  if (numbers.length <= MANY_VALUES && !smallGroups && !namesPerson(name)) return false;
  if (!namesUnit(name) || namesOccasion(name)) return false;
  if (UNIT_ID.test(name)) return true;
  // A leading "child" with a few values, or with 0, counts children.
  const leads = cells.position < LEADING_COLUMNS && namesPerson(name) && numbers.length > MANY_VALUES && numbers[0] > 0;
  if (numbers.length === rows) return name.startsWith('id') || isDense(numbers) || leads;
  if (isBalanced(counts)) return true;
  const startsRight = numbers[0] === 1 || (numbers[0] > 1 && numbers.length > MANY_VALUES);
  const isFilled =
    isDense(numbers) || (numbers.length > MANY_VALUES && rows >= 3 * numbers.length && !hasRoundValues(numbers));
  return leads || (startsRight && isFilled && !hasThinTail(counts));
}

/** Whether nearly all values have the same number of rows, and more than one: a design does that, and no measure. */
export function isBalanced(counts: Int32Array): boolean {
  const usual = counts.toSorted()[counts.length >> 1];
  return usual > 1 && counts.filter((count) => count === usual).length >= 0.8 * counts.length;
}

function isDense(numbers: Float64Array): boolean {
  return numbers[numbers.length - 1] - numbers[0] < 2 * numbers.length;
}

/** Amounts are given in fives and tens. */
function hasRoundValues(numbers: Float64Array): boolean {
  return numbers.filter((value) => value % 5 === 0).length > 0.6 * numbers.length;
}

/** A measure's extreme values are rare, and an identifier's are not. */
export function hasThinTail(counts: Int32Array): boolean {
  const mean = (some: Int32Array): number => sum(some) / some.length;
  const fifth = Math.ceil(counts.length / 5);
  return Math.min(mean(counts.subarray(0, fifth)), mean(counts.subarray(-fifth))) < 0.6 * mean(counts);
}

export interface Labels {
  /** Each row's label, from 0, or -1. */
  readonly codes: Int32Array;
  /** Rows a label. */
  readonly counts: Int32Array;
  /** Empty where the column has more texts than are kept. */
  readonly names: readonly string[];
}

/** A column's cells as bare labels, on the kept rows. No number is missing unless the user says so: 99 is somebody. */
export function labelsIn(cells: Cells, kept?: Uint8Array, missing: readonly string[] = []): Labels {
  const absent = new Set(
    missing.map((code) => (Number.isFinite(Number(code)) && code ? String(Number(code)) : code.toLowerCase())),
  );
  const { numbers, texts, identities } = cells;
  const indexes = new Map<string, number>();
  const names: string[] = [];
  let labels = 0;
  const labelOf = (entry: number): number => {
    if (identities) return entry < numbers.length && absent.has(String(numbers[entry])) ? -1 : labels++;
    const text = entry < numbers.length ? String(numbers[entry]) : texts[entry - numbers.length].text;
    if (isMissingLabel(text) || absent.has(text.toLowerCase())) return -1;
    if (!indexes.has(text.toLowerCase())) {
      indexes.set(text.toLowerCase(), labels++);
      names.push(text);
    }
    return indexes.get(text.toLowerCase()) ?? -1;
  };
  const known = new Int32Array(numbers.length + (identities?.counts ?? texts).length).fill(-2);
  const counts = new Int32Array(known.length);
  const codes = cells.codes.map((code, row) => {
    const text = identities ? identities.codes[row] : -2 - code;
    if ((code < 0 && text < 0) || kept?.[row] === 0) return -1;
    const entry = code >= 0 ? code : numbers.length + text;
    if (known[entry] === -2) known[entry] = labelOf(entry);
    if (known[entry] >= 0) counts[known[entry]]++;
    return known[entry];
  });
  return { codes, counts: counts.subarray(0, labels), names };
}
