import { range } from 'd3';
import type { Analysis, HeldResamplings } from '../core/analysis';
import { designCaption } from './caption';
import { centralityFigures } from './centrality';
import { heatMapFigures } from './heat-map';
import { networkFigures } from './network/figure';
import { namingOf } from './network/naming';
import { factsOf, type NodeFacts } from './node-facts';
import { pageContext, standalone } from './page';
import { pathFigures } from './path';
import { type Figure, type FigureContext, FONT_SIZE } from './svg';
import { widestText } from './text';
import { trustFigures } from './trust/figures';

/** Of a figure's width, what a list of variables may take without being cut. */
const LIST_SHARE = 0.24;

/** Each gives the figures of its kind that apply to an analysis, which may be none. */
const OTHERS: readonly ((analysis: Analysis, context: FigureContext, facts: NodeFacts) => Figure[])[] = [
  pathFigures,
  heatMapFigures,
  centralityFigures,
  trustFigures,
];

/** Every figure that applies, standalone and in print colours. The first is the network. */
export function figuresOf(analysis: Analysis, document: Document): Figure[] {
  const facts = factsOf(analysis);
  if (!facts) return [];
  const { figureWidth } = analysis.view;
  const context = pageContext(document, figureWidth);
  const caption = designCaption(analysis);
  const named = namedAsInNetwork(analysis, facts, context.width);
  const others = OTHERS.flatMap((draw) => draw(named.analysis, context, named.facts));
  return [
    ...networkFigures(analysis, facts, document),
    ...others.map((figure) => standalone(figure, caption, context, figureWidth)),
  ];
}

/** A paper's figures must name a variable alike. Those that list variables say what each code stands for, if all fit. */
function namedAsInNetwork(
  analysis: Analysis,
  facts: NodeFacts,
  width: number,
): { analysis: Analysis; facts: NodeFacts } {
  const { view, resampling } = analysis;
  const { texts, entries } = namingOf(facts.variables, range(facts.names.length), view.nodeText, view.labels);
  if (texts.every((text, node) => text === facts.names[node])) return { analysis, facts };

  const meanings = new Map(entries.map(({ node, meaning }) => [node, meaning]));
  const explained = texts.map((text, node) => (meanings.has(node) ? `${text}: ${meanings.get(node)}` : text));
  const byName = new Map(facts.names.map((name, node) => [name, texts[node]]));
  return {
    analysis: { ...analysis, resampling: renamed(resampling, (name) => byName.get(name) ?? name) },
    facts: facts.renamed(widestText(explained, FONT_SIZE) <= LIST_SHARE * width ? explained : texts),
  };
}

/** Changes every name that the figures of a resampling read. */
function renamed(resampling: HeldResamplings, textOf: (name: string) => string): HeldResamplings {
  const { bootstrap, comparison } = resampling;
  return {
    ...resampling,
    bootstrap: bootstrap && {
      ...bootstrap,
      names: bootstrap.names.map(textOf),
      nominal: bootstrap.nominal?.map(textOf),
    },
    comparison: comparison && {
      ...comparison,
      edges: comparison.edges.map((edge) => ({ ...edge, source: textOf(edge.source), target: textOf(edge.target) })),
    },
  };
}
