import type { Vector } from '../../numerics/pattern';
import type { ConcavePenalty } from './penalties';
import type { WorkingSet } from './working-set';

/**
 * The negative curvature of one group's concave penalty. Plain reweighting leaves it out, and so creeps wherever it
 * nearly cancels the likelihood's. It holds only while an edge stays on the bend, which bounds how far a step may go.
 */
export class Concavity {
  private readonly entries: number[] = [];
  private readonly bends: number[] = [];
  private readonly radii: number[] = [];

  constructor({ values, limits }: WorkingSet, penalty: ConcavePenalty) {
    for (let entry = 0; entry < values.length; entry++) {
      const bend = penalty.bend(Math.abs(values[entry]), limits[entry]);
      if (!bend) continue;
      this.entries.push(entry);
      this.bends.push(bend);
      this.radii.push((penalty.reach * limits[entry]) / 2);
    }
  }

  addCurvature(x: Vector, product: Vector, free: Vector): void {
    const { entries, bends } = this;
    for (let at = 0; at < entries.length; at++)
      if (free[entries[at]]) product[entries[at]] -= bends[at] * x[entries[at]];
  }

  /** How far the step may go on along `search` before some edge has moved by half the penalty's reach. */
  room(step: Vector, search: Vector): number {
    const { entries, radii } = this;
    let room = Infinity;
    for (let at = 0; at < entries.length; at++) {
      const speed = search[entries[at]];
      if (speed) room = Math.min(room, Math.max(0, radii[at] - Math.sign(speed) * step[entries[at]]) / Math.abs(speed));
    }
    return room;
  }
}
