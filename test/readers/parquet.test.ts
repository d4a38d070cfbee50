import { parquetMetadata } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { orderedFields } from '../../src/readers/arrow-schema';
import { compressors } from '../../src/readers/parquet-pages';
import { cycle, leftOut, NAMES, survey, times } from '../table/helpers';
import { expectRefusal, expectSurvey, fromFile, noteOf } from './helpers';
import { ARROW_SCHEMA } from './arrow-schema';

const data = survey();
const columnData = NAMES.map((name, k) => ({ name, data: data.map((row) => row[k]) }));
const parquetFile = (options: Parameters<typeof parquetWriteBuffer>[0]) => Buffer.from(parquetWriteBuffer(options));

test.each([
  ['with Snappy', {}],
  ['with no compression', { codec: 'UNCOMPRESSED' }],
  ['in several row groups', { rowGroupSize: 7 }],
] as const)('the same table %s', async (_, options) => {
  const { report } = await expectSurvey(parquetFile({ columnData, ...options }));
  expect(report.format).toEqual({ decimal: '.' });
});

test('each type is read as its cells in a text file would be', async () => {
  const result = await fromFile(
    parquetFile({
      columnData: [
        { name: 'count', data: times(60, (k) => BigInt((k * 7) % 31)) },
        { name: 'smoker', data: cycle([true, false, null, false, false]) },
        { name: 'tired', data: cycle(['often', 'never', 'always']) },
        { name: 'seen', data: times(60, (k) => new Date(Date.UTC(2026, 0, k, 9))) },
        { name: '__index_level_0__', data: times(60, (k) => (k * 37) % 101) },
      ],
    }),
  );
  const [count, smoker, tired] = result.dataset.columns;
  expect([...count.values]).toEqual(times(31, (k) => k));
  expect([smoker.levels, tired.levels]).toEqual([
    ['false', 'true'],
    ['never', 'often', 'always'],
  ]);
  expect(leftOut(result)).toEqual({
    seen: expect.stringMatching(/date/i),
    __index_level_0__: expect.stringMatching(/pandas/),
  });
});

test('32-bit floats are read as the decimals that they stand for', async () => {
  const doses = [-1234.56, 0, 0.1, 0.25, 0.7];
  const dose = { name: 'dose', type: 'FLOAT', data: cycle([...doses, null], data.length) } as const;
  const { dataset } = await fromFile(parquetFile({ columnData: [dose, ...columnData] }));
  expect([...dataset.columns[0].values]).toEqual(doses);
});

test('a column of records is skipped, with a note', async () => {
  const schema = [
    { name: 'root', num_children: 5 },
    ...NAMES.map((name) => ({ name, type: 'DOUBLE', repetition_type: 'OPTIONAL' }) as const),
    { name: 'place', num_children: 1, repetition_type: 'OPTIONAL' } as const,
    { name: 'x', type: 'DOUBLE', repetition_type: 'OPTIONAL' } as const,
  ];
  const file = parquetFile({ columnData: [...columnData, { name: 'place', data: times(40, (x) => ({ x })) }], schema });
  expect(noteOf(await expectSurvey(file), 'nested-columns')).toContain('"place"');
});

test('ordered categories keep the order of their dictionary, and others have none', async () => {
  expect(orderedFields(ARROW_SCHEMA)).toEqual(['grade']);
  const { dataset } = await fromFile(
    parquetFile({
      columnData: [
        { name: 'x', data: times(60, (k) => Math.sin(k)) },
        { name: 'grade', data: cycle(['tin', 'bronze', 'steel', 'amber']) },
        { name: 'town', data: cycle(['Linz', 'Graz', 'Wels']) },
      ],
      kvMetadata: [{ key: 'ARROW:schema', value: ARROW_SCHEMA }],
    }),
  );
  expect(dataset.columns[1]).toMatchObject({ kind: 'ordinal', levels: ['tin', 'bronze', 'steel', 'amber'] });
  expect(dataset.columns[2].kind).toBe('nominal');
});

test('a damaged or an encrypted file is refused', async () => {
  const whole = parquetFile({ columnData });
  await expectRefusal(whole.subarray(0, whole.length - 50), /Parquet file is damaged/);
  await expectRefusal(Buffer.from(whole).fill(0xff, 5, 60), /Parquet file is damaged/);
  await expectRefusal(Buffer.concat([whole.subarray(0, -4), Buffer.from('PARE')]), /encrypted Parquet/);
});

describe('damage that would fill the memory is refused first', () => {
  const items = [{ name: 'item', data: cycle(['never', 'often', 'always', null], 400) }];
  const whole = parquetFile({ columnData: items, codec: 'UNCOMPRESSED' });
  const { buffer } = new Uint8Array(whole);
  const start = Number(parquetMetadata(buffer).row_groups[0].columns[0].meta_data!.data_page_offset);
  const reader = { view: new DataView(buffer), offset: start };
  const levelBytes = parquetHeader(reader).data_page_header_v2!.definition_levels_byte_length;
  const withBytes = (at: number, bytes: number[]) => Buffer.from(whole).fill(Buffer.from(bytes), at, at + bytes.length);

  test.each([
    ['which rows have a value', reader.offset],
    ['indexes', reader.offset + levelBytes + 1],
  ])('a run of 2²⁷ in %s', (_, at) => expectRefusal(withBytes(at, [0xfe, 0xff, 0xff, 0x7f]), /run of values/));

  test('a page with more values than the footer gives', async () => {
    // 400 as Thrift writes it, and then 8,191.
    const at = whole.indexOf(Buffer.from([0x15, 0xa0, 0x06]), start) + 1;
    await expectRefusal(withBytes(at, [0xfe, 0x7f]), /page is larger/);
  });
});

test('LZ4 unpacks the empty page of a column with no values', () => {
  expect(compressors.LZ4_RAW!(Uint8Array.of(0), 0)).toHaveLength(0);
  expect([...compressors.LZ4_RAW!(Uint8Array.of(0x20, 7, 9), 2)]).toEqual([7, 9]);
});
