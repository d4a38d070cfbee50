export type Verdict = 'good' | 'usable' | 'too unstable' | 'does not vary';

/** The customary reading of a CS coefficient. */
export function verdictOf(coefficient: number | null): Verdict {
  if (coefficient === null) return 'does not vary';
  return coefficient >= 0.5 ? 'good' : coefficient >= 0.25 ? 'usable' : 'too unstable';
}
