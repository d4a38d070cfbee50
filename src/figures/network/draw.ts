import { select } from 'd3';
import type { Palette } from '../palette';
import { append, type Parent, rounded, translate } from '../svg';
import { edgePath, type NodeLayer, type SceneEdge } from './scene';
import { nodeShapes, type Shape } from './shapes';

// These join data to elements, so the view can call them again on the same parent.

export interface Layers {
  readonly edges: Parent;
  readonly nodes: Parent;
  readonly halos: Parent;
  readonly labels: Parent;
}

export const HALO_WIDTH = 3;
export const HALO_OPACITY = 0.85;

export function appendLayers(parent: Parent): Layers {
  const text = { 'text-anchor': 'middle', 'pointer-events': 'none' };
  return {
    edges: append(parent, 'g', { class: 'edges', fill: 'none' }),
    nodes: append(parent, 'g', { class: 'nodes' }),
    // Halos are text of their own, since some drawing programs ignore paint-order.
    halos: append(parent, 'g', { ...text, fill: 'none', 'stroke-width': HALO_WIDTH, 'stroke-linejoin': 'round' }),
    labels: append(parent, 'g', { ...text, class: 'labels' }),
  };
}

export function drawEdges({ edges: layer }: Layers, edges: readonly SceneEdge[]): void {
  layer
    .selectAll('path')
    .data(edges)
    .join('path')
    .attr('d', edgePath)
    .attr('stroke', ({ stroke }) => stroke.colour)
    .attr('stroke-width', ({ stroke }) => stroke.width)
    .attr('stroke-dasharray', ({ stroke }) => stroke.dash.join(' ') || null)
    .attr('stroke-opacity', ({ opacity }) => rounded(opacity));
}

export function drawNodes(layers: Layers, { nodes, labels, metrics }: NodeLayer, palette: Palette): void {
  layers.nodes
    .selectAll<SVGGElement, unknown>('g')
    .data(nodes)
    .join('g')
    .attr('data-node', ({ name }) => name)
    .attr('transform', ({ x, y }) => translate(x, y))
    .each((node, at, groups) => drawShapes(select(groups[at]), nodeShapes(node, palette)));

  layers.halos.attr('stroke', palette.background).attr('stroke-opacity', HALO_OPACITY);
  layers.labels.attr('fill', palette.text);
  for (const layer of [layers.halos, layers.labels]) {
    layer
      .attr('font-size', rounded(metrics.fontSize))
      .selectAll('text')
      .data(layer === layers.halos ? labels.filter(({ inside }) => !inside) : labels)
      .join('text')
      .attr('transform', ({ x, y, angle }) => translate(x, y) + (angle ? `rotate(${rounded(angle)})` : ''))
      .attr('dy', '0.35em')
      .attr('font-weight', ({ node }) => (nodes[node].selected ? 'bold' : null))
      .attr('fill-opacity', ({ node }) => (nodes[node].opacity < 1 ? nodes[node].opacity : null))
      .text(({ text }) => text);
  }
}

export function drawShapes(parent: Parent, shapes: readonly Shape[]): void {
  parent
    .selectAll('path')
    .data(shapes)
    .join('path')
    .attr('d', ({ path }) => path)
    .attr('fill', ({ fill }) => fill ?? 'none')
    .attr('stroke', ({ stroke }) => stroke ?? null)
    .attr('stroke-width', ({ width }) => (width ? rounded(width) : null))
    .attr('stroke-dasharray', ({ dash }) => dash?.join(' ') ?? null)
    .attr('opacity', ({ opacity = 1 }) => (opacity < 1 ? rounded(opacity) : null));
}
