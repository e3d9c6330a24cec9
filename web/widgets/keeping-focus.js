/** @param {Element | null | undefined} node */
const isUsable = (node) => Boolean(node?.getClientRects().length) && !node?.matches(":disabled");

/**
 * Draws news that may remove, hide or disable the control in focus. The focus then goes to the first
 * of the heirs that is on show.
 * @param {() => unknown} draw @param {() => (HTMLElement | null | undefined)[]} heirs
 */
export function keepingFocus(draw, heirs) {
  const hasFocus = () =>
    document.activeElement !== document.body && isUsable(document.activeElement);
  const had = hasFocus();
  draw();
  if (had && !hasFocus()) heirs().find(isUsable)?.focus({ preventScroll: true });
}
