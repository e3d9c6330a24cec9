/** Speaks to a screen reader. Each sentence is a new node, so that even a repeat is read out. */

import { byId, el } from "./dom.js";

/** Enough that a skipped round of twelve seats is not removed before it has been read out. */
const KEPT = 30;

/** @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}
