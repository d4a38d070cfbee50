import { allocate, kernels, scoped } from '../../numerics/kernels';
import { PairOutcome, SERIES_TERMS } from '../../numerics/layout';
import type { ColumnStore } from './column-store';
import type { Cuts } from './margin';

type Cell = readonly [row: number, column: number];

/**
 * The polychoric correlation of a table with no discordant, or no concordant, pair of rows. Its likelihood peaks at
 * ±1 whatever the truth. Its cells form a staircase; half an observation, shared equally among the steps, moves from
 * each step's two cells to the opposite corners. That keeps the margins, and is lavaan's rule in a 2 × 2 table.
 */
export function solveStaircase(store: ColumnStore, first: number, second: number, outcome: PairOutcome): number {
  return scoped(() => {
    const [height, width] = [first, second].map((index) => (store.cuts[index] as Cuts).shares.length);
    const table = allocate(Float64Array, (height + 1) * (width + 1));
    const at = (row: number, column: number): number => row * (width + 1) + column;
    kernels.countTable(store.address(first), store.address(second), store.rows, table.byteOffset);

    const stairs: Cell[] = [];
    for (let row = 0; row < height; row++) {
      for (let step = 0; step < width; step++) {
        const column = outcome === PairOutcome.Concordant ? step : width - 1 - step;
        if (table[at(row, column)]) stairs.push([row, column]);
      }
    }
    const steps = stepsOf(stairs);
    const moved = 0.5 / steps.length;
    for (const [[top, left], [bottom, right]] of steps) {
      table[at(top, left)] -= moved;
      table[at(bottom, right)] -= moved;
      table[at(top, right)] += moved;
      table[at(bottom, left)] += moved;
    }
    const powers = allocate(Float64Array, 3 * SERIES_TERMS);
    return kernels.solveTable(store.address(first), store.address(second), table.byteOffset, powers.byteOffset);
  });
}

/** The closest cells that differ in both row and column: neighbours on a diagonal, or the two sides of a corner. */
function stepsOf(stairs: readonly Cell[]): [Cell, Cell][] {
  const differ = (a: number, b: number): boolean =>
    b < stairs.length && stairs[a][0] !== stairs[b][0] && stairs[a][1] !== stairs[b][1];
  return stairs.flatMap((cell, at): [Cell, Cell][] => {
    if (differ(at, at + 1)) return [[cell, stairs[at + 1]]];
    return differ(at, at + 2) && !differ(at + 1, at + 2) ? [[cell, stairs[at + 2]]] : [];
  });
}
