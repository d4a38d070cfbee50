import { overviewPanel } from './overview/panel';
import type { Panel } from './panel';

/** In the order of their tabs. */
export const PANELS: readonly Panel[] = [overviewPanel];
