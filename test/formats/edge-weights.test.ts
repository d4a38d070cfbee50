import { expect, test } from 'vitest';
import { parseEdgeWeights } from '../../src/formats/edge-weights';

const expected = [
  { source: 'a', target: 'b', weight: 0.5 },
  { source: 'a', target: 'c', weight: 'forbid' },
];

test.each([
  ['plain', 'source,target,weight\na,b,0.5\na,c,Inf\n'],
  ['R', '"","source","target","weight"\n"1","a","b",0.5\n"2","a","c",Inf\n'],
  ['a German spreadsheet', '\ufeffsep=;\r\nSource;Target;Weight\r\na;b;0,5\r\na;c;∞\r\n;;\r\n'],
  ['tabs in another order', 'weight\tsource\ttarget\n5e-1\ta\tb\n\nforbid\ta\tc'],
  ['typed, with a repeat', 'source, target, weight\na, b, .5\na, c, inf\na, b, 0.5'],
])('reads %s', (_, text) => expect(parseEdgeWeights(text)).toEqual(expected));

test.each(['utf8', 'latin1', 'utf16le'] as const)('reads bytes in %s', (encoding) => {
  const mark = encoding === 'utf16le' ? '\ufeff' : '';
  const bytes = Buffer.from(`${mark}source,target,weight\r\nGröße,Müdigkeit,2\r\n`, encoding);
  expect(parseEdgeWeights(bytes)).toEqual([{ source: 'Größe', target: 'Müdigkeit', weight: 2 }]);
});

test('reads a name as our own tables guard it', () => {
  expect(parseEdgeWeights(`source,target,weight\n"'=1+1",b,0`)[0].source).toBe('=1+1');
});

test.each([
  ['a,b,-1', /Row 2 .* "-1"/],
  ['a,b,', /Row 2 .* weight ""/],
  ['a,b,0,5', /more fields/],
  ['a,a,1', /two different variables/],
  ['a,b,1\nb,a,2', /Row 3 .* second, different weight/],
  ['"a,b,1', /quote/],
])('refuses the rows %j', (rows, message) => {
  expect(() => parseEdgeWeights(`source,target,weight\n${rows}`)).toThrow(message);
});

test('refuses a table with no header', () => expect(() => parseEdgeWeights('a,b,1')).toThrow(/need a header/));
