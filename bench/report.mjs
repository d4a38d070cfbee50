/** Prints a Markdown section with one table. The first row's keys are the headings. */
export function printTable(title, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const headings = Object.keys(rows[0]);
  const body = rows.map((row) => line(headings.map((heading) => row[heading] ?? '')));
  console.log([`### ${title}`, '', line(headings), line(headings.map(() => '---')), ...body, ''].join('\n'));
}

export const digits = (value, count = 3) => String(Number(value.toPrecision(count)));
export const times = (ratio) => `${digits(ratio, ratio < 100 ? 2 : 3)}x`;
export const percent = (share) => `${(100 * share).toFixed(share < 0.02 ? 2 : 1)}%`;
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const seeds = (count) => Array.from({ length: count }, (_, run) => run + 1);

/** Runs the sections named on the command line, or all of them. */
export async function runSections(sections) {
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
  const unknown = wanted.find((name) => !sections[name]);
  if (unknown) throw new Error(`There is no section ${unknown}. Choose from ${Object.keys(sections).join(', ')}.`);
  for (const name of wanted) await sections[name]();
}
