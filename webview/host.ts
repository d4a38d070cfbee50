import type { ViewMessage } from '../src/protocol';
import type { Focus } from './state/store';

export const host = acquireVsCodeApi<Partial<Focus>>();

// The state travels while the rest of the bundle starts. It cannot be delivered before the script has run to its end.
host.postMessage({ type: 'ready' } satisfies ViewMessage);
