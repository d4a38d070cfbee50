import library from '../library.mjs';
import { timeCall } from '../measure.mjs';
import { digits, printTable, times } from '../report.mjs';
import { tableColumns } from '../tables.mjs';

const VARIANTS = {
  adaptive: { penalty: 'adaptive' },
  MCP: { penalty: 'mcp' },
  SCAD: { penalty: 'scad' },
  gaussian: { correlation: 'gaussian' },
  spearman: { correlation: 'spearman' },
  pearson: { correlation: 'pearson' },
  'Two groups': { group: 'group' },
};

export async function estimators() {
  const rows = [];
  for (const name of ['groups-30', 'bfi-items', 'groups-300', 'spi-items']) {
    const columns = tableColumns(name);
    const width = Object.keys(columns).length;
    // A real table is split into its odd and even rows.
    columns.group ??= Object.values(columns)[0].map((_, row) => row % 2);
    const repeats = width < 100 ? { runs: 9, warmUps: 3 } : { runs: 3, warmUps: 0 };
    const time = async (options) =>
      (await timeCall(() => library.estimate(columns, { exclude: ['group'], ...options }), repeats)).seconds;
    const lasso = await time({});
    const row = { Table: name, 'Defaults, s': digits(lasso) };
    for (const [variant, options] of Object.entries(VARIANTS)) row[variant] = times((await time(options)) / lasso);
    rows.push(row);
  }
  printTable('Other estimators, as multiples of the defaults', rows);
}
