// Reads and works the network in a view.
import { until } from './until.mjs';

const IDLE = 'main[aria-busy=false]:has(.surface):not(:has(.busy))';

/** Waits until the run has ended and the nodes have their places. */
export async function settled(view) {
  await until(async () => {
    await view.locator(IDLE).waitFor();
    return view.evaluate(isStill, IDLE);
  }, 'the network to settle');
}

/**
 * Runs in the view. A change is painted in the next frame, and a new size, as after a change of tab, in the one after.
 * Every paint sets the surface's attributes, so a glide shows too.
 */
async function isStill(idle) {
  let painted = false;
  const observer = new MutationObserver(() => (painted = true));
  observer.observe(document.querySelector('.stage'), { subtree: true, attributes: true, childList: true });
  for (let frame = 0; frame < 2; frame++) await new Promise((resolve) => requestAnimationFrame(resolve));
  observer.disconnect();
  return !painted && document.querySelector(idle) !== null;
}

/** Each node's place in the first pane, by name. */
export function places(view) {
  return view
    .locator('.surface')
    .first()
    .evaluate((surface) =>
      Object.fromEntries(
        [...surface.querySelectorAll('[data-node]')].map((node) => [node.dataset.node, node.getAttribute('transform')]),
      ),
    );
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function choose(view, label, option) {
  const dropdown = view.getByRole('combobox', { name: label, exact: true });
  await dropdown.click();
  await dropdown.getByRole('option', { name: option }).click();
}

export function openTab(view, name) {
  return view.getByRole('tab', { name, exact: true }).click();
}
