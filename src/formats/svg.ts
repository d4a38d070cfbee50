import { DOMParser } from 'linkedom';
import type { Analysis } from '../core/analysis';
import { figuresOf } from '../figures';
import { Markup } from './markup';
import { printable } from './text';

export interface DrawnFigure {
  readonly name: string;
  readonly title: string;
  readonly svg: Markup;
}

export function drawFigures(analysis: Analysis): DrawnFigure[] {
  // An HTML document would leave & and < in attributes unescaped, which XML forbids.
  const document = new DOMParser().parseFromString('<svg/>', 'image/svg+xml') as unknown as Document;
  return figuresOf(analysis, document).map(({ name, title, svg }) => ({
    name,
    title,
    svg: new Markup(svg.outerHTML.split('\n').map(printable).join('\n')),
  }));
}
