import { temporary } from '../../numerics/slab';
import type { Vector } from '../../numerics/pattern';
import { normAcross, type WorkingSet } from './working-set';

/**
 * The curvature of the joint penalty l ‖θ‖₂: none along an entry's heading u, and l / ‖θ‖ across it. An entry that is
 * leaving zero can therefore only follow u.
 */
export class Coupling {
  private readonly entries: number[] = [];
  private readonly curvatures: Float64Array;
  /** How far the preconditioner shrinks the directions across u, on each of its two sides. */
  private readonly dampings: Float64Array;

  constructor(
    set: WorkingSet,
    private readonly headings: Float64Array,
  ) {
    const { rows, columns, values, joint } = set;
    const count = rows.length;
    const diagonal: number[] = [];
    for (let entry = 0; entry < count; entry++) {
      if (rows[entry] === columns[entry])
        diagonal.push(normAcross(values, entry, count) / Math.sqrt(values.length / count));
    }
    this.curvatures = temporary(Float64Array, count);
    this.dampings = temporary(Float64Array, count);
    for (let entry = 0; entry < count; entry++) {
      if (!joint[entry]) continue;
      this.entries.push(entry);
      const size = normAcross(values, entry, count);
      if (!size) continue;
      this.curvatures[entry] = joint[entry] / size;
      this.dampings[entry] =
        1 / Math.sqrt(1 + this.curvatures[entry] * diagonal[rows[entry]] * diagonal[columns[entry]]);
    }
  }

  /** Adds the curvature times x to `product`, and drops from it what an entry that is leaving zero cannot act on. */
  addCurvature(x: Vector, product: Vector, free: Vector): void {
    const { headings, curvatures } = this;
    for (const entry of this.entries) {
      const curvature = curvatures[entry];
      const along = this.along(curvature ? x : product, entry);
      for (let at = entry; at < x.length; at += curvatures.length) {
        if (free[at])
          product[at] = curvature ? product[at] + curvature * (x[at] - along * headings[at]) : along * headings[at];
      }
    }
  }

  damp(x: Vector, free: Vector): void {
    const { headings, dampings } = this;
    for (const entry of this.entries) {
      const damping = dampings[entry];
      const along = (1 - damping) * this.along(x, entry);
      for (let at = entry; at < x.length; at += dampings.length)
        if (free[at]) x[at] = damping * x[at] + along * headings[at];
    }
  }

  private along(x: Vector, entry: number): number {
    let sum = 0;
    for (let at = entry; at < x.length; at += this.curvatures.length) sum += x[at] * this.headings[at];
    return sum;
  }
}
