import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';

/** Uniform numbers in [0, 1). */
export type Random = () => number;

/** The generator's first outputs still resemble its seed. */
const WARM_UP = 16;

/** A stream that depends only on the seed and the stream's number. */
export function seededRandom(seed: number, stream: number = 0): Random {
  const generator = xoroshiro128plus(scramble(scramble(seed) + stream));
  for (let draw = 0; draw < WARM_UP; draw++) generator.next();
  return () => uniformFloat64(generator);
}

/** Fisher–Yates, in place. */
export function shuffle(values: Int32Array, random: Random): Int32Array {
  for (let last = values.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const value = values[last];
    values[last] = values[other];
    values[other] = value;
  }
  return values;
}

/** MurmurHash3's finaliser: neighbouring integers go to unrelated ones, and no two to the same. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
