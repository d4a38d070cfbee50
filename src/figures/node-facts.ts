import { type Analysis, shownPoint } from '../core/analysis';
import { expectedInfluence, strength } from '../core/network/centrality';
import { bridges, communitiesOf } from '../core/network/communities';
import { type RouteMeasures, searchRoutes } from '../core/network/shortest-paths';
import { finish, type Steps } from '../core/steps';
import type { Network } from '../core/types';
import type { Measure, ViewChoices } from '../core/view-choices';
import type { Variable } from '../table/types';

/** What one path point says about its nodes. Each part is worked out when it is first asked for. */
export class NodeFacts {
  readonly names: readonly string[];
  private detected?: readonly string[];
  private readonly routes: RouteMeasures[] = [];

  constructor(
    readonly variables: readonly Variable[],
    readonly networks: readonly Network[],
    private readonly assigned: ViewChoices['communities'],
  ) {
    this.names = variables.map(({ name }) => name);
  }

  get communities(): readonly string[] {
    return (this.detected ??= communitiesOf(this.networks, this.names, this.assigned));
  }

  /** The same facts under other names, which need not be distinct. */
  renamed(names: readonly string[]): NodeFacts {
    const variables = this.variables.map((variable, node) => ({ ...variable, name: names[node] }));
    const facts = new NodeFacts(variables, this.networks, []);
    facts.detected = this.communities;
    return facts;
  }

  /** Works out closeness and betweenness ahead of `measure`, which would otherwise do it in one go. */
  *findRoutes(): Steps<void> {
    for (const [group, network] of this.networks.entries())
      this.routes[group] ??= yield* searchRoutes(network, this.names.length);
  }

  measure(measure: Measure, group: number): Float64Array {
    const network = this.networks[group];
    const size = this.names.length;
    switch (measure) {
      case 'strength':
        return strength(network, size);
      case 'expectedInfluence':
        return expectedInfluence(network, this.variables);
      case 'bridgeStrength':
      case 'bridgeExpectedInfluence':
        return bridges(network, this.variables, this.communities)[measure];
      case 'predictability':
        return network.predictability;
      default:
        return (this.routes[group] ??= finish(searchRoutes(network, size)))[measure];
    }
  }
}

/** Undefined while no point has converged. */
export function factsOf(analysis: Analysis): NodeFacts | undefined {
  const point = shownPoint(analysis);
  return point && new NodeFacts(analysis.estimate.variables, point.networks, analysis.view.communities);
}
