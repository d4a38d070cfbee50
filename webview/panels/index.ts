import { edgesPanel } from './edges';
import { groupsPanel } from './groups';
import { matrixPanel } from './matrix/panel';
import { modelPanel } from './model/panel';
import { nodesPanel } from './nodes/panel';
import { overviewPanel } from './overview/panel';
import { pairPanel } from './pair/panel';
import type { Panel } from './panel';
import { trustPanel } from './trust/panel';
import { variablesPanel } from './variables/panel';

/** In the order of their tabs. */
export const PANELS: readonly Panel[] = [
  overviewPanel,
  variablesPanel,
  modelPanel,
  nodesPanel,
  edgesPanel,
  matrixPanel,
  groupsPanel,
  pairPanel,
  trustPanel,
];
