import { type Analysis, shownPoint } from '../../src/core/analysis';
import type { Options } from '../../src/core/options';
import type { Settings } from '../../src/core/settings';
import type { Estimate, Network, PairDetail } from '../../src/core/types';
import type { ViewChoices } from '../../src/core/view-choices';
import { memo } from '../../src/figures/memo';
import { NodeFacts } from '../../src/figures/node-facts';
import type { HostMessage, HostState, ViewMessage } from '../../src/protocol';
import { createRoutesTest } from './routes';

/** What only this view knows. It is neither saved nor undone. Names are kept, since indices change with the model. */
export interface Focus {
  readonly node: string | null;
  readonly pair: readonly [string, string] | null;
  /** The group that tables and single-group figures show. */
  readonly group: number;
  /** The open panel's id. */
  readonly panel: string;
}

export type PairAnswer = PairDetail | { readonly error: string };

/** A run of quick changes, such as a drag along the path, becomes one step of undo after this pause. */
const SETTLE_MS = 250;

/** The host's state, with the user's changes applied at once and then passed on. */
export class Store {
  /** Set by the host's first message; nothing is rendered before that. */
  state!: HostState;
  focus: Focus;
  private unsent: { settings?: Settings; view?: Partial<ViewChoices>; label?: string } = {};
  private timer?: ReturnType<typeof setTimeout>;
  private readonly pairRequests = new Map<number, (answer: PairAnswer) => void>();
  private lastRequest = 0;
  readonly hasRoutes = createRoutesTest(() => this.refresh());
  private lastFacts?: NodeFacts;
  private readonly factsFor = memo(
    (variables: Estimate['variables'], networks: readonly Network[], assigned: ViewChoices['communities']) =>
      new NodeFacts(variables, networks, assigned),
  );

  constructor(
    private readonly send: (message: ViewMessage) => void,
    /** Asks for a repaint. Panels call it when state of their own changes. */
    readonly refresh: () => void,
    focus: Partial<Focus> = {},
  ) {
    this.focus = { node: null, pair: null, group: 0, panel: 'overview', ...focus };
  }

  /** Undefined while there is no estimate. The object is new after every change; its parts are not. */
  get analysis(): Analysis | undefined {
    return this.state.table && this.state.estimate ? (this.state as Analysis) : undefined;
  }

  /**
   * Communities and measures at the point on show; undefined while there is none. They hold still while a control is
   * being dragged, so that the drag stays quick and colours do not flicker.
   */
  get facts(): NodeFacts | undefined {
    const { analysis, lastFacts } = this;
    const point = analysis && shownPoint(analysis);
    if (!point) return undefined;
    const { variables } = analysis.estimate;
    if (this.unsent.label && lastFacts?.variables === variables) return lastFacts;
    return (this.lastFacts = this.factsFor(variables, point.networks, analysis.view.communities));
  }

  receive(message: Exclude<HostMessage, { type: 'rasterize' }>): void {
    if (message.type === 'pair') {
      this.pairRequests.get(message.id)?.(message.detail);
      this.pairRequests.delete(message.id);
    } else if (message.type === 'state') {
      const { view, settings } = message.state;
      this.apply({
        ...message.state,
        ...(view && { view: sharing(this.state?.view, view) }),
        ...(settings && { settings: sharing(this.state?.settings, settings) }),
      });
    } else if (this.state?.estimate) {
      const { estimate } = this.state;
      this.apply({ estimate: { ...estimate, path: [...estimate.path, message.point] } });
    }
  }

  /** Sends a message, after any change that is still waiting. */
  post(message: ViewMessage): void {
    this.flush();
    this.send(message);
  }

  /** One step of undo, named by `label`. */
  changeSettings(change: Partial<Settings>, label: string): void {
    this.flush();
    this.hold({ settings: { ...this.state.settings, ...change } }, label);
    this.flush();
  }

  changeOptions(change: Partial<Options>, label: string): void {
    this.changeSettings({ options: { ...this.state.settings.options, ...change } }, label);
  }

  /** Without a label it is the view's own doing, and no step of undo. */
  changeView(change: Partial<ViewChoices>, label?: string): void {
    this.flush();
    this.hold({ view: change }, label);
    this.flush();
  }

  /** For a control that is being dragged: shows the change now, and tells the host once the changes pause. */
  slide(change: { options?: Partial<Options>; view?: Partial<ViewChoices> }, label: string): void {
    if (this.unsent.label !== label) this.flush();
    const { settings } = this.state;
    const options = { ...settings.options, ...change.options };
    this.hold({ settings: change.options && { ...settings, options }, view: change.view }, label);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), SETTLE_MS);
  }

  flush(): void {
    const { settings, view, label } = this.unsent;
    this.unsent = {};
    if (view) this.send({ type: 'view', view, label });
    if (settings) this.send({ type: 'settings', settings, label: label ?? '' });
    if (label) this.refresh();
  }

  setFocus(change: Partial<Focus>): void {
    this.focus = { ...this.focus, ...change };
    this.refresh();
  }

  selectNode(node: string | null): void {
    this.setFocus({ node, pair: null });
  }

  /** Selects a pair and shows it in depth. */
  openPair(pair: readonly [string, string], group: number = this.focus.group): void {
    this.setFocus({ pair, group, node: null, panel: 'pair' });
  }

  requestPair(names: readonly [string, string], group: number): Promise<PairAnswer> {
    const id = ++this.lastRequest;
    return new Promise((resolve) => {
      this.pairRequests.set(id, resolve);
      this.post({ type: 'pair', id, names, group });
    });
  }

  private hold(change: { settings?: Settings; view?: Partial<ViewChoices> }, label?: string): void {
    this.unsent = { ...change, label };
    this.apply({});
  }

  /** What is still unsent is newer than anything that the host knows. */
  private apply(change: Partial<HostState>): void {
    const state = { ...this.state, ...change };
    const { settings = state.settings, view } = this.unsent;
    this.state = { ...state, settings, view: view ? { ...state.view, ...view } : state.view };
    if (state.estimate) this.dropLostFocus(state.estimate);
    this.refresh();
  }

  private dropLostFocus({ variables, groups }: Analysis['estimate']): void {
    const { node, pair, group } = this.focus;
    const exists = (name: string | null): boolean => variables.some((variable) => variable.name === name);
    this.focus = {
      ...this.focus,
      node: exists(node) ? node : null,
      pair: pair?.every(exists) ? pair : null,
      group: group < groups.length ? group : 0,
    };
  }
}

/** The new value, with the old objects where they are equal, so that the host's echo of a change redoes no work. */
function sharing<Value extends object>(old: Value | undefined, next: Value): Value {
  const shared = { ...next };
  for (const key in old) if (JSON.stringify(old[key]) === JSON.stringify(next[key])) shared[key] = old[key];
  return shared;
}
