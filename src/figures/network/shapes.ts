import type { Palette } from '../palette';
import { rounded } from '../svg';
import { nodeOutline } from './node-marks';
import type { SceneNode } from './scene';

/** One outline of a node, centred on it. */
export interface Shape {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly number[];
  readonly opacity?: number;
}

export type Shaped = Pick<SceneNode, 'kind' | 'radius' | 'fill' | 'outline'> & Partial<SceneNode>;

/** From the bottom up: the selection, the ring and the body. */
export function nodeShapes(node: Shaped, palette: Palette): Shape[] {
  const { kind, radius, fill, outline, ring = null, ringWidth = 0, reach = radius, opacity = 1 } = node;
  const body = nodeOutline(kind, radius).path;
  const shapes: Shape[] = [];
  if (node.selected) {
    shapes.push({
      path: nodeOutline(kind, reach + 3).path,
      fill: palette.background,
      stroke: palette.accent,
      width: 2.5,
    });
  }
  if (ring !== null) {
    const { path, length } = nodeOutline(kind, radius + 0.7 * ringWidth + 0.5);
    const dash = [rounded(ring * length), rounded(length)];
    shapes.push({ path, fill: palette.background, stroke: palette.faint, width: ringWidth, opacity });
    shapes.push({ path, stroke: palette.text, width: ringWidth, dash, opacity: 0.75 * opacity });
  }
  return [...shapes, { path: body, fill, stroke: outline, width: radius > 6 ? 1.2 : 0.8, opacity }];
}
