import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inspect } from 'node:util';
import { PATIENCE } from '../harness/until.mjs';
import { dataCases } from './data';
import { openingCases } from './opening';
import { runningCases } from './running';
import { savingCases } from './saving';
import { activate, closeAll, workspaceFolder } from './support';

/** The editor calls this. SUITE_CASE runs only the cases whose names hold it. */
export async function run() {
  await activate();
  const cases = Object.entries({ ...openingCases, ...runningCases, ...savingCases, ...dataCases });
  const outcomes: [string, string | null][] = [];
  for (const [name, check] of cases.filter(([name]) => name.includes(process.env.SUITE_CASE ?? ''))) {
    const failure = await failureOf(check);
    const leak = await failureOf(closeAll);
    outcomes.push([name, failure ?? leak]);
  }
  writeFileSync(join(workspaceFolder, 'outcomes.json'), JSON.stringify(outcomes));
}

function failureOf(step: () => Promise<void>) {
  return Promise.race([step().then(() => null, inspect), setTimeout(2 * PATIENCE, 'It never ended.', { ref: false })]);
}
