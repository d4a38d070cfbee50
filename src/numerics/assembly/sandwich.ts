import { PANEL_BYTES } from '../layout';
import { addProduct, argument, getIndex, sumLanes } from './access';
import { multiplyPanel } from './panel';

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
  const width: usize = PANEL_BYTES / sizeof<T>();
  const length = (size * sizeof<T>() + 31) & ~31;
  // Packed, the panel lies on a few pages instead of one a row.
  const panel = product + width * row;
  for (let i: usize = 0; i < size; i++) {
    const from = matrix + i * row + task * PANEL_BYTES,
      to = panel + i * PANEL_BYTES;
    for (let at: usize = 0; at < (PANEL_BYTES as usize); at += 32) {
      v128.store(to + at, v128.load(from + at));
      v128.store(to + at, v128.load(from + at, 16), 16);
    }
  }
  multiplyPanel<T>(panel, size - task * width, 0, size, values, starts, slots, product, row, PANEL_BYTES);

  for (let i = task * width; i < min((task + 1) * width, size); i++) {
    const left = product + (i - task * width) * row;
    const end = left + length;
    for (let padding = left + size * sizeof<T>(); padding < end; padding += 4) store<u32>(padding, 0);
    const last = getIndex(firstEntries, i + 1) - 1;
    // Four entries share each load of the left row; the row's last entry fills an incomplete four.
    for (let e0 = getIndex(firstEntries, i); e0 <= last; e0 += 4) {
      const e1 = min(e0 + 1, last),
        e2 = min(e0 + 2, last),
        e3 = min(e0 + 3, last);
      let r0 = matrix + getIndex(columns, e0),
        r1 = matrix + getIndex(columns, e1);
      let r2 = matrix + getIndex(columns, e2),
        r3 = matrix + getIndex(columns, e3);
      let s0 = f32x4.splat(0),
        s1 = s0,
        s2 = s0,
        s3 = s0;
      let at = left;
      do {
        const x = v128.load(at),
          y = v128.load(at, 16);
        s0 = v128.add<T>(s0, twoProducts<T>(x, y, r0));
        s1 = v128.add<T>(s1, twoProducts<T>(x, y, r1));
        s2 = v128.add<T>(s2, twoProducts<T>(x, y, r2));
        s3 = v128.add<T>(s3, twoProducts<T>(x, y, r3));
        r0 += 32;
        r1 += 32;
        r2 += 32;
        r3 += 32;
        at += 32;
      } while (at != end);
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
