import type { EdgeWeight } from '../../../src/core/settings';
import { pairName } from '../../../src/figures/trust/readings';
import { type Content, help, section } from '../../controls/content';
import { segmented } from '../../controls/fields';
import type { Store } from '../../state/store';

type Pair = readonly [string, string];

/** No weight is the same as a weight of 1. */
const PRIORS = [
  {
    weight: 1,
    label: 'Let the data decide',
    step: 'Let the data decide on',
    text: 'Overrule the data only with outside knowledge, and report that you did.',
  },
  {
    weight: 0,
    label: 'Always keep',
    step: 'Always keep',
    text: 'This edge has no penalty, so it is in every network, however weak.',
  },
  {
    weight: 'forbid',
    label: 'Forbid',
    step: 'Forbid',
    text: 'This edge is held at zero, and the others make up for it.',
  },
] as const;

function joins({ source, target }: EdgeWeight, pair: Pair): boolean {
  return pair.includes(source) && pair.includes(target);
}

export function priorOf(weights: readonly EdgeWeight[], pair: Pair): EdgeWeight['weight'] {
  return weights.findLast((one) => joins(one, pair))?.weight ?? 1;
}

export function withPrior(weights: readonly EdgeWeight[], pair: Pair, weight: EdgeWeight['weight']): EdgeWeight[] {
  const others = weights.filter((one) => !joins(one, pair));
  return weight === 1 ? others : [...others, { source: pair[0], target: pair[1], weight }];
}

export function priorControl(store: Store, pair: Pair): Content {
  const { edgeWeights } = store.state.settings;
  const weight = priorOf(edgeWeights, pair);
  const choices = PRIORS.map(({ label }, at) => ({ value: String(at), label }));
  const choose = (at: string): void => {
    const prior = PRIORS[Number(at)];
    // A pair that is only the panel's suggestion would give way to another once it is forbidden.
    store.setFocus({ pair, node: null });
    store.changeSettings(
      { edgeWeights: withPrior(edgeWeights, pair, prior.weight) },
      `${prior.step} ${pairName(pair)}`,
    );
  };
  const chosen = PRIORS.findIndex((prior) => prior.weight === weight);
  return section(
    'This edge',
    help(PRIORS[chosen]?.text ?? `Your edge weights multiply its penalty by ${weight}.`),
    segmented('This edge', choices, String(chosen), choose),
  );
}
