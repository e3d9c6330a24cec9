/** Speaks to a screen reader. Each sentence is a new node, so that even a repeat is read out. */

import { byId, el } from "./dom.js";

const KEPT = 5;

/** @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}
