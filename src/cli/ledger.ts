// A CSV has no room for a mark, and one exported without --save has no analysis to vouch for it. A hidden list of
// hashes lets a script export again without --force, which would also replace files that are not ours.
import { sha256 } from '../formats/marks';
import type { Output } from '../formats/outputs';

export function ledgerName(stem: string): string {
  return `.${stem}.mixedgraph.sha256`;
}

export function isInLedger(ledger: string, file: string, content: Uint8Array): boolean {
  return ledger.includes(lineOf(file, content));
}

/** The ledger with the tables among these outputs entered in it. */
export function updatedLedger(ledger: string, outputs: readonly Output[]): string {
  const tables = outputs.filter(({ file }) => file.endsWith('.csv'));
  const kept = ledger.split(/(?<=\n)/).filter((line) => !tables.some(({ file }) => line.endsWith(`  ${file}\n`)));
  return [...kept, ...tables.map(({ file, content }) => lineOf(file, content))].join('');
}

/** As sha256sum writes it. */
function lineOf(file: string, content: string | Uint8Array): string {
  return `${sha256(content)}  ${file}\n`;
}
