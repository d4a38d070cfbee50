/** Pointer handlers that report a horizontal position in an element, from a press until its release. */
export function scrub(onMove: (x: number) => void): (event: PointerEvent) => void {
  return (event) => {
    const element = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown' && event.button === 0) element.setPointerCapture(event.pointerId);
    if (element.hasPointerCapture(event.pointerId)) onMove(event.clientX - element.getBoundingClientRect().left);
  };
}
