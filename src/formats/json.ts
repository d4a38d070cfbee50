/** JSON for people and for diffs, with a line for each record and each matrix row. It comes in pieces, to stream. */
export function* jsonPieces(value: unknown, indent: string = ''): Generator<string> {
  if (!isContainer(value) || !spansLines(value)) {
    yield JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  let separator = isList ? '[' : '{';
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue;
    yield `${separator}\n${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* jsonPieces(item, `${indent}  `);
    separator = ',';
  }
  yield `\n${indent}${isList ? ']' : '}'}`;
}

export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Anything but a list of plain values, or a record of plain values and such lists. */
function spansLines(value: object): boolean {
  if (Array.isArray(value)) return isContainer(value[0]);
  return Object.values(value).some((item) => isContainer(Array.isArray(item) ? item[0] : item));
}
