import { ARGUMENTS_ADDRESS } from '../layout';

export function argument(index: i32): usize {
  return load<usize>(ARGUMENTS_ADDRESS + 4 * index);
}

export function get(array: usize, index: usize): f64 {
  return load<f64>(array + 8 * index);
}

export function put(array: usize, index: usize, value: f64): void {
  store<f64>(array + 8 * index, value);
}

export function getIndex(array: usize, index: usize): usize {
  return load<usize>(array + 4 * index);
}

/** sum + a · b, lane by lane. */
export function addProduct<T>(sum: v128, a: v128, b: v128): v128 {
  return v128.add<T>(sum, v128.mul<T>(a, b));
}

export function sumLanes<T>(lanes: v128): T {
  if (sizeof<T>() == 4) lanes = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return (v128.extract_lane<T>(lanes, 0) + v128.extract_lane<T>(lanes, 1)) as T;
}
