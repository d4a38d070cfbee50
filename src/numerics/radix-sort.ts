const MOST_DIGIT_BITS = 13;
/** Up to this many integers, insertion is quicker than another digit. */
const SHORT_RUN = 3 * 24;

/** The buckets' ends, one array a depth. */
const endsByDepth: Int32Array[] = [];

/**
 * Sorts the triples in items[from, to) by their first integer and then their second; the third is carried along.
 * It takes the leading digit first, so that after one pass each bucket fits in the cache.
 */
export function sortTriples(items: Int32Array, spare: Int32Array, from: number, to: number, depth: number = 0): void {
  if (to - from <= SHORT_RUN) return insertionSort(items, from, to);
  const ends = (endsByDepth[depth] ??= new Int32Array(2 ** MOST_DIGIT_BITS + 1));
  const buckets = distribute(items, spare, from, to, 0, ends) || distribute(items, spare, from, to, 1, ends);
  // One pass of insertion finishes every short bucket between two long ones.
  let unsorted = from;
  for (let bucket = 0, start = from; bucket < buckets; start = ends[bucket++]) {
    if (ends[bucket] - start <= SHORT_RUN) continue;
    insertionSort(items, unsorted, start);
    sortTriples(items, spare, start, (unsorted = ends[bucket]), depth + 1);
  }
  insertionSort(items, unsorted, to);
}

/** Orders the triples by the leading digit in which one of their integers varies. Returns 0 if it does not vary. */
function distribute(
  items: Int32Array,
  spare: Int32Array,
  from: number,
  to: number,
  key: number,
  ends: Int32Array,
): number {
  const low = least(items, from + key, to, 0);
  const span = ~least(items, from + key, to, -1) - low;
  if (span === 0) return 0;
  const bits = Math.min(MOST_DIGIT_BITS, 31 - Math.clz32(to - from));
  const shift = Math.max(0, 32 - Math.clz32(span) - bits);
  const buckets = (span >>> shift) + 1;

  ends.fill(0, 0, buckets + 1);
  countDigits(items, from + key, to, low, shift, ends);
  ends[0] = from;
  for (let bucket = 1; bucket < buckets; bucket++) ends[bucket] += ends[bucket - 1];
  scatter(items, spare, from, to, key, low, shift, ends);
  items.set(spare.subarray(from, to), from);
  return buckets;
}

// Each long loop has its own function: compiled on its own, it is not thrown away when the next loop starts.

/** The least of every third integer, each with the bits of `flip` flipped. */
function least(items: Int32Array, from: number, to: number, flip: number): number {
  let low = items[from] ^ flip;
  for (let at = from; at < to; at += 3) if ((items[at] ^ flip) < low) low = items[at] ^ flip;
  return low;
}

function countDigits(items: Int32Array, from: number, to: number, low: number, shift: number, sizes: Int32Array): void {
  for (let at = from; at < to; at += 3) sizes[((items[at] - low) >>> shift) + 1] += 3;
}

function scatter(
  items: Int32Array,
  into: Int32Array,
  from: number,
  to: number,
  key: number,
  low: number,
  shift: number,
  places: Int32Array,
): void {
  for (let at = from; at < to; at += 3) {
    const place = (places[(items[at + key] - low) >>> shift] += 3) - 3;
    into[place] = items[at];
    into[place + 1] = items[at + 1];
    into[place + 2] = items[at + 2];
  }
}

function insertionSort(items: Int32Array, from: number, to: number): void {
  for (let next = from + 3; next < to; next += 3) {
    const first = items[next];
    const second = items[next + 1];
    const third = items[next + 2];
    let at = next;
    for (; at > from && (items[at - 3] > first || (items[at - 3] === first && items[at - 2] > second)); at -= 3) {
      items[at] = items[at - 3];
      items[at + 1] = items[at - 2];
      items[at + 2] = items[at - 1];
    }
    items[at] = first;
    items[at + 1] = second;
    items[at + 2] = third;
  }
}
