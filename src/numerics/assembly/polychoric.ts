// The two-step polychoric correlation. A table is (levels + 1) × (levels + 1) doubles: the last row and column count
// missing values.
import { ColumnField, PairOutcome, SERIES_TERMS } from '../layout';
import { addProduct, get, getIndex, put, sumLanes } from './access';
import { logRectangle, relativeCurvature, relativeSlope } from './bivariate';
import { advance, searching, startSearch } from './maximize';

const LOG_SERIES_ERROR = -27.6;
/** The series is good to 1e-14 absolute, so smaller cells are integrated instead. */
const SMALLEST_SERIES_CELL = 1e-7;

/** Fills the table and returns the number of shared rows. */
export function countTable(first: usize, second: usize, rows: usize, table: usize): f64 {
  const height = getIndex(first, ColumnField.Levels) + 1,
    width = getIndex(second, ColumnField.Levels) + 1;
  const a = getIndex(first, ColumnField.Codes),
    b = getIndex(second, ColumnField.Codes);
  // Each cell's eight bytes first hold two counters, for even and odd rows, which halves the waits on a busy cell.
  for (let cell: usize = 0; cell < height * width; cell++) put(table, cell, 0);
  let row: usize = 0;
  for (; row + 2 <= rows; row += 2) {
    const even = table + 8 * ((load<u8>(a + row) as usize) * width + load<u8>(b + row));
    const odd = table + 8 * ((load<u8>(a + row, 1) as usize) * width + load<u8>(b + row, 1));
    store<u32>(even, load<u32>(even) + 1);
    store<u32>(odd, load<u32>(odd, 4) + 1, 4);
  }
  if (row < rows) {
    const cell = table + 8 * ((load<u8>(a + row) as usize) * width + load<u8>(b + row));
    store<u32>(cell, load<u32>(cell) + 1);
  }
  let shared = 0.0;
  for (let i: usize = 0; i < height - 1; i++) {
    for (let cell = i * width; cell < (i + 1) * width - 1; cell++) {
      const count = (getIndex(table, 2 * cell) + getIndex(table, 2 * cell + 1)) as f64;
      put(table, cell, count);
      shared += count;
    }
  }
  return shared;
}

export function classifyTable(first: usize, second: usize, table: usize): PairOutcome {
  const height = getIndex(first, ColumnField.Levels) as i32,
    width = getIndex(second, ColumnField.Levels) as i32;
  let concordant = false,
    discordant = false;
  let leftmost = width,
    rightmost = -1;
  for (let i = 0; i < height; i++) {
    let left = width,
      right = -1;
    for (let j = 0; j < width; j++) {
      if (get(table, i * (width + 1) + j) == 0) continue;
      left = min(left, j);
      right = j;
    }
    if (right > leftmost) concordant = true;
    if (left < rightmost) discordant = true;
    leftmost = min(leftmost, left);
    rightmost = max(rightmost, right);
  }
  if (concordant) return discordant ? PairOutcome.Estimated : PairOutcome.Concordant;
  return discordant ? PairOutcome.Discordant : PairOutcome.Constant;
}

/** Writes ρ^m and its two derivatives, and returns how many terms are needed: 0 where the series is too slow. */
function tabulatePowers(rho: f64, powers: usize): usize {
  const needed = max(LOG_SERIES_ERROR / Math.log(abs(rho)), 4.0);
  if (needed > SERIES_TERMS) return 0;
  const terms = ((ceil(needed) as usize) + 1) & ~1;
  let power = 1.0,
    slope = 0.0,
    curvature = 0.0;
  for (let m: usize = 0; m < terms; m++) {
    put(powers, m, power);
    put(powers, m + SERIES_TERMS, slope);
    put(powers, m + 2 * SERIES_TERMS, curvature);
    curvature = (m + 1) * slope;
    slope = (m + 1) * power;
    power *= rho;
  }
  return terms;
}

/** Maximises Σ n_ab ln π_ab(ρ), with π_ab = Σ_m ρ^m A_am B_bm from each column's own Hermite terms. */
export function solveTable(first: usize, second: usize, table: usize, powers: usize): f64 {
  const height = getIndex(first, ColumnField.Levels),
    width = getIndex(second, ColumnField.Levels);
  const rowCuts = getIndex(first, ColumnField.Thresholds),
    columnCuts = getIndex(second, ColumnField.Thresholds);
  const rowSeries = getIndex(first, ColumnField.Series),
    columnSeries = getIndex(second, ColumnField.Series);
  let rho = startSearch(0);
  while (searching) {
    const terms = tabulatePowers(rho, powers);
    let score = 0.0,
      curvature = 0.0;
    for (let i: usize = 0; i < height; i++) {
      for (let j: usize = 0; j < width; j++) {
        const count = get(table, i * (width + 1) + j);
        if (count == 0) continue;
        const a = rowSeries + 8 * SERIES_TERMS * i,
          b = columnSeries + 8 * SERIES_TERMS * j;
        let masses = f64x2.splat(0),
          slopes = masses,
          bends = masses;
        for (let at: usize = 0; at < 8 * terms; at += 16) {
          const term = f64x2.mul(v128.load(a + at), v128.load(b + at));
          masses = addProduct<f64>(masses, term, v128.load(powers + at));
          slopes = addProduct<f64>(slopes, term, v128.load(powers + at, 8 * SERIES_TERMS));
          bends = addProduct<f64>(bends, term, v128.load(powers + at, 16 * SERIES_TERMS));
        }
        const mass = sumLanes<f64>(masses);
        let slope = sumLanes<f64>(slopes) / mass,
          bend = sumLanes<f64>(bends) / mass;
        if (mass < SMALLEST_SERIES_CELL) {
          logRectangle(get(rowCuts, i), get(rowCuts, i + 1), get(columnCuts, j), get(columnCuts, j + 1), rho);
          slope = relativeSlope;
          bend = relativeCurvature;
        }
        score += count * slope;
        curvature += count * (bend - slope * slope);
      }
    }
    rho = advance(rho, score, curvature);
  }
  return rho;
}
