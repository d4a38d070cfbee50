import type { Entry } from './choices';

export type Filter = 'all' | 'used' | 'out' | 'changed';

export const FILTERS: Readonly<Record<Filter, { readonly label: string; readonly keeps: (entry: Entry) => boolean }>> =
  {
    all: { label: 'All', keeps: () => true },
    used: { label: 'Used', keeps: ({ used }) => used },
    out: { label: 'Left out', keeps: ({ used }) => !used },
    changed: { label: 'Changed', keeps: ({ choice }) => choice !== undefined },
  };

/** Commas separate alternatives. Each is a piece of a name or label, or a run of columns written first:last. */
export function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const terms = query
    .toLowerCase()
    .split(',')
    .map((term) => term.trim())
    .filter(Boolean);
  if (!terms.length) return entries;
  const names = entries.map(({ name }) => name.toLowerCase());
  const tests = terms.map((term) => {
    const ends = term.split(':').map((end) => names.indexOf(end.trim()));
    if (ends.length === 2 && !ends.includes(-1))
      return (at: number) => at >= Math.min(...ends) && at <= Math.max(...ends);
    return (at: number) => names[at].includes(term) || entries[at].report.label?.toLowerCase().includes(term);
  });
  return entries.filter((_, at) => tests.some((test) => test(at)));
}
