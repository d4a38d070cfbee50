import { PANEL_BYTES } from '../layout';
import { addProduct, getIndex } from './access';

function storeDown<T>(out: usize, row: usize, lanes: v128): usize {
  v128.store_lane<T>(out, lanes, 0);
  v128.store_lane<T>(out + row, lanes, 1);
  if (sizeof<T>() == 8) return out + 2 * row;
  v128.store_lane<f32>(out + 2 * row, lanes, 2);
  v128.store_lane<f32>(out + 3 * row, lanes, 3);
  return out + 4 * row;
}

/**
 * Rows from..to of a sparse symmetric matrix times a packed panel of `lanes` columns: each sums the panel's rows at
 * its entries. The product is stored transposed, its rows `row` bytes apart and each panel's width of them `spacing` bytes apart.
 */
export function multiplyPanel<T>(
  panel: usize,
  lanes: usize,
  from: usize,
  to: usize,
  values: usize,
  starts: usize,
  slots: usize,
  product: usize,
  row: usize,
  spacing: usize,
): void {
  const isNarrow = lanes * sizeof<T>() * 4 <= (PANEL_BYTES as usize);
  for (let i = from; i < to; i++) {
    let s0 = f32x4.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0,
      s4 = s0,
      s5 = s0,
      s6 = s0,
      s7 = s0;
    const end = slots + 8 * getIndex(starts, i + 1);
    let slot = slots + 8 * getIndex(starts, i);
    for (; slot < end && isNarrow; slot += 8) {
      const source = panel + load<usize>(slot);
      const x = v128.load_splat<T>(values + load<usize>(slot, 4));
      s0 = addProduct<T>(s0, x, v128.load(source));
      s1 = addProduct<T>(s1, x, v128.load(source, 16));
    }
    for (; slot < end; slot += 8) {
      const source = panel + load<usize>(slot);
      const x = v128.load_splat<T>(values + load<usize>(slot, 4));
      s0 = addProduct<T>(s0, x, v128.load(source));
      s1 = addProduct<T>(s1, x, v128.load(source, 16));
      s2 = addProduct<T>(s2, x, v128.load(source, 32));
      s3 = addProduct<T>(s3, x, v128.load(source, 48));
      // Never taken. It keeps V8 from loading all eight registers first, which would spill a sum and cost a third.
      if (!source) break;
      s4 = addProduct<T>(s4, x, v128.load(source, 64));
      s5 = addProduct<T>(s5, x, v128.load(source, 80));
      s6 = addProduct<T>(s6, x, v128.load(source, 96));
      s7 = addProduct<T>(s7, x, v128.load(source, 112));
    }
    const offset: usize = i * sizeof<T>();
    let out = storeDown<T>(product + (offset / PANEL_BYTES) * spacing + (offset % PANEL_BYTES), row, s0);
    out = storeDown<T>(storeDown<T>(storeDown<T>(out, row, s1), row, s2), row, s3);
    storeDown<T>(storeDown<T>(storeDown<T>(storeDown<T>(out, row, s4), row, s5), row, s6), row, s7);
  }
}
