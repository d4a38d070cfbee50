import { isMissingSpelling } from '../columns/missing-words';
import { isNumber } from '../numbers';
import type { Header } from './header';
import type { Row } from './records';

export const LONGEST_FOOTER = 10;

const SUMMARY =
  /^(?:(?:grand |sub)?totals?|totale|sum|summe|gesamt|mean|average|avg|mittelwert|moyenne|median)(?: ?\(.*\))?:?$/i;
/** Max is also a name and SD a state, so these count only under one of the above. */
const FURTHER_SUMMARY = /^(?:sd|std\.?(?: ?dev\.?)?|standard deviation|min(?:imum)?|max(?:imum)?|count|n):?$/i;

/** How many of the last rows are a spreadsheet's totals or a note on the source, and so not data. */
export function footerLength(last: readonly Row[], rows: number, header: Header): number {
  // The last variable of a matrix may well be called "total".
  if (rows <= header.names.length && rows >= header.names.length - 1) return 0;
  let length = 0;
  for (let back = 1; back <= Math.min(LONGEST_FOOTER, last.length - 1); back++) {
    const row = last[last.length - back];
    if (isFooter(row, header)) length = back;
    else if (!FURTHER_SUMMARY.test(row.cells.find((cell) => cell.trim() !== '') ?? '')) break;
  }
  return length;
}

function isFooter({ cells, line }: Row, { names, data }: Header): boolean {
  const position = cells.findIndex((cell) => cell.trim() !== '');
  const first = cells[position].trim();
  if (isNumber(first) || isMissingSpelling(first)) return false;
  const above = data.filter((row) => row.line < line).map((row) => row.cells[position]?.trim() ?? '');
  if (above.includes(first)) return false;
  if (SUMMARY.test(first)) return true;

  // A note is words alone, where the table has numbers or more columns.
  const rest = cells.slice(position + 1).filter((cell) => cell.trim() !== '');
  if (position > 0 || names.length < 2 || !/[\s:]/.test(first)) return false;
  if (rest.length === 0)
    return cells.length < names.length || /^(?:source|notes?)\b|^[*#©]/i.test(first) || mostlyNumbers(above);
  return cells.length < names.length && mostlyNumbers(above);
}

function mostlyNumbers(cells: readonly string[]): boolean {
  return cells.filter(isNumber).length > cells.length / 2;
}
