import type { ColumnReport } from '../../table/types';

/**
 * Where a column's field lies in text that starts at the header. The name decides where it is found once or at the
 * column's place; that place alone would be one off in a header that is one field short.
 */
export function headerSpan(
  text: string,
  separator: string,
  { name, position }: Pick<ColumnReport, 'name' | 'position'>,
): [start: number, end: number] {
  const [between, repeat] = separator === ' ' ? [' \\t', '+'] : [`\\u{${separator.charCodeAt(0).toString(16)}}`, ''];
  const field = new RegExp(` *("[^"]*(?:""[^"]*)*"|[^${between}\\r\\n]*)([${between}]${repeat})?`, 'duy');
  const spans: [number, number][] = [];
  for (let match = field.exec(text); match?.indices; match = match[2] ? field.exec(text) : null) {
    spans.push(match.indices[1] as [number, number]);
  }
  const holdsName = (span: [number, number]): boolean =>
    text
      .slice(...span)
      .replace(/^"|"$/g, '')
      .trim() === name;
  const atPlace = spans[Math.min(position, spans.length - 1)];
  return holdsName(atPlace) ? atPlace : (spans.find(holdsName) ?? atPlace);
}
