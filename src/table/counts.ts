/** Separate from the general `sum`: a tall column has millions of counts, and a loop that sees one array type stays fast. */
export function sum(counts: Int32Array): number {
  let total = 0;
  for (let k = 0; k < counts.length; k++) total += counts[k];
  return total;
}

/** One step of a 32-bit hash. */
export function mixHash(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}
