import { BoxQuadratic, ROW_STEP } from '../../numerics/box-quadratic';
import { scoped } from '../../numerics/kernels';
import type { Block } from './block';
import { Box } from './box';
import type { Entries } from './parts';
import type { WorkingSet } from './working-set';

const MAX_ITERATIONS = 300;
/** Measured on surveys and stock returns: on fewer variables, or a smaller share of the pairs, the primal step wins. */
const LEAST_SIZE = 48;
const LEAST_DENSITY = 0.22;

export function suitsDual(block: Block, set: WorkingSet): boolean {
  const size = block.members.length;
  return Box.suits(block) && size >= LEAST_SIZE && set.rows.length > (LEAST_DENSITY * size ** 2) / 2;
}

/**
 * One group's Newton step, found through its dual. With M = W − W_new the new Θ is Θ + ΘMΘ, and optimality is the box
 * |W_new − S| ≤ λw, so edges enter and leave within the step. Where a graph is dense and has a few strong factors, this
 * system is far better conditioned than the primal one. Returns the new Θ, unless the solver stalls.
 */
export function dualStep(block: Block, box: Box | undefined, set: WorkingSet, reduction: number): Entries | undefined {
  return scoped(() => {
    // Everything is scaled so that Θ has a unit diagonal.
    const scales = rootsOfDiagonal(set, block.members.length);
    const quadratic = new BoxQuadratic(scales.length, set.rows, set.columns, scaledBy(set, scales));
    const amplification = setBounds(quadratic, block, box ?? new Box(block), scales);
    startOnBounds(quadratic, set);
    if (!quadratic.minimize(reduction / amplification, MAX_ITERATIONS, () => block.countIteration())) return undefined;
    return precisionOf(quadratic, scales);
  });
}

function rootsOfDiagonal({ rows, columns, values }: Entries, size: number): Float64Array {
  const roots = new Float64Array(size);
  for (let entry = 0; entry < rows.length; entry++)
    if (rows[entry] === columns[entry]) roots[rows[entry]] = Math.sqrt(values[entry]);
  return roots;
}

function scaledBy({ rows, columns, values }: Entries, scales: Float64Array): Float64Array {
  const scaled = new Float64Array(values.length);
  for (let entry = 0; entry < rows.length; entry++)
    scaled[entry] = values[entry] / (scales[rows[entry]] * scales[columns[entry]]);
  return scaled;
}

/** Sets the bounds on M, and returns the amplification of the scaled W, by which what is left on the zeros grows. */
function setBounds(
  { lower, upper, columnStarts }: BoxQuadratic,
  { dense }: Block,
  box: Box,
  scales: Float64Array,
): number {
  const { values: inverse, size, stride } = dense[0];
  let squares = 0;
  for (let i = 0; i < size; i++) {
    for (let j = i, at = i * stride + i; j < size; j++, at++) {
      const scale = scales[i] * scales[j];
      const across = columnStarts[j] + ROW_STEP * i;
      const down = columnStarts[i] + ROW_STEP * j;
      lower[across] = lower[down] = (inverse[at] - box.upper[at]) * scale;
      upper[across] = upper[down] = (inverse[at] - box.lower[at]) * scale;
      squares += (inverse[at] * scale) ** 2;
    }
  }
  return (2 * squares) / size;
}

/** An entry of the working set starts on the bound that its sign asks for. The others are content at zero. */
function startOnBounds(
  { point, lower, upper, columnStarts }: BoxQuadratic,
  { rows, columns, signs }: WorkingSet,
): void {
  for (let entry = 0; entry < rows.length; entry++) {
    const across = columnStarts[columns[entry]] + ROW_STEP * rows[entry];
    point[across] = point[columnStarts[rows[entry]] + ROW_STEP * columns[entry]] = (signs[entry] > 0 ? lower : upper)[
      across
    ];
  }
}

/** The new Θ is the gradient wherever that presses the point against a bound, and zero elsewhere. */
function precisionOf({ point, lower, upper, gradient, columnStarts }: BoxQuadratic, scales: Float64Array): Entries {
  const size = scales.length;
  const room = (size * (size + 1)) / 2;
  const [rows, columns] = [new Int32Array(room), new Int32Array(room)];
  const values = new Float64Array(room);
  let count = 0;
  for (let i = 0; i < size; i++) {
    for (let j = i; j < size; j++) {
      const at = columnStarts[j] + ROW_STEP * i;
      rows[count] = i;
      columns[count] = j;
      values[count] = gradient[at] * scales[i] * scales[j];
      // The processor cannot predict a sign, so this keeps an entry without a branch.
      count += (+(gradient[at] > 0) & +(point[at] === lower[at])) | (+(gradient[at] < 0) & +(point[at] === upper[at]));
    }
  }
  return { rows: rows.subarray(0, count), columns: columns.subarray(0, count), values: values.subarray(0, count) };
}
