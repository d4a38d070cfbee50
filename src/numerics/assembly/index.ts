import { tabulateQuadrature } from './bivariate';
import { tabulateMills } from './normal';

export { logRectangle } from './bivariate';
export { factorRows } from './cholesky';
export { copyCore, eliminate, extendInverse, logPivots } from './elimination';
export { logNormalBetween, normalDensity, normalQuantile } from './normal';
export { countTable, solveTable } from './polychoric';
export { measureAgainstBox, sweepColumns } from './columns';
export { lead, reportBroken, resize, serve } from './team';
export { addScaled, copySquare, fill, normalize, removeComponent, weightedDot } from './vectors';

/** Once for each memory, before anything else. */
export function tabulate(): void {
  tabulateMills();
  tabulateQuadrature();
}
