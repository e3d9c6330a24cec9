/** Puts a node on the page until the signal. @param {Element} parent @param {Element} node @param {AbortSignal} signal */
export function lend(parent, node, signal) {
  parent.append(node);
  signal.addEventListener("abort", () => node.remove());
}
