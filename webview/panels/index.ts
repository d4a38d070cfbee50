import { edgesPanel } from './edges/panel';
import { groupsPanel } from './groups/panel';
import { matrixPanel } from './matrix/panel';
import { modelPanel } from './model/panel';
import { nodesPanel } from './nodes/panel';
import { overviewPanel } from './overview/panel';
import type { Panel } from './panel';

/** In the order of their tabs. */
export const PANELS: readonly Panel[] = [
  overviewPanel,
  // Variables
  modelPanel,
  nodesPanel,
  edgesPanel,
  matrixPanel,
  groupsPanel,
  // Pair, Trust
];
