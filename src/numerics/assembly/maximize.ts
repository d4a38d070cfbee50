// Newton's method on a likelihood in ρ, kept inside a bracket around the zero of its score.
import { MAX_CORRELATION } from '../layout';

let lower = 0.0;
let upper = 0.0;
export let searching = false;

export function startSearch(guess: f64): f64 {
  lower = -MAX_CORRELATION;
  upper = MAX_CORRELATION;
  searching = true;
  return max(-0.8, min(0.8, guess));
}

/** The next ρ to try; the answer once `searching` is false. */
export function advance(rho: f64, score: f64, curvature: f64): f64 {
  if (score > 0) lower = rho;
  else upper = rho;
  // Stepping in atanh ρ follows the likelihood's steep rise near ±1.
  const variance = 1 - rho * rho;
  const bend = curvature * variance - 2 * rho * score;
  const step = -score / bend;
  // This is tanh's sum formula, with a cheaper curve of the same slope in place of tanh(step).
  const turn = step / sqrt(1 + step * step);
  const next = (rho + turn) / (1 + rho * turn);
  if (bend < 0 && next >= lower && next <= upper) {
    searching = abs(step) > 1e-5;
    return next;
  }
  searching = upper - lower > 1e-11;
  return Math.tanh((Math.atanh(lower) + Math.atanh(upper)) / 2);
}
