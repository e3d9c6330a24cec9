/** Every screen has its own address, and its module is loaded when that is asked for. */

import { addressAt, here, home, note, readdress, setHome } from "./address.js";
import { boot, hrefOf } from "./dom.js";
import { showFailure } from "./failure.js";
import { load } from "./loading.js";
import { troubleWatchers } from "./notice.js";
import { dropReads, Refusal } from "./requests.js";
import { showSheet } from "./sheet.js";

/** How long a wait can go unremarked, in milliseconds. */
const SLOW = 300;

/** The ways of showing a screen, by the names in screens.json. @type {Record<string, Stage>} */
export const stages = {};

/** Ends when the screen is left, so that a slow one never lands on top of a later one. */
let visit = new AbortController();

/** @param {string} path @param {boolean} [instead] Leaves no step for Back. @returns {Promise<void>} */
export function go(path, instead) {
  note({ scrollY });
  history[instead ? "replaceState" : "pushState"](null, "", hrefOf(path));
  return arrive();
}

/** @param {MouseEvent} event */
export function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const ours = link?.origin === location.origin && !link.hasAttribute("download");
  if (!ours || here(link).hash || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  event.preventDefault();
  go(addressAt(link));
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
  if (home.address === addressAt()) setHome("/");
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
  const path = here().pathname.toLowerCase().replace(stray, "") || "/";
  for (const [shape, [stage, name]] of Object.entries(boot.screens)) {
    const found = new RegExp(`^${shape}$`).exec(path);
    if (!found) continue;
    readdress(path + here().search + here().hash);
    return { stage: stages[stage], name, parts: found.slice(1) };
  }
  throw new Refusal(404, { code: "no-such-route" });
}

/** @param {Stage} stage @param {string} name @param {string[]} parts @param {AbortSignal} signal */
async function fetchScreen(stage, name, parts, signal) {
  stage.expect?.();
  const slow = setTimeout(() => signal.aborted || stage.wait(signal), SLOW);
  /** The screen is still asked for meanwhile, and takes this one's place when it comes. */
  async function explain() {
    const absent = await load(boot.absent).catch(() => null);
    if (!absent || signal.aborted || !troubleWatchers.delete(explain)) return;
    clearTimeout(slow);
    showSheet(absent.default(), signal);
  }
  troubleWatchers.add(explain);
  try {
    return await (await load(name)).default(...parts);
  } finally {
    clearTimeout(slow);
    troubleWatchers.delete(explain);
  }
}
