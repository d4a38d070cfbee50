/** The value at a position among ascending ones, from 0, interpolated between its neighbours. */
export function valueAt(sorted: ArrayLike<number>, position: number): number {
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

/** R's type 6 quantile of ascending values: position p (n + 1), held within the sample. NaN for no values. */
export function quantile(sorted: ArrayLike<number>, probability: number): number {
  return sorted.length
    ? valueAt(sorted, Math.min(Math.max(probability * (sorted.length + 1), 1), sorted.length) - 1)
    : NaN;
}

/** The 2.5% and 97.5% quantiles of the values that are not NaN. */
export function interval(values: Float64Array): [lower: number, upper: number] {
  // Sorting puts NaN last.
  const all = values.toSorted();
  const sorted = all.subarray(0, all.findLastIndex((value) => !Number.isNaN(value)) + 1);
  return [quantile(sorted, 0.025), quantile(sorted, 0.975)];
}

/** One column of samples that are stored replicate by replicate, `width` values each. */
export function sampleColumn(samples: Float32Array, width: number, column: number): Float64Array {
  const values = new Float64Array(samples.length / width);
  for (let replicate = 0; replicate < values.length; replicate++)
    values[replicate] = samples[replicate * width + column];
  return values;
}
