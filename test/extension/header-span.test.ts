import { expect, it } from 'vitest';
import { headerSpan } from '../../src/extension/view/header-span';

it.each([
  ['a,b,c\n1,2,3', ',', 'c', 2, 'c', 4],
  ['a\t\tc\r\n', '\t', 'c', 2, 'c', 3],
  ['a|b', '|', 'b', 1, 'b', 2],
  ['"x; ""y""\nz";b\n', ';', 'b', 1, 'b', 13],
  ['"a"  "b"\n"1" 2 3', ' ', 'a', 1, '"a"', 0],
  ['a,a,b', ',', 'a (2)', 1, 'a', 2],
  ['1,2,3\n', ',', 'V2', 1, '2', 2],
])('finds a field of %j', (text, separator, name, position, field, start) => {
  const span = headerSpan(text, separator, { name, position });
  expect([span[0], text.slice(...span)]).toEqual([start, field]);
});
