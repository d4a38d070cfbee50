import { keyOf, withoutCode } from './missing-words';
import { DEGREES, ENDS, MIDPOINT, NEIGHBOURS, OPPOSITES, PAIRS, SCALES, SCHOOLING, UNTICKED } from './vocabulary';

/** Each label's place, or undefined when the labels are not one scale. Equal places mark synonyms. */
export type Ranks = readonly number[] | undefined;

const SHORTEST_ABBREVIATION = 3;
/** Past every degree. */
const LOWEST = 100;
const parsed = new Map<string, Map<string, number>>();

function levelsOf(scale: string): Map<string, number> {
  let levels = parsed.get(scale);
  if (!levels) {
    const entries = scale
      .split('<')
      .flatMap((level, rank) => level.split(',').map((word) => [word.trim(), rank] as const));
    parsed.set(scale, (levels = new Map(entries)));
  }
  return levels;
}

export function allDiffer(ranks: readonly number[]): boolean {
  return !ranks.some(Number.isNaN) && new Set(ranks).size === ranks.length;
}

/** A box and its tick, or no and yes or female and male in any mix of their wordings. */
export function rankAsPair(keys: readonly string[]): Ranks {
  const ticks = keys.map((key) => Number(!UNTICKED.test(key)));
  if (keys.length === 2 && allDiffer(ticks)) return ticks;
  return PAIRS.map((pair) => keys.map((key) => levelsOf(pair).get(key) ?? NaN)).find(
    (ranks) => !ranks.some(Number.isNaN) && new Set(ranks).size === 2,
  );
}

export function saysNo(label: string): boolean {
  const key = withoutCode(keyOf(label));
  // "F" beside "M" is no denial.
  return (levelsOf(PAIRS[0]).get(key) === 0 && key !== 'f') || UNTICKED.test(key);
}

/** A scale that is known word for word, or that grades one adjective, or that is known once abbreviations are allowed. */
export function rankAsScale(keys: readonly string[]): Ranks {
  const wordings = wordingsOf(keys);
  const first = (rank: (wording: readonly string[]) => Ranks): Ranks =>
    wordings.reduce<Ranks>((ranks, wording) => ranks ?? rank(wording), undefined);
  return (
    first((wording) => onScales(wording, (levels, key) => levels.get(key) ?? NaN) ?? rankByDegree(wording)) ??
    first(rankAsSchooling) ??
    first((wording) => onScales(wording, rankAbbreviated))
  );
}

/** The labels as they are, and then with more and more of their extra words removed: "rarely (1-2 days)", "yes, a little", "mild pain". */
function wordingsOf(keys: readonly string[]): (readonly string[])[] {
  const bare = keys.map((key) =>
    key
      .replace(/ ?\(.*\)$|^(?:yes|ja) (?=.)|^(?:no|nein) (?=not |never|nicht|(?:gar|uberhaupt) nicht)/g, '')
      .replace('unsatisf', 'dissatisf')
      // German puts the degree inside the verb.
      .replace(/^(?:ich )?(stimme|trifft) (?:(.*) )?zu$/, (_, verb: string, degree = '') => `${degree} ${verb}`.trim()),
  );
  const shared = (pattern: RegExp): string[] => {
    const parts = bare.flatMap((key) => pattern.exec(key)?.[0] ?? []).sort();
    return [...new Set(parts.filter((part, k) => part === parts[k + 1] || parts.length === 1))];
  };
  const wordings = [
    keys,
    bare,
    ...shared(/ \w+$/).map((noun) => bare.map((key) => (key.endsWith(noun) ? key.slice(0, -noun.length) : key))),
    ...shared(/^(?:i|it)(?: am| is| was| feel)? /).map((lead) => bare.map((key) => key.replace(lead, ''))),
    bare.map(withSpaces),
  ];
  return [...new Map(wordings.map((wording) => [wording.join('|'), wording])).values()];
}

let spaced: Map<string, string> | undefined;

/** "notvery" and "stronglyagree", as factor levels are often typed. */
function withSpaces(key: string): string {
  if (key.includes(' ')) return key;
  spaced ??= new Map(
    [DEGREES, ...SCALES].flatMap((scale) =>
      [...levelsOf(scale).keys()].map((words) => [words.replaceAll(' ', ''), words]),
    ),
  );
  const lead =
    /^(?:not(?:atall|very|too)?|very|somewhat|slightly|moderately|strongly|extremely|fairly|quite|some|less(?:than)?)(?=\w{4}|hs)/.exec(
      key,
    )?.[0];
  return spaced.get(key) ?? (lead ? `${spaced.get(lead) ?? lead} ${key.slice(lead.length)}` : key);
}

/** The labels' places on the known scales that hold them all, unless two of those disagree. */
function onScales(keys: readonly string[], rankOf: (levels: Map<string, number>, key: string) => number): Ranks {
  const [first, ...others] = SCALES.map((scale) => keys.map((key) => rankOf(levelsOf(scale), key))).filter(allDiffer);
  return others.every((ranks) => swappedPairs(first, ranks).length === 0) ? first : undefined;
}

/** The pairs of labels that two rankings put in opposite orders. */
export function swappedPairs(a: readonly number[], b: readonly number[]): [number, number][] {
  return a.flatMap((_, i) =>
    a.flatMap((_, j): [number, number][] => (i < j && (a[i] - a[j]) * (b[i] - b[j]) < 0 ? [[i, j]] : [])),
  );
}

/** Whether the order of two labels is a matter of taste. */
export function areNeighbours(a: string, b: string): boolean {
  const [first, second] = [grade(a), grade(b)];
  const words = first.stem === second.stem ? [first.words, second.words] : [a, b];
  return NEIGHBOURS.some((group) => words.every((word) => levelsOf(group).has(word)));
}

/** −1 for a label that can only be the low end of a scale, 1 for the high end, and otherwise 0. */
export function endOf(key: string): number {
  if (ENDS.some((end) => end.test(key))) return ENDS[0].test(key) ? -1 : 1;
  const { stem, degree } = grade(key);
  if (degree === degreeOf('not at all')) return -1;
  if (degree < degreeOf('very')) return 0;
  const isLow = OPPOSITES.split(/\s+/).some((pair) => pair.startsWith(`${stem}<`));
  return isLow || /^(?:dis(?!tress)|un|in(?!t)|rarely|little)/.test(stem) ? -1 : 1;
}

/** "Less than high school", "some college or associate degree", "bachelor's degree". */
function rankAsSchooling(keys: readonly string[]): Ranks {
  const ranks = keys.map((key) => {
    const named = /^some \w+(?: school)?/.exec(key)?.[0] ?? key;
    const step = SCHOOLING.findIndex((pattern) => pattern.test(named));
    const isBelow = /^(?:<|less|lt |below|under |no |did not|didnt)/.test(key);
    const isBegun = /^some |\b(?:no (?:degree|diploma)|drop ?out|incomplete|not graduate)/.test(key);
    // Whoever began college has less than any of its degrees.
    const college = SCHOOLING.findIndex((pattern) => pattern.test('college'));
    const place = isBegun && step === college - 2 ? college : step;
    return step < 0 ? NaN : -place - (isBelow ? 0.6 : isBegun ? 0.3 : 0);
  });
  // Beside a two-year degree, a bare "college" is the four-year one.
  const [college, associate] = ['college', 'associate'].map((word) => -SCHOOLING.findIndex((step) => step.test(word)));
  const placed = ranks.map((rank) => (rank === college && ranks.includes(associate) ? associate + 0.5 : rank));
  return allDiffer(placed) ? placed : undefined;
}

function rankAbbreviated(levels: Map<string, number>, key: string): number {
  const exact = levels.get(key);
  if (exact !== undefined || key.length < SHORTEST_ABBREVIATION) return exact ?? NaN;
  // Only the last word may be cut short: "mod" is "moderate", not "moderately severe".
  const fits = [...levels].filter(([word]) => word.startsWith(key) && !word.includes(' ', key.length));
  return new Set(fits.map(([, rank]) => rank)).size === 1 ? fits[0][1] : NaN;
}

/** "Not at all X" to "extremely X", or "strongly disagree" through a midpoint to "strongly agree". */
function rankByDegree(keys: readonly string[]): Ranks {
  const graded = keys.map((key) => (MIDPOINT.test(key) ? undefined : grade(key)));
  const stems = [...new Set(graded.flatMap((label) => label?.stem || []))];
  // Beside words of degree that stand alone, an unknown word is not the adjective that they grade.
  const hasBareGrade =
    graded.some((label) => label?.stem === '') && !graded.some((label) => label?.stem && label.words);
  if (stems.length > (hasBareGrade ? 0 : 2)) return undefined;
  const low = stems.length === 2 ? stems.find((stem, k) => isOpposite(stem, stems[1 - k])) : undefined;
  if (stems.length === 2 && low === undefined) return undefined;
  // With one side alone, "disagree" must still run downwards.
  const isLow = (stem: string): boolean =>
    stem === low || (stems.length === 1 && /^(?:dis(?:agree|satis|like)|unlikely)/.test(stem));
  const hasWeak = (side: (stem: string) => boolean, limit: string): boolean =>
    graded.some((label) => label && side(label.stem) && label.degree > 0 && label.degree < degreeOf(limit));
  const denials = graded.filter((label) => label && label.degree < 0);
  // "Not very likely" has no sure place beside "unlikely", nor "neutral" between "not at all" and "slightly".
  if (denials.some((label) => label?.degree !== degreeOf('not at all')) && hasWeak(isLow, 'very')) return undefined;
  if (denials.length > 0 && low === undefined && graded.includes(undefined) && hasWeak(() => true, 'somewhat'))
    return undefined;
  const ranks = graded.map((label) => {
    if (!label) return 0;
    const degree = label.degree === degreeOf('not at all') ? -LOWEST : label.degree;
    return isLow(label.stem) ? -degree : degree;
  });
  return allDiffer(ranks) ? ranks : undefined;
}

/** Denials come out below zero. */
function degreeOf(words: string): number {
  const degrees = levelsOf(DEGREES);
  return (degrees.get(words) ?? 0) - (degrees.get('slightly') ?? 0) + 0.5;
}

/** Splits off the longest word of degree at either end. */
function grade(key: string): { stem: string; words: string; degree: number } {
  const denied = /^not (.*) at all$/.exec(key);
  let best = denied ? { stem: denied[1], words: 'not at all' } : { stem: key, words: '' };
  for (const words of denied ? [] : levelsOf(DEGREES).keys()) {
    const stem = `${key} `.startsWith(`${words} `)
      ? key.slice(words.length + 1)
      : key.endsWith(` ${words}`)
        ? key.slice(0, -words.length - 1)
        : key;
    if (stem.length < best.stem.length) best = { stem, words };
  }
  return { ...best, degree: degreeOf(best.words) };
}

function isOpposite(low: string, high: string): boolean {
  const denies =
    low.endsWith(high) && /^(?:dis|un|in|im|ir|non ?|no |without |never )$/.test(low.slice(0, -high.length));
  return denies || OPPOSITES.split(/\s+/).includes(`${low}<${high}`);
}
