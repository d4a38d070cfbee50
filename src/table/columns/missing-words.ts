/** What R, pandas, Stata, SPSS, SAS, SQL and Excel write for an empty cell, and the dashes that people type. */
const SPELLING =
  /^(?:|n[/.]?a\.?|<na>|-?nan|nat|\(?null\)?|\\n|\.[a-z_.]?|\.{3}|[-–—]{1,3}|\?|#(?:n\/a(?: n\/a)?|na|nv|n\/d|n\/b|null!|div\/0!|value!|wert!|valeur!|ref!|num!|zahl!|name\?)|-?1\.#(?:ind|qnan)|na_(?:real|integer|character)_|missing|undefined|\((?:blank|empty|missing)\))$/i;

const NON_ANSWER =
  /^(?:(?:i )?(?:do not|dont) (?:know|remember|recall)(?: \w+){0,3}|dk|dk na|(?:i )?(?:would |d )?(?:prefer|rather|choose) not(?: to)?(?: \w+)?|(?:i )?(?:do not|dont) (?:wish|want) to \w+|(?:declined?|refused?)(?: to \w+)?|refusal|no (?:answer|response|opinion|data)|not (?:applicable|answered|asked|available|stated|reported|recorded|known|sure)|does(?: not|nt) apply|unsure|unknown|skipped|(?:cannot|cant) (?:say|choose)|weiss nicht|keine angabe|k a|(?:je )?ne sai[st] pas|no sabe|no se)$/;

/** The form in which labels are compared: case, spacing, accents and punctuation between words do not count. */
export function keyOf(label: string): string {
  return label
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’‘`]/g, '')
    .replaceAll('ß', 'ss')
    .replace(/(?<=[a-z])(?:[-_/,.\s]+(?=[a-z])|[.!]$)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A key without the code that a survey program puts before or after it: "2. agree", "agree (2)". */
export function withoutCode(key: string): string {
  return key.replace(/^[([]?-?\d+(?:[.:)\]]| ?[-–=]| ) ?(?=[a-z<>])| ?[([]-?\d+[)\]]$/, '');
}

export function isMissingSpelling(text: string): boolean {
  return SPELLING.test(text);
}

/** "Don't know", "prefer not to say" and their kin. */
export function isNonAnswer(text: string): boolean {
  if (text.length > 60) return false;
  const key = withoutCode(keyOf(text));
  return NON_ANSWER.test(key) || key === 'n a';
}
