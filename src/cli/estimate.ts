import type { Analysis } from '../core/analysis';
import type { ResamplingRequest } from '../core/resampling/types';
import { parseAssignment } from '../formats/flag-syntax';
import { InputError } from '../table/input-error';
import { withDescription } from '../workflow/choices';
import { finish } from '../workflow/finishing';
import { requestsOf } from '../workflow/resampling';
import { type DisplayFlags, withDisplayFlags } from './display-flags';
import type { EstimateFlags } from './flags';
import { Names } from './names';
import { COMMAND_LINE, printAnalysis, type Reported, reportedOf, tellNotes, variableNames } from './output';
import { resample } from './resample';
import { analyse, settingsOf, withRun } from './run';

export function runEstimate(files: readonly string[], flags: EstimateFlags & DisplayFlags): Promise<void> {
  return withRun(files, flags, async (run) => {
    const fitted = await analyse(run, await settingsOf(run, flags), flags);
    tellNotes(fitted);
    const reported = reportedOf(flags, fitted);
    const requests = requestsAsked(flags, reported, fitted);
    const displayed = await withDisplayFlags(withViewFlags(fitted, flags), flags);
    const analysis = await finish(run, displayed, flags, {
      ...COMMAND_LINE,
      resample: requests.length ? (start) => resample(run.engine, start, requests) : undefined,
    });
    return printAnalysis(analysis, reported, flags);
  });
}

function withViewFlags(analysis: Analysis, { community = [], correlationNetwork }: EstimateFlags): Analysis {
  const communities = community.flatMap((text) => {
    const parsed = parseAssignment(text);
    if (!parsed) throw new InputError(`--community takes a name, then "=", then its variables, not "${text}".`);
    const members = variableNames(analysis).list(parsed.list, '--community');
    return members.map((name) => ({ name, community: parsed.name }));
  });
  return {
    ...analysis,
    view: withDescription(analysis.view, { communities, correlationThreshold: correlationNetwork }),
  };
}

function requestsAsked(flags: EstimateFlags, { differences }: Reported, analysis: Analysis): ResamplingRequest[] {
  const groups = analysis.estimate.groups.map(({ name }) => name).filter(Boolean);
  const compareGroups =
    flags.compareGroups === undefined
      ? undefined
      : new Names(groups, 'group').pair(flags.compareGroups, '--compare-groups');
  return requestsOf({ ...flags, compareGroups, differences }, analysis);
}
