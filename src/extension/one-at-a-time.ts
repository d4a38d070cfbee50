/** Gives a function that starts each step once the earlier ones have ended, however they ended. */
export function oneAtATime(): <T>(step: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    const outcome = last.then(step);
    last = outcome.catch(() => undefined);
    return outcome;
  };
}
