import { isDeepStrictEqual } from 'node:util';
import type { PathPoint } from '../../core/types';
import type { ViewChoices } from '../../core/view-choices';
import type { HostMessage, HostState } from '../../protocol';

/** Holds the state, and tells its listeners no more than what changed: an estimate can be tens of megabytes. */
export class Store {
  private readonly listeners = new Set<(message: HostMessage) => void>();

  constructor(private current: HostState) {}

  get state(): HostState {
    return this.current;
  }

  listen(listener: (message: HostMessage) => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  update(fields: Partial<HostState>): void {
    const changed = Object.entries(fields).filter(([name, value]) => value !== this.current[name as keyof HostState]);
    if (changed.length === 0) return;
    this.current = { ...this.current, ...fields };
    this.send({ type: 'state', state: Object.fromEntries(changed) });
  }

  updateView(fields: Partial<ViewChoices>): void {
    const view = { ...this.current.view, ...fields };
    if (!isDeepStrictEqual(view, this.current.view)) this.update({ view });
  }

  appendPoint(point: PathPoint): void {
    const { estimate } = this.current;
    if (!estimate) return;
    this.current = { ...this.current, estimate: { ...estimate, path: [...estimate.path, point] } };
    this.send({ type: 'point', point });
  }

  send(message: HostMessage): void {
    for (const listener of this.listeners) listener(message);
  }
}
