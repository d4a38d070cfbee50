import type { DirectiveResult } from 'lit-html/directive.js';
import { ref } from 'lit-html/directives/ref.js';

export interface SizeWatcher {
  /** Put this in an element's tag. */
  readonly watch: DirectiveResult;
  /** Of the element's content box; 0 until it is laid out. */
  width: number;
  height: number;
}

export function sizeWatcher(onChange: () => void): SizeWatcher {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    size.width = Math.floor(contentRect.width);
    size.height = Math.floor(contentRect.height);
    onChange();
  });
  const watch = ref((element) => (element ? observer.observe(element) : observer.disconnect()));
  const size: SizeWatcher = { watch, width: 0, height: 0 };
  return size;
}
