import { type Analysis, shownPoint } from '../../src/core/analysis';
import type { Options } from '../../src/core/options';
import type { Estimate, Network, PairDetail } from '../../src/core/types';
import type { ViewChoices } from '../../src/core/view-choices';
import { memo } from '../../src/figures/memo';
import { NodeFacts } from '../../src/figures/node-facts';
import {
  changedSettings,
  type HostMessage,
  type HostState,
  type SettingsChange,
  type ViewMessage,
} from '../../src/protocol';
import { createHasRoutes } from './routes';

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

interface Change {
  readonly settings?: SettingsChange;
  readonly view?: Partial<ViewChoices>;
  readonly label?: string;
}

/** A run of quick changes, such as taps on an arrow key, becomes one step of undo after this pause. */
const SETTLE_MS = 250;

/** The host's state, with the user's changes applied at once and then passed on. */
export class Store {
  /** Set by the host's first message; nothing is rendered before that. */
  state!: HostState;
  focus: Focus;
  private confirmed!: HostState;
  private unanswered: (Change & { readonly revision: number })[] = [];
  private unsent?: Change;
  private revision = 0;
  /** Runs while a control is moving. */
  private timer?: ReturnType<typeof setTimeout>;
  private isPressed = false;
  private readonly pairRequests = new Map<number, (answer: PairAnswer) => void>();
  private lastRequest = 0;
  readonly hasRoutes = createHasRoutes(() => this.refresh());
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

  /** Whether a run is under way, or the host has yet to say if a change starts one. */
  get isBusy(): boolean {
    return this.state.status.kind === 'running' || this.unanswered.length > 0;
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
    if (this.timer && lastFacts?.variables === variables) return lastFacts;
    return (this.lastFacts = this.factsFor(variables, point.networks, analysis.view.communities));
  }

  receive(message: Exclude<HostMessage, { type: 'rasterize' | 'previewFigure' }>): void {
    if (message.type === 'pair') {
      this.pairRequests.get(message.id)?.(message.detail);
      this.pairRequests.delete(message.id);
    } else if (message.type === 'answered') {
      this.unanswered = this.unanswered.filter(({ revision }) => revision > message.revision);
      this.update();
    } else if (message.type === 'state') this.update(message.state);
    else if (this.state?.estimate) {
      const { estimate } = this.state;
      this.update({ estimate: { ...estimate, path: [...estimate.path, message.point] } });
    }
  }

  /** Sends a message, after any change that is still waiting. */
  post(message: ViewMessage): void {
    this.flush();
    this.send(message);
  }

  /** One step of undo, named by `label`. */
  changeSettings(settings: SettingsChange, label: string): void {
    this.commit({ settings, label });
  }

  changeOptions(options: Partial<Options>, label: string): void {
    this.changeSettings({ options }, label);
  }

  /** Without a label it is the view's own doing, and no step of undo. */
  changeView(view: Partial<ViewChoices>, label?: string): void {
    if (label !== undefined || !this.unsent) return this.commit({ view, label });
    // A layout that ends in the middle of a drag must not cut the drag in two.
    this.transmit({ view });
    this.update();
  }

  /** For a control that is being dragged: shows the change now, and tells the host once the gesture is over. */
  slide({ options, view }: { options?: Partial<Options>; view?: Partial<ViewChoices> }, label: string): void {
    if (this.unsent?.label !== label) this.flush();
    this.unsent = { settings: options && { options }, view, label };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.isPressed) this.refresh();
      else this.flush();
    }, SETTLE_MS);
    this.update();
  }

  /** While a button or a key is down the gesture goes on, however slow it is. */
  setPressed(isPressed: boolean): void {
    this.isPressed = isPressed;
    if (!isPressed && !this.timer) this.flush();
  }

  flush(): void {
    if (!this.unsent) return;
    clearTimeout(this.timer);
    this.transmit(this.unsent);
    this.unsent = this.timer = undefined;
    this.refresh();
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

  private commit(change: Change): void {
    this.flush();
    this.transmit(change);
    this.update();
  }

  private transmit(change: Change): void {
    const { settings, view, label } = change;
    const revision = ++this.revision;
    this.unanswered.push({ ...change, revision });
    if (settings) this.send({ type: 'settings', settings, view, label: label ?? '', revision });
    else if (view) this.send({ type: 'view', view, label, revision });
  }

  /** Changes that the host has not answered are newer than anything that it says. */
  private update(fromHost: Partial<HostState> = {}): void {
    this.confirmed = { ...this.confirmed, ...fromHost };
    let { settings, view } = this.confirmed;
    for (const change of [...this.unanswered, this.unsent]) {
      if (change?.settings) settings = changedSettings(settings, change.settings);
      if (change?.view) view = { ...view, ...change.view };
    }
    const before: HostState | undefined = this.state;
    this.state = {
      ...this.confirmed,
      settings: sharing(before?.settings, settings),
      view: sharing(before?.view, view),
    };
    if (this.state.estimate) this.dropLostFocus(this.state.estimate);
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
  if (!old) return next;
  const shared = { ...next };
  for (const key in next) {
    if (old[key] !== next[key] && JSON.stringify(old[key]) === JSON.stringify(next[key])) shared[key] = old[key];
  }
  return (Object.keys(next) as (keyof Value)[]).every((key) => shared[key] === old[key]) ? old : shared;
}
