import { wordsOf } from '../names';
import type { Table } from '../table';

/**
 * The columns that each platform adds to an export, as `wordsOf` gives their names. "Status" or "progress" could be
 * a real variable, so they count only in a table that has one of the platform's own marks.
 */
const PLATFORMS: readonly { readonly mark: RegExp; readonly columns: RegExp }[] = [
  {
    // Qualtrics
    mark: /^(?:response id|duration in seconds|recorded date|distribution channel)$/,
    columns:
      /^(?:(?:start|end|recorded) date|status|response type|ip ?address|progress|duration in seconds|finished|response (?:id|set)|recipient .*|external (?:data )?reference|location (?:latitude|longitude|accuracy)|distribution channel|user language|q (?:recaptcha|relevant|total duration|ballot|duplicate).*|.* (?:first click|last click|page submit|click count))$/,
  },
  {
    // SurveyMonkey
    mark: /^collector id$/,
    columns:
      /^(?:(?:respondent|collector) id|(?:start|end) date|(?:ip|email) address|(?:first|last) name|custom data(?: \d+)?)$/,
  },
  {
    // REDCap
    mark: /^(?:redcap .*|record id)$/,
    columns: /^(?:redcap .*|.* (?:complete|timestamp))$/,
  },
  {
    // LimeSurvey
    mark: /^(?:submitdate|lastpage|startlanguage|date submitted)$/,
    columns:
      /^(?:submitdate|date (?:submitted|started|last action)|last ?page|start ?language|seed|token|startdate|datestamp|ipaddr|refurl|interviewtime|group time\d+)$/,
  },
  {
    // Mechanical Turk and Prolific
    mark: /^(?:hitid|assignment id|prolific pid|submission id)$/,
    columns:
      /^(?:hit.*id|(?:assignment|worker|submission|session|study) id|prolific pid|assignment .*|work time in seconds|time taken|total approvals|reward|.* approval rate)$/,
  },
  {
    // SoSci Survey
    mark: /^(?:questnnr|lastdata)$/,
    columns:
      /^(?:case|serial|ref|questnnr|mode|started|time\d{3}|time (?:sum|rsi)|mailsent|lastdata|finished|q viewer|(?:last|max)page|missing|missrel|deg time)$/,
  },
];

const found = new WeakMap<Table, readonly RegExp[]>();

export function isPlatformColumn(table: Table, name: string): boolean {
  let patterns = found.get(table);
  if (!patterns) {
    const names = table.columns.map((cells) => wordsOf(cells.name));
    patterns = PLATFORMS.filter(({ mark }) => names.some((other) => mark.test(other))).map(({ columns }) => columns);
    // One column of a platform's is likelier a coincidence than an export.
    found.set(
      table,
      (patterns = patterns.filter((columns) => names.filter((other) => columns.test(other)).length > 1)),
    );
  }
  return patterns.some((columns) => columns.test(name));
}
