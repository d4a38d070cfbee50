/** Generous, because every wait ends as soon as its condition holds. */
export const PATIENCE = 90_000;

/** Repeats an attempt until it gives something truthy without throwing. */
export async function until(attempt, what = String(attempt)) {
  const deadline = Date.now() + PATIENCE;
  for (let cause; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    try {
      const outcome = await attempt();
      if (outcome) return outcome;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
  }
}
