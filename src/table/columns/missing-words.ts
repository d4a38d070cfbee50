/** What R, pandas, Stata, SPSS, SAS, SQL and Excel write for an empty cell, and the dashes that people type. */
const SPELLING =
  /^(?:|n[/.]?a\.?|<na>|-?nan|nat|\(?null\)?|\\n|\.[a-z_.]?|\.{3}|[-–—]{1,3}|\?|#(?:n\/a(?: n\/a)?|na|nv|n\/d|n\/b|null!|div\/0!|value!|wert!|valeur!|ref!|num!|zahl!|name\?)|-?1\.#(?:ind|qnan)|na_(?:real|integer|character)_|missing|undefined|\((?:blank|empty|missing)\))$/i;

const NON_ANSWER =
  /^(?:(?:i )?(?:do not|dont) (?:know|remember|recall)(?: .*)?|dk|dk na|(?:i )?(?:would |d )?(?:prefer|rather|choose) not(?: to)?(?: \w+)?|(?:i )?(?:do not|dont) (?:wish|want) to \w+|(?:declined?|refused?)(?: to \w+)?|refusal|no (?:answer|response|opinion|data)|not (?:applicable|answered|asked|available|stated|reported|recorded|known|sure)|does(?: not|nt) apply|unsure|unknown(?: (?:or )?not reported.*)?|skipped|(?:cannot|cant) (?:say|choose)|weiss (?:ich )?nicht|keine angabe|k a|(?:je )?ne sai[st] pas|no sabe|no se)$/;

/** Wordings that decline a question, where the other labels form a scale without them. */
const OPT_OUT =
  /^(?:i|ive|im|ich|je) |\b(?:n a|na|dk|nr|other|others|sonstiges|depends|appl(?:y|icable)|know|(?:un)?familiar|(?:un)?aware|heard|prefer|rather not|private|opinion|unable|cannot|cant|refused?|(?:did|do|does|have|has)(?: not|nt)|never (?:used|tried|been|seen|had|visited)|not (?:used|tried|tested|relevant|classif\w+|rated|observed|assessed|done|offered|sure)|no (?:experience|idea|basis|view|comment)|kann ich|kenne|betrifft|keine (?:meinung|antwort|ahnung)|sans (?:avis|opinion)|no (?:aplica|contesta))\b|^-oth-$/;

/** The form in which two cells are one label: case, spacing and accents do not count. */
export function spellingOf(label: string): string {
  return label
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[’‘`]/g, "'")
    .replaceAll('ß', 'ss')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The form in which a label is looked up in the vocabulary: punctuation between words does not count either. */
export function keyOf(label: string): string {
  return spellingOf(label)
    .replace(/(?<!\d)'|'(?! ?\d)/g, '')
    .replace(/(?<=[a-z])(?:[-_/,.;:\s–]+(?=[a-z])|[.!]$)/g, ' ')
    .trim();
}

/** A key without the code that a survey program puts before or after it: "2. agree", "agree (2)". */
export function withoutCode(key: string): string {
  return key.replace(/^[([]?-?\d+(?:[.:)\]_]| ?[-–=]| ) ?(?=[a-z<>])| ?[([]-?\d+[)\]]$/, '');
}

export function isMissingSpelling(text: string): boolean {
  return SPELLING.test(text);
}

/** "Don't know", "prefer not to say" and their kin. */
export function isNonAnswer(text: string): boolean {
  if (text.length > 100) return false;
  const key = withoutCode(keyOf(text));
  return NON_ANSWER.test(key) || key === 'n a';
}

/** Whether a cell among identifiers stands for none. One with a digit is a code, which spares most cells the look-up. */
export function isMissingLabel(text: string): boolean {
  return text.length < 40 && (isMissingSpelling(text) || (!/\d/.test(text) && isNonAnswer(text)));
}

export function mayOptOut(key: string): boolean {
  return OPT_OUT.test(withoutCode(key));
}
