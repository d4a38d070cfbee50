import { LIMITS } from '../limits';
import { checkShape } from '../size';
import { type TextFile, TOP_LENGTH } from './text';

/** Titles, comments and footers are lines but not rows. */
const OTHER_LINES = 1000;

/**
 * Refuses a table with too many rows or cells before any of it is stored. It counts lines for as long as their rate
 * points past the limit. The count errs low, so the reader still checks as it goes.
 */
export function checkLength(file: TextFile, columns: number): void {
  const mostRows = Math.min(LIMITS.rows, LIMITS.cells / columns);
  let lines = 0;
  let characters = 0;
  let quoted = false;
  for (const { text, fraction } of file()) {
    text.split('"').forEach((part, k) => {
      if (k > 0) quoted = !quoted;
      if (!quoted)
        lines +=
          part.match(k > 0 ? /(?:^|\w)[^\n]*\n?/g : /\w[^\n]*\n?/g)?.filter((line) => line.endsWith('\n')).length ?? 0;
    });
    characters += text.length;
    if (characters > TOP_LENGTH && lines / fraction < mostRows) return;
    checkShape(lines - OTHER_LINES, columns);
  }
}
