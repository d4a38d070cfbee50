const SLAB_BYTES = 2 ** 17;

export interface ArrayType<T> {
  new (buffer: ArrayBufferLike, offset: number, length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

let slab = new ArrayBuffer(0);
let used = 0;

/**
 * A zeroed array for short-lived work. A buffer of its own would cost more than a small fit's arithmetic on it, so small
 * arrays share one, which each keeps alive. Copy any that is to be stored or sent.
 */
export function temporary<T>(type: ArrayType<T>, length: number): T {
  const bytes = Math.ceil((length * type.BYTES_PER_ELEMENT) / 8) * 8;
  if (bytes > SLAB_BYTES / 8) return new type(new ArrayBuffer(bytes), 0, length);
  if (used + bytes > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += bytes;
  return new type(slab, used - bytes, length);
}
