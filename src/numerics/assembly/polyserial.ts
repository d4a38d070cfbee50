import { ColumnField } from '../layout';
import { get, getIndex } from './access';
import { advance, searching, startSearch } from './maximize';
import { mills, normalBetween, normalDensity } from './normal';

/** Two-step maximum likelihood: maximises Σ ln[Φ(u_upper) − Φ(u_lower)], with u = (τ − ρz) / √(1 − ρ²). */
export function solvePolyserial(continuous: usize, ordinal: usize, rows: usize, guess: f64): f64 {
  const scores = getIndex(continuous, ColumnField.Scores),
    codes = getIndex(ordinal, ColumnField.Codes);
  const levels = getIndex(ordinal, ColumnField.Levels),
    cuts = getIndex(ordinal, ColumnField.Thresholds);
  let rho = startSearch(guess);
  while (searching) {
    const inverseVariance = 1 / (1 - rho * rho),
      inverseSpread = sqrt(inverseVariance);
    let score = 0.0,
      curvature = 0.0;
    for (let row: usize = 0; row < rows; row++) {
      const z = get(scores, row),
        level = load<u8>(codes + row) as usize;
      if (level == levels || isNaN(z)) continue;
      const lower = (get(cuts, level) - rho * z) * inverseSpread,
        upper = (get(cuts, level + 1) - rho * z) * inverseSpread;

      // Within one tail everything is taken relative to the nearer bound's density, which may underflow.
      let lowerDensity: f64, upperDensity: f64, mass: f64;
      if (lower > 0) {
        lowerDensity = 1;
        upperDensity = Math.exp(0.5 * (lower * lower - upper * upper));
        mass = mills(lower) - (upperDensity > 0 ? upperDensity * mills(upper) : 0);
      } else if (upper < 0) {
        lowerDensity = Math.exp(0.5 * (upper * upper - lower * lower));
        upperDensity = 1;
        mass = mills(-upper) - (lowerDensity > 0 ? lowerDensity * mills(-lower) : 0);
      } else {
        lowerDensity = normalDensity(lower);
        upperDensity = normalDensity(upper);
        mass = normalBetween(lower, upper);
      }

      let slope = 0.0,
        bend = 0.0;
      for (let side: usize = 0; side < 2; side++) {
        const density = side ? upperDensity : -lowerDensity;
        if (density == 0) continue;
        const cut = get(cuts, level + side);
        const speed = (cut * rho - z) * inverseVariance * inverseSpread;
        const acceleration = (cut * inverseSpread + 3 * rho * speed) * inverseVariance;
        slope += density * speed;
        bend += density * (acceleration - (side ? upper : lower) * speed * speed);
      }
      slope /= mass;
      score += slope;
      curvature += bend / mass - slope * slope;
    }
    rho = advance(rho, score, curvature);
  }
  return rho;
}
