import { DOMParser } from './dom';
import type { Analysis } from '../core/analysis';
import { figuresOf } from '../figures';
import type { Zoom } from '../figures/network/camera';
import { shownFigure } from '../figures/network/figure';
import { factsOf } from '../figures/node-facts';
import type { Figure } from '../figures/svg';
import { Markup } from './markup';
import { printable } from './text';

export interface DrawnFigure {
  readonly name: string;
  readonly title: string;
  readonly svg: Markup;
}

export function drawFigures(analysis: Analysis): DrawnFigure[] {
  return figuresOf(analysis, xmlDocument()).map(serialized);
}

/** The network on show; none while no fit has converged. */
export function drawShown(analysis: Analysis, zoom?: Zoom): DrawnFigure[] {
  const facts = factsOf(analysis);
  return facts ? [serialized(shownFigure(analysis, facts, xmlDocument(), zoom))] : [];
}

/** An HTML document would leave & and < in attributes unescaped, which XML forbids. */
function xmlDocument(): Document {
  return new DOMParser().parseFromString('<svg/>', 'image/svg+xml') as unknown as Document;
}

function serialized({ name, title, svg }: Figure): DrawnFigure {
  return { name, title, svg: new Markup(svg.outerHTML.split('\n').map(printable).join('\n')) };
}
