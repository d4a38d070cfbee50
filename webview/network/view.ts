import { zoomIdentity, type ZoomTransform } from 'd3';
import { html, type TemplateResult } from 'lit-html';
import { paneColumns } from '../../src/figures/network/camera';
import type { Palette } from '../../src/figures/palette';
import { sizeWatcher } from '../controls/size';
import type { Store } from '../state/store';
import { attachKeys } from './keys';
import { Placement } from './placement';
import { attachPointer, ZOOM_RANGE } from './pointer';
import { createScenes, type Drawing, type Scene } from './scenes';
import { MAX_SVG_EDGES, MAX_SVG_NODES, Surface } from './surface';

const TITLE_HEIGHT = 24;
/** A heavy picture is moved as a whole during a pan or zoom, and painted afresh after this pause. */
const REST_MS = 150;

/** The panes of the network, on one layout and one zoom. */
export class NetworkView {
  readonly placement: Placement;
  drawing?: Drawing;
  scenes: readonly Scene[] = [];
  zoom: ZoomTransform = zoomIdentity;
  private paintedZoom: ZoomTransform = zoomIdentity;
  private restTimer?: ReturnType<typeof setTimeout>;
  private readonly surfaces: Surface[] = [];
  private readonly scenesOf = createScenes();
  private readonly size;

  constructor(readonly store: Store) {
    this.placement = new Placement(store);
    this.size = sizeWatcher(store.refresh);
  }

  /** Too much to repaint on every frame of a gesture. */
  get heavy(): boolean {
    const { drawing } = this;
    if (!drawing) return false;
    const edges = drawing.edges.panes.reduce((sum, { length }) => sum + length, 0);
    return edges > MAX_SVG_EDGES || drawing.panes.length * drawing.facts.names.length > MAX_SVG_NODES / 2;
  }

  /** Whether the scenes are where they seem to be, so that the pointer can be tested against them. */
  get atRest(): boolean {
    return this.zoom === this.paintedZoom;
  }

  setZoom(zoom: ZoomTransform, gesture: boolean = false): void {
    this.zoom = zoom;
    clearTimeout(this.restTimer);
    const repaint = (): void => {
      this.paintedZoom = zoom;
      this.store.refresh();
    };
    if (gesture && this.heavy) this.restTimer = setTimeout(repaint, REST_MS);
    else repaint();
    // d3 keeps each element's zoom in this property, and starts the next gesture from it.
    for (const surface of this.surfaces) {
      surface.element.property('__zoom', zoom);
      if (!this.atRest) surface.shift(this.paintedZoom, zoom);
    }
  }

  zoomBy(factor: number): void {
    const { k, x, y } = this.zoom;
    if (!this.scenes.length || k * factor < ZOOM_RANGE[0] || k * factor > ZOOM_RANGE[1]) return;
    const [centreX, centreY] = [this.scenes[0].camera.width / 2, this.scenes[0].camera.height / 2];
    this.setZoom(
      zoomIdentity.translate(centreX + factor * (x - centreX), centreY + factor * (y - centreY)).scale(k * factor),
    );
  }

  fit(): void {
    this.placement.reframe();
    this.setZoom(zoomIdentity);
  }

  /** Selects a node, and brings it into sight if it is out of it. */
  reveal(name: string): void {
    this.store.selectNode(name);
    const node = this.scenes[0]?.nodes.nodes.find((one) => one.name === name);
    if (!node) return;
    const { width, height } = this.scenes[0].camera;
    if (node.x > 0 && node.x < width && node.y > 0 && node.y < height) return;
    const { k } = this.paintedZoom;
    this.setZoom(this.paintedZoom.translate((width / 2 - node.x) / k, (height / 2 - node.y) / k));
  }

  render(drawing: Drawing, palette: Palette): TemplateResult {
    const { placement, size } = this;
    const { analysis, facts, panes } = (this.drawing = drawing);
    placement.update(analysis, facts, !this.heavy);
    const { points, bounds } = placement;
    const columns = paneColumns(panes.length, size.width, size.height);
    const width = Math.floor(size.width / columns);
    const height = Math.floor(size.height / Math.ceil(panes.length / columns)) - (panes[0].title ? TITLE_HEIGHT : 0);
    const viewport = points && width > 0 && height > 0 && { points, bounds, width, height, zoom: this.paintedZoom };
    this.scenes = viewport ? this.scenesOf(drawing, viewport, this.store.focus, palette) : [];
    const pinned = points?.flatMap(({ pinned }, node) => (pinned ? node : [])) ?? [];

    return html`<div
      class="panes"
      .style=${`--width: ${width}px; --height: ${height}px; --title: ${TITLE_HEIGHT}px`}
      ${size.watch}
    >
      ${this.scenes.map((scene, at) => {
        const surface = (this.surfaces[at] ??= this.createSurface());
        surface.paint(scene, pinned, palette);
        surface.shift(this.paintedZoom, this.zoom);
        const { title } = scene.pane;
        return html`<div class="pane">
          ${title && html`<h2 class="clipped">${title}</h2>`}${surface.element.node()}
        </div>`;
      })}
    </div>`;
  }

  private createSurface(): Surface {
    const surface = new Surface();
    surface.element.property('__zoom', this.zoom);
    attachPointer(surface, this);
    attachKeys(surface, this);
    return surface;
  }
}
