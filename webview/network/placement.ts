import { easeCubicInOut } from 'd3';
import { type Analysis, shownPoint } from '../../src/core/analysis';
import type { WeightedPairs } from '../../src/core/network/edges';
import type { ViewChoices } from '../../src/core/view-choices';
import type { Steps } from '../../src/core/steps';
import { boundsOf, type Box, type Point } from '../../src/figures/layout/geometry';
import { completedLayout, freshLayout, type Position, savedPositions } from '../../src/figures/layout/layout';
import { memo } from '../../src/figures/memo';
import type { Drawing } from '../../src/figures/network/drawing';
import type { NodeFacts } from '../../src/figures/node-facts';
import { rounded } from '../../src/figures/svg';
import type { Store } from '../state/store';
import { type Job, startJob } from '../state/job';

const GLIDE_MS = 450;

/** Where the nodes are: the saved positions, or a layout that is made when some are missing. */
export class Placement {
  /** One a variable on show; undefined until the first layout is ready. */
  points?: readonly Position[];
  /** What "fit" frames. It stays while single nodes are moved. */
  bounds: Box = boundsOf([]);
  /** The layout under way. One that the user asked for has no `variables`, and no draft interrupts it. */
  job?: Job & { readonly variables: unknown; readonly final: boolean };
  private target?: readonly Position[];
  private glide?: { readonly from: readonly (Point | undefined)[]; readonly start: number };
  /** A layout that is not saved: of a path that is still growing, or of an empty graph. */
  private draft?: {
    readonly facts: NodeFacts;
    readonly final: boolean;
    /** The saved positions that it was built on. */
    readonly basis: readonly Position[];
    readonly positions: readonly Position[];
  };
  /** Where the user's moves are kept: with the whole layout, as pins alone, or with the neighbourhood on show. */
  private keeping: 'layout' | 'pins' | 'neighbourhood' = 'layout';
  private held?: Position;
  private readonly complete = memo(allPositions);
  private readonly completeDraft = memo(allPositions);
  private readonly pinnedDraft = memo((draft: readonly Position[], saved: readonly Position[]) =>
    saved.filter(({ pinned }) => pinned).reduce<readonly Position[]>(withPosition, draft),
  );
  private readonly namesOf = memo((variables: NodeFacts['variables']) => variables.map(({ name }) => name));

  constructor(private readonly store: Store) {}

  /** Called before each paint. */
  update({ analysis, facts, wheel }: Drawing, mayGlide: boolean): void {
    const { positions } = analysis.view;
    const names = this.namesOf(facts.variables);
    const saved = this.complete(names, positions);
    if (!saved) this.draftLayout(analysis, facts);
    this.keeping = wheel ? 'neighbourhood' : saved ? 'layout' : 'pins';
    const target =
      wheel ?? saved ?? this.completeDraft(names, this.pinnedDraft(this.draft?.positions ?? positions, positions));
    if (target !== this.target) this.retarget(target, mayGlide);
    if (!target) this.points = undefined;
    else if (this.glide) this.advance(target, this.glide);
    else this.points = this.held ? withPosition(target, this.held) : target;
  }

  rearrange(kind: ViewChoices['layout'], { names, communities }: NodeFacts, graphs: readonly WeightedPairs[]): void {
    const { status, view } = this.store.state;
    if (status.kind === 'running') {
      // The network is still growing, so its layout is left to the drafts and is made for good when the run ends.
      const pins = view.positions.filter(({ pinned }) => pinned);
      return this.store.changeView({ layout: kind, positions: pins }, 'Lay out the network');
    }
    const steps = freshLayout({ kind, names, graphs, communities }, view.positions);
    this.start(steps, undefined, true, (positions) =>
      this.store.changeView({ layout: kind, positions }, 'Lay out the network'),
    );
  }

  /** Shows a node at a place while it is dragged. */
  hold(name: string, { x, y }: Point): void {
    this.held = { name, x: rounded(x), y: rounded(y), pinned: true };
    this.store.refresh();
  }

  /** Leaves the held node where it is, pinned. */
  drop(): void {
    const { held } = this;
    this.held = undefined;
    if (held) this.store.slide({ view: this.saving(held) }, `Move ${held.name}`);
  }

  isPinned(name: string): boolean {
    return this.target?.some((position) => position.name === name && position.pinned) ?? false;
  }

  togglePin(name: string): void {
    const position = this.target?.find((one) => one.name === name);
    if (!position) return;
    this.store.changeView(
      this.saving({ ...position, pinned: !position.pinned }),
      `${position.pinned ? 'Unpin' : 'Pin'} ${name}`,
    );
  }

  reframe(): void {
    this.bounds = boundsOf(this.target ?? []);
  }

  private draftLayout(analysis: Analysis, facts: NodeFacts): void {
    const { view } = analysis;
    const { draft, job } = this;
    const { variables, names, networks: graphs } = facts;
    // Facts hold still during a drag, so those of an early point can outlast the run.
    const final = this.store.state.status.kind === 'done' && shownPoint(analysis)?.networks === graphs;
    if (job && (!job.variables || (job.variables === variables && job.final === final))) return;
    const drafted = draft?.facts.variables === variables && draft.final === final && draft.basis === view.positions;
    if (drafted && (draft.facts === facts || view.point !== null)) return;

    const steps = completedLayout({ kind: view.layout, names, graphs, communities: facts.communities }, view.positions);
    this.start(steps, variables, final, (positions) => {
      const worthKeeping = final && graphs.some(({ pairs }) => pairs.length);
      this.draft = { facts, final, basis: view.positions, positions };
      if (!worthKeeping || this.store.state.view.positions !== view.positions) return;
      this.draft = undefined;
      this.store.changeView({ positions: merged(positions, view.positions) });
    });
  }

  private start(
    steps: Steps<Position[]>,
    variables: unknown,
    final: boolean,
    done: (positions: Position[]) => void,
  ): void {
    this.job?.cancel();
    const finished = (positions: Position[]): void => {
      this.job = undefined;
      done(positions);
    };
    this.job = Object.assign(startJob(steps, this.store.refresh, finished), { variables, final });
  }

  private retarget(target: readonly Position[] | undefined, mayGlide: boolean): void {
    const [before, shown] = [this.target, this.points];
    this.target = target;
    if (!target) return;
    const moved = target.filter(({ x, y }, node) => x !== before?.[node]?.x || y !== before[node].y);
    if (moved.length <= 1 && target.length === before?.length) return;
    this.reframe();
    const names = target.map(({ name }) => name);
    const glides = shown && mayGlide && !wantsLessMotion();
    this.glide = glides ? { from: savedPositions(names, shown), start: performance.now() } : undefined;
  }

  private advance(target: readonly Position[], { from, start }: NonNullable<Placement['glide']>): void {
    const time = Math.min(1, (performance.now() - start) / GLIDE_MS);
    const left = 1 - easeCubicInOut(time);
    this.points = target.map((to, node) => {
      const { x, y } = from[node] ?? to;
      return { ...to, x: to.x + left * (x - to.x), y: to.y + left * (y - to.y) };
    });
    this.bounds = boundsOf(this.points);
    if (time === 1) this.glide = undefined;
    this.store.refresh();
  }

  /** A draft is never saved along with a move, or the finished network would keep the places of an early one. */
  private saving(changed: Position): Partial<ViewChoices> {
    const { positions, neighbourhood } = this.store.state.view;
    const pinning = (pins: readonly Position[]): Position[] => [
      ...pins.filter(({ name }) => name !== changed.name),
      ...(changed.pinned ? [changed] : []),
    ];
    if (this.keeping === 'neighbourhood' && neighbourhood) {
      return { neighbourhood: { ...neighbourhood, moved: pinning(neighbourhood.moved) } };
    }
    return { positions: this.keeping === 'pins' ? pinning(positions) : withPosition(positions, changed) };
  }
}

function wantsLessMotion(): boolean {
  return (
    matchMedia('(prefers-reduced-motion: reduce)').matches || document.body.classList.contains('vscode-reduce-motion')
  );
}

function allPositions(names: readonly string[], saved: readonly Position[]): Position[] | undefined {
  const found = savedPositions(names, saved).filter((position) => position !== undefined);
  return found.length === names.length ? found : undefined;
}

function withPosition(positions: readonly Position[], changed: Position): Position[] {
  return positions.map((position) => (position.name === changed.name ? changed : position));
}

/** A column that is left out keeps its place, in case it comes back. */
function merged(positions: readonly Position[], earlier: readonly Position[]): Position[] {
  const present = new Set(positions.map(({ name }) => name));
  return [...positions, ...earlier.filter(({ name }) => !present.has(name))];
}
