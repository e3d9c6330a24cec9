/** Every screen has its own address, and its module is loaded when that is asked for. */

import { boot } from "./dom.js";
import { load } from "./loading.js";
import { Refusal } from "./requests.js";
import { showFailure } from "./sheet.js";

/** The ways of showing a screen, by the names in screens.json. @type {Record<string, Stage>} */
export const stages = {};

/** Ends when the screen is left, so that a slow one never lands on top of a later one. */
let visit = new AbortController();

/** @param {string} path @param {boolean} [instead] Leaves no step for Back. @returns {Promise<void>} */
export function go(path, instead) {
  history.replaceState({ scrollY }, "");
  history[instead ? "replaceState" : "pushState"](null, "", path);
  return arrive();
}

/** @param {MouseEvent} event */
export function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const ours = link?.origin === location.origin && !link.hash && !link.hasAttribute("download");
  if (!ours || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.pathname + link.search);
}

export async function arrive() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  try {
    const { stage, name, parts } = route(location.pathname);
    const ready = stage.wait(signal);
    const screen = await load(name)
      .then((module) => module.default(...parts))
      .finally(ready);
    if (signal.aborted) return;
    // A screen may answer with a better address.
    await (typeof screen === "string" ? go(screen, true) : stage.show(screen, signal));
  } catch (error) {
    if (!signal.aborted) showFailure(error, signal);
  }
}

/** @param {string} path */
function route(path) {
  for (const [shape, [stage, name]] of Object.entries(boot.screens)) {
    const found = new RegExp(`^${shape}$`).exec(path);
    if (found) return { stage: stages[stage], name, parts: found.slice(1) };
  }
  throw new Refusal(404, { code: "no-such-route", detail: "" });
}
