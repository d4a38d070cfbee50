import { sum } from '../counts';
import { LIMITS } from '../limits';
import type { ColumnReport, Kind } from '../types';
import type { Reading } from './reading';

const BINS = 20;

type Bins = Pick<ColumnReport, 'histogram' | 'range'>;
const binned = new WeakMap<Reading, Bins>();

export function labelsOf({ labels, encoded, distinct }: Reading): readonly string[] | undefined {
  return labels ?? (encoded && distinct <= LIMITS.levels ? Array.from(encoded.values, String) : undefined);
}

/** The part of a column's report that describes its values. */
export function summarize(
  reading: Reading,
  kind?: Kind,
): Bins & Pick<ColumnReport, 'distinct' | 'missing' | 'missingCodes' | 'levels'> {
  const { distinct, missing, missingCodes, counts, encoded } = reading;
  const levels = labelsOf(reading);
  const summary = { distinct, missing, missingCodes, ...(levels && { levels }) };
  if (kind !== 'continuous' || !encoded) return { ...summary, histogram: Array.from(counts) };
  let bins = binned.get(reading);
  if (!bins) binned.set(reading, (bins = bin(encoded.values, counts)));
  return { ...summary, ...bins };
}

function bin(values: Float64Array, counts: Int32Array): Bins {
  const [low, high] = [values[0], values[values.length - 1]];
  // Dividing first keeps the widest finite range from overflowing.
  const width = high / BINS - low / BINS;
  const histogram = Array<number>(BINS).fill(0);
  for (let index = 0, start = 0; index < BINS; index++) {
    const end = index === BINS - 1 ? values.length : countBelow(values, low + (index + 1) * width);
    histogram[index] = sum(counts.subarray(start, end));
    start = end;
  }
  return { histogram, range: [low, high] };
}

function countBelow(ascending: Float64Array, limit: number): number {
  let [from, to] = [0, ascending.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (ascending[middle] < limit) from = middle + 1;
    else to = middle;
  }
  return from;
}
