import { describe, expect, test } from 'vitest';
import { tableFromValues } from '../../src/table/from-values';
import { LIMITS } from '../../src/table/limits';
import { MOST_VARIABLE_OFFER } from '../../src/table/most-variable';
import { readTable } from '../../src/table/read';
import { draws, fromText, leftOut, lines, NAMES, prepareWith, sourceOf, survey, times, valuesOf } from './helpers';

const SAMPLES = times(24, (k) => `S${k + 1}`);
const { integer, normal } = draws(2);
const counts = times(30, () => SAMPLES.map(() => integer(0, 400)));
const genes = times(30, (k) => `g${k}x`);
const tabs = (rows: readonly (readonly unknown[])[]) => lines(rows, '\t');
const matrix = (corner: string, names = genes) => [[corner, ...SAMPLES], ...counts.map((row, k) => [names[k], ...row])];
const quoted = (row: readonly unknown[]) => row.map((cell) => (typeof cell === 'string' ? `"${cell}"` : cell));
const exons = (k: number, cell: string | number) =>
  Array(1 + (k % 40))
    .fill(cell)
    .join(';');
const series = (rows: readonly (readonly unknown[])[]) =>
  tabs([
    ['!Series_title', '"A "quoted" title, with commas"'],
    ...times(300, (k) => ['!Series_summary', `"Line ${k}"`]),
    [],
    [
      '!Sample_characteristics_ch1',
      ...SAMPLES.map((_, k) => (k === 2 ? '"age: 52"' : `"tissue: ${k % 2 ? 'liver' : 'lung'}"`)),
    ],
    ['!Sample_characteristics_ch1', ...SAMPLES.map((_, k) => (k === 2 ? '""' : `"age: ${30 + ((k * 7) % 24)}"`))],
    ['!series_matrix_table_begin'],
    ...rows.map(quoted),
    ['!series_matrix_table_end'],
  ]);
const ensembl = times(30, (k) => `ENSG000001${1000 + k}`);
const probes = times(30, (k) => String(7_892_501 + k));

describe('features in rows are recognised', () => {
  test.each<[string, string, string[]?]>([
    [
      'QIIME',
      `# Constructed from biom file\n${tabs(matrix('#OTU ID').map((row, k) => [...row, k ? 'k__Bacteria; p__Firmicutes' : 'taxonomy']))}`,
    ],
    [
      'featureCounts',
      `# Program:featureCounts v2.0.1; Command:"featureCounts" "-a" "genes.gtf"\n` +
        tabs([
          ['Geneid', 'Chr', 'Start', 'End', 'Strand', 'Length', ...SAMPLES],
          ...counts.map((row, k) => [
            genes[k],
            exons(k * 3, 'chr1'),
            exons(k * 3, 1000 + k),
            exons(k * 3, 2000 + k),
            exons(k * 3, '+'),
            900 + k,
            ...row,
          ]),
        ]),
    ],
    ['a GEO series matrix', series(matrix('ID_REF'))],
    ['probes that are numbers', series(matrix('ID_REF', probes)), probes],
    ['a gene column, with HTSeq’s tallies', lines([...matrix('gene_id'), ['__no_feature', ...SAMPLES.map(() => 1e6)]])],
    ['R’s row names', lines(matrix('', ensembl)), ensembl],
    ['R’s write.table', tabs([SAMPLES, ...matrix('', ensembl).slice(1)]), ensembl],
  ])('%s', (_, text, names = genes) => {
    const { dataset, report, notes } = fromText(text);
    expect(dataset.columns.map(({ name }) => name)).toEqual(names);
    expect(dataset.columns.map(valuesOf)).toEqual(counts);
    expect(report.format.transpose).toBe(true);
    expect(notes.find(({ code }) => code === 'transposed')?.message).toContain(
      '30 features are the variables and 24 samples',
    );
  });

  test('the taxonomy labels a feature, and no count is taken for a missing code', () => {
    const rare = SAMPLES.map((_, k) => (k % 8 ? k % 3 : 99));
    const rows = [...matrix('#OTU ID'), ['rare', ...rare]].map((row, k) => [
      ...row,
      k ? `k__Bacteria; g__${k}` : 'taxonomy',
    ]);
    const { columns } = fromText(tabs(rows)).dataset;
    expect(columns[0].label).toBe('k__Bacteria; g__1');
    expect(valuesOf(columns.at(-1)!)).toEqual(rare);
  });

  test('names and labels that read as numbers stay as they are written', () => {
    const names = ['2310009E13', '007', '1.10', '1.1', '123456789012345678', ...genes.slice(5)];
    const rows = matrix('#OTU ID', names).map((row, k) => [...row, ['description', '01'][k] ?? 'none']);
    const { columns } = fromText(tabs(rows)).dataset;
    expect(columns.map(({ name }) => name)).toEqual(names);
    expect(columns[0].label).toBe('01');
  });

  test('every feature has its own label, however many there are', () => {
    const samples = times(1700, (k) => `S${k}`);
    const rows = times(320, (k) => [`otu${k}`, ...samples.map(() => integer(0, 9)), `genus ${k}`]);
    const { columns } = readTable(sourceOf(tabs([['#OTU ID', ...samples, 'taxonomy'], ...rows])));
    expect(columns.slice(1).map(({ label }) => label)).toEqual(rows.map((row) => row.at(-1)));
  });

  test('GEO’s characteristics become columns that can be asked for', () => {
    const result = fromText(series(matrix('ID_REF')));
    expect(Object.keys(leftOut(result))).toEqual(['sample', 'tissue', 'age']);
    const [, tissue, age] = result.report.columns;
    expect([tissue.missing, tissue.distinct, age.missing]).toEqual([1, 2, 0]);
    expect(() => fromText(series(matrix('ID_REF').slice(0, 1)))).toThrow(/holds no values/);
  });

  test('too few samples are refused as that', () => {
    const few = tabs(matrix('#OTU ID').map((row) => row.slice(0, 7)));
    expect(() => fromText(few)).toThrow(/has 6 samples/);
    expect(fromText(few, { transpose: false }).report.rows).toBe(30);
  });
});

describe('a list of genes is not', () => {
  test.each([
    ['test results', ['baseMean', 'log2FoldChange', 'lfcSE', 'stat', 'pvalue'], [1, 1, 1, 1, 1]],
    [
      'properties on their own scales',
      ['bases', 'exons', 'gc', 'half life', 'conservation'],
      [5000, 10, 0.5, 300, 0.1],
    ],
  ])('%s', (_, names, scales) => {
    const text = lines([
      ['gene', ...names],
      ...ensembl.map((gene) => [gene, ...scales.map((scale) => scale * Math.exp(normal()))]),
    ]);
    expect(fromText(text).report).toMatchObject({ rows: 30, format: expect.not.objectContaining({ transpose: true }) });
  });

  test.each([
    ['traits of taxa', 'taxon'],
    ['prices of shares', 'symbol'],
  ])('nor are %s', (_, corner) => {
    const rows = counts.map((row, k) => [genes[k], ...row.slice(0, 4)]);
    expect(fromText(lines([[corner, 'open', 'high', 'low', 'close'], ...rows])).report.rows).toBe(30);
  });

  test('nor are grams of protein', () => {
    expect(fromText(lines(matrix('protein', probes))).report.rows).toBe(30);
  });

  test('nor are people under a blank corner', () => {
    expect(
      fromText(
        lines(
          matrix(
            '',
            times(30, (k) => `P${k}`),
          ),
        ),
      ).report.rows,
    ).toBe(30);
  });
});

describe('any table can be transposed', () => {
  const data = survey();
  const rows = NAMES.map((name, k) => [name, ...data.map((row) => row[k])]);
  const mood = times(40, (k) => ['never', 'often', 'always'][k % 3]);

  test.each([
    ['with no header', [...rows, ['mood', ...mood]]],
    ['under the names of the cases', [['variable', ...times(40, (k) => `A${k}`)], ...rows, ['mood', ...mood]]],
    ['with words in its first row', [['mood', ...mood], ...rows]],
  ])('%s', (_, table) => {
    const { dataset } = fromText(lines(table), { transpose: true });
    const columns = Object.fromEntries(dataset.columns.map((column) => [column.name, valuesOf(column)]));
    expect(columns).toEqual({
      ...Object.fromEntries(rows.map(([name, ...values]) => [name, values])),
      mood: mood.map((_, k) => 1 + (k % 3)),
    });
  });

  test('bare numbers, given in code', () => {
    const table = tableFromValues(
      data.map((values, k) => ({ name: `case ${k}`, values })),
      { transpose: true },
    );
    expect(prepareWith(table).dataset.columns.map(valuesOf)).toEqual(rows.map((row) => row.slice(1)));
  });
});

describe('the most variable', () => {
  const spreads = [1, 5, 2, 9, 3];
  const wide = [
    ['id', ...spreads.map((spread) => `sd${spread}`), 'mood'],
    ...times(200, (k) => [k + 1, ...spreads.map((spread) => spread * normal()), k % 3 ? 'no' : 'yes']),
  ];

  test('are kept in the file’s order, beside the columns of words', () => {
    const result = fromText(lines(wide), { mostVariable: 2 });
    expect(result.dataset.columns.map(({ name }) => name)).toEqual(['sd5', 'sd9', 'mood']);
    expect(leftOut(result).sd3).toBe('Not among the 2 most variable.');
    expect(result.notes.map(({ message }) => message)).toContainEqual(
      expect.stringContaining('Of 5 variables, only the 2'),
    );
  });

  test('are, among counts, those that vary most on a log scale', () => {
    const gene = (mean: number, spread: number) => SAMPLES.map(() => Math.round(mean * Math.exp(spread * normal())));
    const rows = [
      ['#OTU ID', ...SAMPLES],
      ['abundant', ...gene(1e5, 0.1)],
      ['a', ...gene(50, 1)],
      ['b', ...gene(80, 1)],
    ];
    expect(fromText(tabs(rows), { mostVariable: 2 }).dataset.columns.map(({ name }) => name)).toEqual(['a', 'b']);
  });

  test('are offered for more features than a table may have columns, and keep their own names', () => {
    const size = LIMITS.columns + 5000;
    const row = (k: number) => [`otu${k}`, ...times(40, () => integer(0, k >= size - 3 ? 90 : 3))];
    const text = tabs([['#OTU ID', ...times(40, (k) => `S${k}`)], ...times(size, row)]);
    expect(() => fromText(text)).toThrow(MOST_VARIABLE_OFFER);
    const { dataset } = fromText(text, { mostVariable: 3 });
    expect(dataset.columns.map(({ name }) => name)).toEqual([3, 2, 1].map((back) => `otu${size - back}`));
  });

  test('are offered for too many columns too, and the columns of words stay', () => {
    const size = LIMITS.columns + 500;
    const row = (k: number) => [
      ...times(size, (gene) => integer(0, gene % 10_000 === 7 ? 90 : 3)),
      k % 2 ? 'case' : 'control',
    ];
    const text = lines([[...times(size, (gene) => `gene_${gene}`), 'arm'], ...times(30, row)]);
    expect(() => fromText(text)).toThrow(MOST_VARIABLE_OFFER);
    const { columns } = fromText(text, { mostVariable: 3 }).report;
    expect(columns.map(({ name, position }) => [name, position])).toEqual([
      ...[7, 10_007, 20_007].map((gene) => [`gene_${gene}`, gene]),
      ['arm', size],
    ]);
  });

  test.each([0, 1, 2.5, LIMITS.variables + 1])('cannot be %d', (mostVariable) => {
    expect(() => fromText(lines(wide), { mostVariable })).toThrow(/Keep from 2 to 4,000/);
  });
});

test('data given in code may pass the limit on columns if only the most variable are kept', () => {
  const given = times(LIMITS.columns + 1, (k) => ({ name: `v${k}`, values: times(10, (row) => row * k) }));
  const { columns } = tableFromValues(given, { mostVariable: 2 });
  expect(columns.map(({ name }) => name)).toEqual(given.slice(-2).map(({ name }) => name));
});
