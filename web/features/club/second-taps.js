/** In milliseconds, and in pixels. */
const [DOUBLE_TAP, SAME_SPOT] = [400, 24];

/**
 * Some buttons move on to the next player, or make way for others. So the second half of a
 * double tap is dropped, whatever has come to lie under it. A form is emptied, and needs no guard.
 * @param {HTMLElement} node
 */
export function ignoreSecondTaps(node) {
  /** @type {{event: MouseEvent, target: Element} | undefined} */
  let first;
  /** @param {MouseEvent} event */
  function repeats({ timeStamp, target, detail, x, y }) {
    if (!first || timeStamp - first.event.timeStamp > DOUBLE_TAP) return false;
    const near = Math.hypot(x - first.event.x, y - first.event.y) < SAME_SPOT;
    // A click made with a key has no position, so it repeats only on the same button.
    return detail ? near : target === first.target;
  }
  /** @param {MouseEvent} event */
  function guard(event) {
    const target = /** @type {Element} */ (event.target);
    if (repeats(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target.matches("button:not(form *)")) first = { event, target };
  }
  node.addEventListener("click", guard, { capture: true });
}
