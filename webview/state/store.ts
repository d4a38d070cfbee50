import type { Analysis } from '../../src/core/analysis';
import type { Options } from '../../src/core/options';
import type { Settings } from '../../src/core/settings';
import type { PairDetail } from '../../src/core/types';
import type { ViewChoices } from '../../src/core/view-choices';
import type { HostMessage, HostState, ViewMessage } from '../../src/protocol';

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

  receive(message: Exclude<HostMessage, { type: 'rasterize' }>): void {
    if (message.type === 'pair') {
      this.pairRequests.get(message.id)?.(message.detail);
      this.pairRequests.delete(message.id);
    } else if (message.type === 'state') {
      this.apply(message.state);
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
