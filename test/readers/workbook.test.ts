import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../src/readers/read-file';
import { draws, leftOut, NAMES, sourceOf, survey, times } from '../table/helpers';
import { expectRefusal, expectSurvey, fromFile, noteOf } from './helpers';
import { workbookFile } from './make-workbook';

const data = survey();
const table = [NAMES, ...data];
const sheet = (rows: Parameters<typeof workbookFile>[0][0]['rows']) => workbookFile([{ name: 'Data', rows }]);

describe('the same table', () => {
  test.each([
    ['as it is', table],
    ['under a title, away from the corner', [['Wave 1'], [], ...table.map((row) => [null, ...row])]],
    ['with totals below', [...table, [], ['Total', 1, 2, 3]]],
    ['with numbers typed as text', [NAMES, ...data.map((row) => row.map((cell) => cell && String(cell)))]],
    [
      'with decimal commas in the text of some cells',
      [NAMES, ...data.map((row, k) => row.map((cell) => (k % 2 && cell ? String(cell).replace('.', ',') : cell)))],
    ],
    ['with errors for the missing cells', [NAMES, ...data.map((row) => row.map((cell) => cell ?? '#DIV/0!'))]],
  ])('%s', async (_, rows) => void (await expectSurvey(sheet(rows))));

  test('over many batches', async () => {
    await expectSurvey(sheet([NAMES, ...survey(12_000)]), {}, survey(12_000));
  });
});

test('dates are left out, booleans are a variable, and a slip is named by its row', async () => {
  const rows = times(40, (k) => [new Date(Date.UTC(2026, 0, 1 + k * 3)), k % 3 === 0, k === 5 ? '1o' : (k * 7) % 31]);
  const result = await fromFile(sheet([['seen', 'smoker', 'dose'], ...rows]));
  expect(leftOut(result)).toEqual({ seen: expect.stringMatching(/date/i) });
  expect(result.dataset.columns[0].levels).toEqual(['false', 'true']);
  expect(noteOf(result, 'unreadable-cells')).toContain('"1o" on row 7');
});

test('merged headings over their items name the columns together', async () => {
  const rows = [
    ['age', 'Before', null, 'After', null],
    [null, 'pain', 'mood', 'pain', 'sleep'],
    ...data.map((row, k) => [...row, k % 7]),
  ];
  const { report } = await fromFile(sheet(rows));
  expect(report.columns.map(({ name }) => name)).toEqual(['age', 'pain (Before)', 'mood', 'pain (After)', 'sleep']);
  expect(report.rows).toBe(40);
});

describe('sheets', () => {
  const book = workbookFile([
    { name: 'Read me', rows: [['Collected in spring.']] },
    { name: 'Lists', rows: [NAMES, ...survey(90)], hidden: true },
    { name: 'Blank', rows: [] },
    { name: 'R&D', rows: table },
  ]);

  test('the fullest on show is read, and the others are named', async () => {
    const result = await expectSurvey(book);
    expect(result.report).toMatchObject({
      format: { sheet: 'R&D', headerRow: 1 },
      sheets: ['Read me', 'Lists', 'R&D'],
    });
    expect(result.report.format.separator).toBeUndefined();
    expect(noteOf(result, 'sheet')).toContain('"Read me" and "Lists"');
  });

  test('any can be chosen, in any letter case', async () => {
    expect(noteOf(await expectSurvey(book, { sheet: 'lists' }, survey(90)), 'sheet')).toBeUndefined();
    await expectRefusal(book, /no sheet "Blank".*"Read me", "Lists" and "R&D"/, { sheet: 'Blank' });
    await expectRefusal(book, /Sheet "Read me" has \d rows? of data.*"Lists" and "R&D"/, { sheet: 'Read me' });
  });
});

describe('refusals', () => {
  const whole = sheet(table);
  test.each<[string, Uint8Array, RegExp]>([
    ['a file that was cut short', whole.subarray(0, whole.length - 300), /damaged/],
    ['broken XML', workbookFile([{ name: 'Data', rows: table, tail: '<row r="3"></row>' }]), /damaged/],
    ['no cells', sheet([]), /empty/],
    ['another zip archive', zipSync({ 'survey.csv': strToU8('a,b') }), /zip archive/],
    ['OpenDocument', zipSync({ 'content.xml': strToU8('') }), /OpenDocument/],
    [
      'a stray cell in the far corner',
      workbookFile([{ name: 'Data', rows: table, tail: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }]),
      /stray cells/,
    ],
    [
      'a stray cell that ends a row of values',
      workbookFile([
        {
          name: 'Data',
          rows: table,
          tail: '<row r="9999"><c r="A9999"><v>1</v></c><c r="XFD9999"><v>1</v></c><c r="XFE9999" s="1"/></row>',
        },
      ]),
      /stray cells/,
    ],
  ])('%s', (_, content, message) => expectRefusal(content, message));

  test('a sheet is held to the limits whatever its part is called', async () => {
    const tail = '<row r="3100"><c r="XFD3100"><v>1</v></c></row>';
    const parts = Object.entries(unzipSync(workbookFile([{ name: 'Data', rows: table, tail }])));
    const rename = (text: string) => text.replace('sheet0.xml', 'data.xml');
    const renamed = parts.map(([name, xml]) => [rename(name), strToU8(rename(strFromU8(xml)))]);
    await expectRefusal(zipSync(Object.fromEntries(renamed)), /stray cells/);
  });

  test('a changed byte never gives other values', async () => {
    const start = whole.indexOf('xl/worksheets/sheet0.xml') + 200;
    for (let at = start; at < start + 300; at++)
      await expectRefusal(Buffer.from(whole).fill(whole[at] ^ 4, at, at + 1), /damaged/);
  });

  test('too many bytes once unpacked, before any is', async () => {
    // The size must be one that so many compressed bytes could unpack to.
    const { uniform } = draws(1);
    const swollen = workbookFile([{ name: 'Data', rows: table, tail: `<!--${times(90_000, uniform).join()}-->` }]);
    swollen.writeUInt32LE(2 ** 29, swollen.lastIndexOf('PK\x01\x02') + 24);
    await expectRefusal(swollen, /Unpacked, the workbook has 513 MB/);
  });

  test('but not cells that only have a format', async () => {
    await expectSurvey(
      workbookFile([{ name: 'Data', rows: table, tail: '<row r="9999"><c r="XFD9999" s="1"/></row>' }]),
    );
  });
});

test.each(['xl/media/image1.png', 'xl/pivotCache/pivotCacheRecords1.xml'])('%s is never inflated', async (name) => {
  const file = Buffer.from(zipSync({ [name]: new Uint8Array(5000), ...unzipSync(sheet(table)) }));
  const start = file.indexOf(name) + name.length;
  await expectSurvey(file.fill(0xff, start, start + 8));
});

test('a throw from progress abandons the parsing, and is passed on as it is', async () => {
  const reason = new Error('cancelled');
  const progress = (fraction: number) => {
    if (fraction > 0) throw reason;
  };
  await expect(readFile(sourceOf(sheet([NAMES, ...survey(6000)])), {}, progress)).rejects.toBe(reason);
});
