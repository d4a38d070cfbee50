import type { FigureContext } from '../../src/figures/svg';
import type { Content } from '../controls/content';
import type { Store } from '../state/store';

/** One tab beside the network. */
export interface Panel {
  readonly id: string;
  readonly title: string;
  /** Whether it has a tab now. */
  available(store: Store): boolean;
  /**
   * Called once. The function that it returns renders the panel on every repaint while it is open, so it should wrap
   * figures and other heavy work in `memo`. `context` is the same object until the theme or the width changes.
   * The panel is a scrolling flex column, in which a table takes the height that is left.
   */
  create(store: Store): (context: FigureContext) => Content;
}
