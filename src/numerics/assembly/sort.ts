// Ranks columns of doubles by a radix sort that takes the leading digit first, so that after one pass each bucket
// fits in the cache. An item is 16 bytes: a key that orders as the value does, and its row.
import { SORT_BUCKETS } from '../layout';
import { argument, getIndex, put } from './access';

const ITEM: usize = 16;
/** Up to this many bytes, insertion is quicker than another digit. */
const SHORT_RUN: usize = 24 * ITEM;
const SIGN: u64 = 1 << 63;

function insertionSort(from: usize, to: usize): void {
  for (let next = from + ITEM; next < to; next += ITEM) {
    const key = load<u64>(next);
    if (load<u64>(next - ITEM) <= key) continue;
    const item = v128.load(next);
    let at = next;
    for (; at > from && load<u64>(at - ITEM) > key; at -= ITEM) v128.store(at, v128.load(at - ITEM));
    v128.store(at, item);
  }
}

/** Sorts the items from..to. The same stretch `spare` bytes further on is free, and so is `ends`. */
function sortItems(from: usize, to: usize, spare: usize, ends: usize): void {
  let low = u64.MAX_VALUE,
    high: u64 = 0;
  for (let at = from; at < to; at += ITEM) {
    low = min(low, load<u64>(at));
    high = max(high, load<u64>(at));
  }
  if (low >= high) return;
  const bits = min(33 - (clz((to - from) / ITEM) as i32), ctz(SORT_BUCKETS));
  const shift = max(0, 64 - (clz(high - low) as i32) - bits) as u64;
  const last = ends + 4 * (((high - low) >> shift) as usize);

  for (let bucket = ends; bucket <= last; bucket += 4) store<usize>(bucket, 0);
  for (let at = from; at < to; at += ITEM) {
    const bucket = ends + 4 * (((load<u64>(at) - low) >> shift) as usize);
    store<usize>(bucket, load<usize>(bucket) + ITEM);
  }
  for (let bucket = ends, start = from; bucket <= last; bucket += 4) {
    const bytes = load<usize>(bucket);
    store<usize>(bucket, start);
    start += bytes;
  }
  for (let at = from; at < to; at += ITEM) {
    const bucket = ends + 4 * (((load<u64>(at) - low) >> shift) as usize);
    v128.store(load<usize>(bucket) + spare, v128.load(at));
    store<usize>(bucket, load<usize>(bucket) + ITEM);
  }
  for (let at = from; at < to; at += ITEM) v128.store(at, v128.load(at + spare));

  // One pass of insertion finishes every short bucket between two long ones.
  let unsorted = from;
  for (let bucket = ends, start = from; bucket <= last; bucket += 4) {
    const end = load<usize>(bucket);
    if (end - start > SHORT_RUN) {
      insertionSort(unsorted, start);
      sortItems(start, end, spare, last + 4);
      unsorted = end;
    }
    start = end;
  }
  insertionSort(unsorted, to);
}

/**
 * One task's column has 32 bytes a row: room for the items, and then its values. In place of those it leaves the
 * distinct values, followed by the codes and the counts. The number of distinct values goes to `sizes`.
 */
export function rankColumn(task: usize, ends: usize): void {
  const rows = argument(1),
    sizes = argument(2);
  const items = argument(0) + task * 2 * ITEM * rows;
  const values = items + ITEM * rows,
    codes = values + 8 * rows,
    counts = codes + 4 * rows;
  let end = items;
  for (let row: usize = 0; row < rows; row++) {
    // Adding zero turns −0 into 0.
    const value = load<f64>(values + 8 * row) + 0.0;
    if (isNaN(value)) continue;
    const bits = reinterpret<i64>(value);
    store<u64>(end, (bits as u64) ^ (((bits >> 63) as u64) | SIGN));
    store<usize>(end, row, 8);
    end += ITEM;
  }
  sortItems(items, end, ITEM * rows, ends);

  if (end < values) for (let row: usize = 0; row < rows; row++) store<i32>(codes + 4 * row, -1);
  let size: usize = 0,
    count = 0;
  for (let at = items; at < end; at += ITEM) {
    const key = load<u64>(at);
    const isNew = at == items || key != load<u64>(at - ITEM);
    size += isNew as usize;
    count = select(1, count + 1, isNew);
    put(values, size - 1, reinterpret<f64>(key ^ (((~(key as i64) >> 63) as u64) | SIGN)));
    store<i32>(counts + 4 * (size - 1), count);
    store<usize>(codes + 4 * getIndex(at, 2), size - 1);
  }
  store<usize>(sizes + 4 * task, size);
}
