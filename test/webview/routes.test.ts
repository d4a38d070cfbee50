import { expect, test, vi } from 'vitest';
import { factsOf } from '../../src/figures/node-facts';
import { createHasRoutes } from '../../webview/state/routes';
import { planted } from '../figures/planted';

test('routes of a small network are there at once, and those of a large one come later, the same', async () => {
  const large = planted({ size: 400, edges: 1200, blocks: 4 });
  const facts = factsOf(large)!;
  const refresh = vi.fn();
  const hasRoutes = createHasRoutes(refresh);
  expect([hasRoutes(factsOf(planted({ size: 25, edges: 60, blocks: 3 }))!), hasRoutes(facts)]).toEqual([true, false]);
  await vi.waitFor(() => expect(refresh).toHaveBeenCalled(), { timeout: 60_000 });
  expect(hasRoutes(facts)).toBe(true);
  expect(facts.measure('betweenness', 0)).toEqual(factsOf(large)!.measure('betweenness', 0));
});
