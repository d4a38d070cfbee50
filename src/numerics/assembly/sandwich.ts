import { PANEL_BYTES } from '../layout';
import { addProduct, argument, getIndex, sumLanes } from './access';

function storeDown<T>(out: usize, row: usize, lanes: v128): usize {
  v128.store_lane<T>(out, lanes, 0);
  v128.store_lane<T>(out + row, lanes, 1);
  if (sizeof<T>() == 8) return out + 2 * row;
  v128.store_lane<f32>(out + 2 * row, lanes, 2);
  v128.store_lane<f32>(out + 3 * row, lanes, 3);
  return out + 4 * row;
}

/** One panel of the rows of M X, which are columns of X M: each row of X sums the rows of M at its entries. */
function multiplyPanel<T>(
  panel: usize,
  row: usize,
  size: usize,
  values: usize,
  starts: usize,
  slots: usize,
  product: usize,
): void {
  for (let i: usize = 0; i < size; i++) {
    let s0 = f32x4.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0,
      s4 = s0,
      s5 = s0,
      s6 = s0,
      s7 = s0;
    const end = slots + 8 * getIndex(starts, i + 1);
    for (let slot = slots + 8 * getIndex(starts, i); slot < end; slot += 8) {
      const source = panel + load<usize>(slot) * row;
      const x = v128.load_splat<T>(values + load<usize>(slot, 4) * sizeof<T>());
      s0 = addProduct<T>(s0, x, v128.load(source));
      s1 = addProduct<T>(s1, x, v128.load(source, 16));
      s2 = addProduct<T>(s2, x, v128.load(source, 32));
      s3 = addProduct<T>(s3, x, v128.load(source, 48));
      s4 = addProduct<T>(s4, x, v128.load(source, 64));
      s5 = addProduct<T>(s5, x, v128.load(source, 80));
      s6 = addProduct<T>(s6, x, v128.load(source, 96));
      s7 = addProduct<T>(s7, x, v128.load(source, 112));
    }
    let out = storeDown<T>(product + i * sizeof<T>(), row, s0);
    out = storeDown<T>(storeDown<T>(storeDown<T>(out, row, s1), row, s2), row, s3);
    storeDown<T>(storeDown<T>(storeDown<T>(storeDown<T>(out, row, s4), row, s5), row, s6), row, s7);
  }
}

/**
 * out = scale · (M X M) at the entries of a symmetric pattern, for X on that pattern and dense symmetric M. One task
 * takes a panel of rows. It costs 6 d flops an entry, so a sparse pattern is cheap and a full one near a dense product.
 */
export function sandwich<T>(task: usize, product: usize): void {
  const matrix = argument(0),
    row = argument(1),
    size = argument(2),
    starts = argument(3),
    slots = argument(4);
  const firstEntries = argument(5),
    columns = argument(6),
    values = argument(7),
    scales = argument(8),
    out = argument(9);
  const width = PANEL_BYTES / sizeof<T>();
  const length = (size * sizeof<T>() + 31) & ~31;
  multiplyPanel<T>(matrix + task * PANEL_BYTES, row, size, values, starts, slots, product);

  for (let i = task * width; i < min((task + 1) * width, size); i++) {
    const left = product + (i - task * width) * row;
    for (let padding = size * sizeof<T>(); padding < length; padding += 4) store<u32>(left + padding, 0);
    const last = getIndex(firstEntries, i + 1) - 1;
    // Four entries share each load of the left row; the row's last entry fills an incomplete four.
    for (let e0 = getIndex(firstEntries, i); e0 <= last; e0 += 4) {
      const e1 = min(e0 + 1, last),
        e2 = min(e0 + 2, last),
        e3 = min(e0 + 3, last);
      const r0 = matrix + getIndex(columns, e0) * row,
        r1 = matrix + getIndex(columns, e1) * row;
      const r2 = matrix + getIndex(columns, e2) * row,
        r3 = matrix + getIndex(columns, e3) * row;
      let s0 = f32x4.splat(0),
        s1 = s0,
        s2 = s0,
        s3 = s0;
      for (let k: usize = 0; k < length; k += 32) {
        const x = v128.load(left + k),
          y = v128.load(left + k, 16);
        s0 = v128.add<T>(s0, twoProducts<T>(x, y, r0 + k));
        s1 = v128.add<T>(s1, twoProducts<T>(x, y, r1 + k));
        s2 = v128.add<T>(s2, twoProducts<T>(x, y, r2 + k));
        s3 = v128.add<T>(s3, twoProducts<T>(x, y, r3 + k));
      }
      storeScaled<T>(out, scales, e0, s0);
      storeScaled<T>(out, scales, e1, s1);
      storeScaled<T>(out, scales, e2, s2);
      storeScaled<T>(out, scales, e3, s3);
    }
  }
}

function twoProducts<T>(x: v128, y: v128, right: usize): v128 {
  return addProduct<T>(v128.mul<T>(x, v128.load(right)), y, v128.load(right, 16));
}

function storeScaled<T>(out: usize, scales: usize, entry: usize, lanes: v128): void {
  store<T>(out + entry * sizeof<T>(), sumLanes<T>(lanes) * load<T>(scales + entry * sizeof<T>()));
}
