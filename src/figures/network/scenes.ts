import type { Box, Point } from '../layout/geometry';
import { memo, steady } from '../memo';
import type { Palette } from '../palette';
import { type Camera, fitCamera, letteringOf, type Zoom, zoomed } from './camera';
import { createRouter } from './curves';
import type { Drawing } from './drawing';
import { type NodeLook, nodeMarks } from './node-marks';
import type { Pane } from './panes';
import { edgeLayers, type Framing, highlightOf, labelGuide, type NodeLayer, nodeLayer, type SceneEdge } from './scene';

export interface Scene {
  readonly pane: Pane;
  readonly camera: Camera;
  readonly nodes: NodeLayer;
  readonly edges: readonly SceneEdge[];
}

export interface Viewport {
  /** One a member of the drawing. */
  readonly points: readonly Point[];
  readonly bounds: Box;
  readonly zoom: Zoom;
  /** Of one pane. */
  readonly width: number;
  readonly height: number;
}

/**
 * The one way from a drawing to pixels, for the view and the exports alike. Each stage is remembered, so that a change
 * redoes only the stages after it. `selected` names a node, or the two ends of a pair.
 */
export function createScenes(): (
  drawing: Drawing,
  viewport: Viewport,
  palette: Palette,
  selected?: readonly string[],
) => readonly Scene[] {
  const letteringFor = memo(letteringOf);
  const guideFor = memo(labelGuide);
  const fitted = memo(fitCamera);
  const zoomedTo = memo(zoomed);
  const framingOf = steady<Framing>();
  const routerOn = createRouter();
  const lookOf = steady<NodeLook>();
  const marksFor = memo(
    (panes: Drawing['panes'], facts: Drawing['facts'], members: readonly number[], look: NodeLook, palette: Palette) =>
      panes.map(({ group }) => {
        const marks = nodeMarks(facts, group, look, palette);
        return members.map((node) => marks[node]);
      }),
  );
  const scenesFor = memo(
    (
      panes: Drawing['panes'],
      marks: ReturnType<typeof marksFor>,
      edges: Drawing['edges'],
      framing: Framing,
      palette: Palette,
      ...selected: string[]
    ) => {
      const chosen = selected.map((name) => marks[0].findIndex((mark) => mark.name === name));
      const highlights = edges.panes.map((own) => (chosen.includes(-1) ? undefined : highlightOf(chosen, own)));
      const nodes = marks.map((own, at) => nodeLayer(own, framing, palette, highlights[at]));
      const lines = edgeLayers(edges, nodes, framing, palette, highlights, routerOn);
      return panes.map((pane, at) => ({ pane, camera: framing.camera, nodes: nodes[at], edges: lines[at] }));
    },
  );

  return (drawing, { points, bounds, zoom, width, height }, palette, selected = []) => {
    const { analysis, facts, panes, members, edges, naming, wheel } = drawing;
    const { sizeBy, colourBy, rings, nodeSize, labelSize } = analysis.view;
    const lettering = letteringFor(naming.texts, nodeSize, labelSize, rings);
    const round = isRound(drawing);
    const camera = zoomedTo(fitted(bounds, width, height, lettering, round), zoom);
    const guide = guideFor(facts, members);
    const framing = framingOf({ points, camera, lettering, round, guide, centre: wheel && 0 });
    const marks = marksFor(panes, facts, members, lookOf({ sizeBy, colourBy, rings }), palette);
    return scenesFor(panes, marks, edges, framing, palette, ...selected);
  };
}

export function isRound({ analysis, wheel }: Drawing): boolean {
  return wheel !== undefined || analysis.view.layout === 'circle';
}
