import { temporary } from '../../numerics/slab';
import type { WorkingSet } from './working-set';

/** Θ + length · step, with every value that would cross zero against its penalty stopped there. */
export function stepWithinOrthant(
  { values, signs, joint, headings }: WorkingSet,
  step: ArrayLike<number>,
  length: number,
): Float64Array {
  const moved = temporary(Float64Array, values.length);
  for (let at = 0; at < values.length; at++) {
    const value = values[at] + length * step[at];
    moved[at] = value * signs[at] < 0 ? 0 : value;
  }
  for (let entry = 0; headings && entry < joint.length; entry++) {
    let along = 0;
    for (let at = entry; at < values.length; at += joint.length) along += moved[at] * headings[at];
    for (let at = entry; along < 0 && at < values.length; at += joint.length) moved[at] = 0;
  }
  return moved;
}
