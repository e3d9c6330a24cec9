/** Every screen has its own address, and its module is loaded when that is asked for. */

import { home, note, readdress, setHome } from "./address.js";
import { boot } from "./dom.js";
import { showFailure } from "./failure.js";
import { load } from "./loading.js";
import { dropReads, Refusal } from "./requests.js";

/** How long a wait can go unremarked, in milliseconds. */
const SLOW = 300;

/** The ways of showing a screen, by the names in screens.json. @type {Record<string, Stage>} */
export const stages = {};

/** Ends when the screen is left, so that a slow one never lands on top of a later one. */
let visit = new AbortController();

/** @param {string} path @param {boolean} [instead] Leaves no step for Back. @returns {Promise<void>} */
export function go(path, instead) {
  note({ scrollY });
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

/** Shows the screen that the address names. */
export async function arrive() {
  const signal = leave();
  try {
    const { stage, name, parts } = route();
    const screen = await fetchScreen(stage, name, parts, signal);
    if (signal.aborted) return;
    await (typeof screen === "string" ? redirect(screen) : stage.show(screen, signal));
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

/** A screen may answer with a better address. Its own is then no way back. @param {string} address */
function redirect(address) {
  if (home.address === location.pathname + location.search) setHome("/");
  return go(address, true);
}

/** Puts the cause of a failure in the screen's place. @param {unknown} error */
export const fail = (error) => showFailure(error, leave());

/** Ends the visit to this screen, and gives the signal of the next. */
function leave() {
  visit.abort();
  dropReads();
  visit = new AbortController();
  return visit.signal;
}

/** Takes an address as people paste it: in capitals, or with a slash or a full stop after it. */
function route() {
  const stray = new RegExp(boot.stray, "g");
  const path = location.pathname.toLowerCase().replace(stray, "") || "/";
  for (const [shape, [stage, name]] of Object.entries(boot.screens)) {
    const found = new RegExp(`^${shape}$`).exec(path);
    if (!found) continue;
    readdress(path + location.search + location.hash);
    return { stage: stages[stage], name, parts: found.slice(1) };
  }
  throw new Refusal(404, { code: "no-such-route", detail: "" });
}

/** @param {Stage} stage @param {string} name @param {string[]} parts @param {AbortSignal} signal */
async function fetchScreen(stage, name, parts, signal) {
  stage.expect?.();
  const slow = setTimeout(() => signal.aborted || stage.wait(signal), SLOW);
  try {
    return await (await load(name)).default(...parts);
  } finally {
    clearTimeout(slow);
  }
}
