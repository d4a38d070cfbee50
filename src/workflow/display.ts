import * as v from 'valibot';
import type { Analysis } from '../core/analysis';
import { FIGURE_CHOICES, type ViewChoices, viewChoicesSchema, withLabels } from '../core/view-choices';
import { InputError } from '../table/input-error';
import { defined } from './choices';

/** The view choices that a caller gives under their own names. */
const PLAIN_CHOICES = [...FIGURE_CHOICES, 'groupView', 'labels'] as const;

/** How figures are drawn. What is absent stays as it was; `labels` add to the earlier ones. */
export interface Display extends Partial<Pick<ViewChoices, (typeof PLAIN_CHOICES)[number]>> {
  /** The variable whose neighbourhood is drawn; null for none. */
  readonly neighbourhood?: string | null;
  /** The groups of the difference: first minus second. */
  readonly subtract?: readonly [string, string];
}

export const displaySchema = v.partial(
  v.strictObject({
    ...v.entriesFromObjects([v.required(v.pick(viewChoicesSchema, PLAIN_CHOICES))]),
    neighbourhood: v.nullable(v.string()),
    subtract: v.strictTuple([v.string(), v.string()]),
  }),
);

export function withDisplay(analysis: Analysis, display: Display): Analysis {
  const { neighbourhood, subtract, labels = [] } = display;
  const { estimate, table } = analysis;
  const indexIn = (items: readonly { readonly name: string }[], name: string, noun: string): number => {
    const index = items.findIndex((item) => item.name === name);
    if (index < 0) throw new InputError(`There is no ${noun} called "${name}".`);
    return index;
  };
  for (const { name } of labels) indexIn([...estimate.variables, ...table.columns], name, 'column');
  if (typeof neighbourhood === 'string') indexIn(estimate.variables, neighbourhood, 'variable');
  if (estimate.groups.length < 2 && (subtract || display.groupView === 'difference')) {
    throw new InputError('A difference needs groups.');
  }
  if (subtract && subtract[0] === subtract[1]) throw new InputError('A difference needs two different groups.');

  const before = analysis.view;
  const plain = Object.fromEntries(PLAIN_CHOICES.map((name) => [name, display[name]]));
  const view = { ...before, ...defined(plain), labels: withLabels(before.labels, labels) };
  if (subtract)
    view.compared = [indexIn(estimate.groups, subtract[0], 'group'), indexIn(estimate.groups, subtract[1], 'group')];
  // Other places were never in the view's frame.
  if (view.layout !== before.layout) Object.assign(view, { positions: [], frame: null });
  if (neighbourhood !== undefined && neighbourhood !== (before.neighbourhood?.name ?? null)) {
    Object.assign(view, {
      neighbourhood: neighbourhood === null ? null : { name: neighbourhood, moved: [] },
      frame: null,
    });
  }
  return { ...analysis, view };
}
