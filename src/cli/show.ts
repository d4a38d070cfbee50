import { finish } from '../workflow/finishing';
import { openStored } from '../workflow/input';
import { checkBootstrapFor } from '../workflow/resampling';
import { type DisplayFlags, withDisplayFlags } from './display-flags';
import type { OutputFlags } from './flags';
import { COMMAND_LINE, printAnalysis, reportedOf, tellNotes } from './output';

export async function runShow(file: string, flags: OutputFlags & DisplayFlags): Promise<void> {
  const input = await openStored(file);
  tellNotes(input.saved);
  const reported = reportedOf(flags, input.saved);
  checkBootstrapFor(reported.differences, input.saved);
  const displayed = await withDisplayFlags(input.saved, flags);
  return printAnalysis(await finish(input, displayed, flags, COMMAND_LINE), reported, flags);
}
