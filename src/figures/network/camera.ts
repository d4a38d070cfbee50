import { max, quantile } from 'd3';
import { type Box, clamp, type Point } from '../layout/geometry';
import { textWidth } from '../text';

/** Takes a layout's units to a pane's pixels. */
export interface Camera {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How large things are drawn. Zooming in spreads the nodes more than it enlarges them, which makes room for labels. */
export interface Metrics {
  /** The least distance between two nodes, in pixels. */
  readonly spacing: number;
  readonly radius: number;
  readonly fontSize: number;
  /** Most names are short enough to sit in their nodes. */
  readonly inside: boolean;
  readonly labelWidth: number;
}

export interface Zoom extends Point {
  readonly k: number;
}

/** What is written at the nodes, its widths in ems, and the user's multiples of the usual sizes. */
export interface Lettering {
  readonly texts: readonly string[];
  readonly nodeSize: number;
  readonly labelSize: number;
  /** Rings take their room from the nodes, and not from the edges between them. */
  readonly rings: boolean;
  readonly widest: number;
  readonly typical: number;
  /** The widest but for a few far longer ones, which may be left outside their nodes. */
  readonly fitted: number;
}

export const NO_ZOOM: Zoom = { k: 1, x: 0, y: 0 };
/** Of a pane's title in the view. */
export const TITLE_HEIGHT = 24;

const MAX_STRETCH = 1.75;
const MAX_SPACING = 130;
const SMALLEST_FONT = 9;
const RING_ROOM = 2.5;
const CODE_WIDTH = 2.4;

export function letteringOf(texts: readonly string[], nodeSize: number, labelSize: number, rings: boolean): Lettering {
  const widths = texts.map((text) => textWidth(text, 1));
  const typical = quantile(widths, 0.8) ?? 0;
  // A code of three or four letters must fit even among single digits.
  const fitted = max(widths.filter((width) => width <= Math.max(1.7 * typical, CODE_WIDTH))) ?? 0;
  return { texts, nodeSize, labelSize, rings, widest: max(widths) ?? 0, typical, fitted };
}

/** The width of text that a node has room for. */
export function roomInside(radius: number): number {
  return 1.84 * radius - 4;
}

/** `sameSize` is false where the nodes' areas show a measure; their names then stay outside them. */
export function metricsOf(camera: Pick<Camera, 'scaleX' | 'scaleY'>, names: Lettering, sameSize: boolean): Metrics {
  const spacing = Math.min(camera.scaleX, camera.scaleY);
  const roomy = Math.min(
    0.35 * spacing - (names.rings ? RING_ROOM : 0),
    clamp(6.5 * names.fitted + 4, 17, clamp(0.3 * spacing, 22, 28)),
  );
  const fitting = Math.min(13, 0.85 * roomy, roomInside(roomy) / names.fitted);
  const labelWidth = clamp(2.6 * spacing, 64, 220);
  const fontSize = clamp(6.5 + spacing / 10, SMALLEST_FONT, 12.5);
  const fits = sameSize && fitting >= Math.max(SMALLEST_FONT, fontSize - 1.5);
  const lettered = names.labelSize * (fits ? fitting : fontSize);
  // A node that holds its name grows with it, until it would touch the next.
  const holding = Math.max(roomy, Math.min(0.45 * spacing, (lettered * names.fitted + 4) / 1.84));
  const radius = names.nodeSize * (fits ? holding : clamp(0.21 * spacing, 2, 13));
  const inside = (fits || (sameSize && names.nodeSize > 1)) && lettered * names.fitted <= roomInside(radius) + 1;
  return { spacing, radius, fontSize: lettered, inside, labelWidth: names.labelSize * labelWidth };
}

/** Fills the pane, less room for the outer nodes' labels. All but a round layout may be stretched a little. */
export function fitCamera(bounds: Box, width: number, height: number, names: Lettering, round: boolean): Camera {
  const within = (marginX: number, marginY: number): Camera => {
    const across = Math.min(MAX_SPACING, Math.max(width - 2 * marginX, width / 3) / (bounds.right - bounds.left));
    const down = Math.min(MAX_SPACING, Math.max(height - 2 * marginY, height / 3) / (bounds.bottom - bounds.top));
    const most = Math.min(across, down) * (round ? 1 : MAX_STRETCH);
    const [scaleX, scaleY] = [Math.min(across, most), Math.min(down, most)];
    const x = (width - scaleX * (bounds.left + bounds.right)) / 2;
    return { scaleX, scaleY, x, y: (height - scaleY * (bounds.top + bounds.bottom)) / 2, width, height };
  };
  const { radius, fontSize, inside, labelWidth } = metricsOf(within(30, 30), names, true);
  if (inside) return within(radius + 20, radius + fontSize + 8);
  const label = Math.min(labelWidth, fontSize * (round ? names.widest : names.typical));
  if (round) return within(radius + label + 10, radius + label + 10);
  return within(Math.max(radius, label / 2) + 16, 1.6 * radius + fontSize + 12);
}

export function zoomed(camera: Camera, { k, x, y }: Zoom): Camera {
  return { ...camera, scaleX: k * camera.scaleX, scaleY: k * camera.scaleY, x: k * camera.x + x, y: k * camera.y + y };
}

export function toPixels(camera: Camera, { x, y }: Point): Point {
  return { x: camera.x + x * camera.scaleX, y: camera.y + y * camera.scaleY };
}

export function toLayout(camera: Camera, { x, y }: Point): Point {
  return { x: (x - camera.x) / camera.scaleX, y: (y - camera.y) / camera.scaleY };
}

/** Shares out the view's room so that the panes are the largest. The width and height are of one, under its title. */
export function paneGrid(
  panes: readonly { readonly title: string }[],
  room: Pick<Camera, 'width' | 'height'>,
): { columns: number; width: number; height: number } {
  const rows = (columns: number): number => Math.ceil(panes.length / columns);
  const side = (columns: number): number => Math.min(room.width / columns, (1.15 * room.height) / rows(columns));
  let columns = 1;
  for (let more = 2; more <= panes.length; more++) if (side(more) > side(columns)) columns = more;
  const height = Math.floor(room.height / rows(columns)) - (panes[0].title ? TITLE_HEIGHT : 0);
  return { columns, width: Math.floor(room.width / columns), height };
}
