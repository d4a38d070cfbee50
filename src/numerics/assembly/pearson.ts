import { ColumnField } from '../layout';
import { addProduct, getIndex, sumLanes } from './access';

/** A column is constant on the shared rows when its variance is no more than the rounding in its squares. */
const ROUNDING = 1e-10;

/** The shared rows of the last pair. */
export let sharedRows = 0.0;

/** Pearson's r on the rows where both are observed; NaN when either is constant there. An odd column ends in a NaN. */
export function pearson(first: usize, second: usize, rows: usize): f64 {
  const a = getIndex(first, ColumnField.Scores),
    b = getIndex(second, ColumnField.Scores);
  let xy = f64x2.splat(0),
    xx = xy,
    yy = xy,
    xs = xy,
    ys = xy,
    counts = xy;

  if (getIndex(first, ColumnField.Complete) & getIndex(second, ColumnField.Complete)) {
    // Scores have mean 0 and variance 1, so r is their mean product.
    let s1 = xy,
      s2 = xy,
      s3 = xy;
    const whole: usize = 8 * (rows & ~7);
    for (let at: usize = 0; at < whole; at += 64) {
      xy = addProduct<f64>(xy, v128.load(a + at), v128.load(b + at));
      s1 = addProduct<f64>(s1, v128.load(a + at, 16), v128.load(b + at, 16));
      s2 = addProduct<f64>(s2, v128.load(a + at, 32), v128.load(b + at, 32));
      s3 = addProduct<f64>(s3, v128.load(a + at, 48), v128.load(b + at, 48));
    }
    let total = sumLanes<f64>(f64x2.add(f64x2.add(xy, s1), f64x2.add(s2, s3)));
    for (let at = whole; at < 8 * rows; at += 8) total += load<f64>(a + at) * load<f64>(b + at);
    sharedRows = rows as f64;
    return total / sharedRows;
  }

  for (let at: usize = 0; at < 8 * rows; at += 16) {
    let x = v128.load(a + at),
      y = v128.load(b + at);
    const both = v128.and(f64x2.eq(x, x), f64x2.eq(y, y));
    x = v128.and(x, both);
    y = v128.and(y, both);
    counts = i64x2.sub(counts, both);
    xs = f64x2.add(xs, x);
    ys = f64x2.add(ys, y);
    xx = addProduct<f64>(xx, x, x);
    yy = addProduct<f64>(yy, y, y);
    xy = addProduct<f64>(xy, x, y);
  }
  sharedRows = sumLanes<i64>(counts) as f64;
  const sumX = sumLanes<f64>(xs),
    sumY = sumLanes<f64>(ys),
    squaresX = sumLanes<f64>(xx),
    squaresY = sumLanes<f64>(yy);
  const spreadX = squaresX - (sumX * sumX) / sharedRows,
    spreadY = squaresY - (sumY * sumY) / sharedRows;
  if (!(spreadX > ROUNDING * squaresX && spreadY > ROUNDING * squaresY)) return NaN;
  return (sumLanes<f64>(xy) - (sumX * sumY) / sharedRows) / sqrt(spreadX * spreadY);
}
