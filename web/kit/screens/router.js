/** Every screen has its own address, and its module is loaded when that is asked for. */

import { boot } from "../boot.js";
import { dropReads, Refusal } from "../requests/requests.js";
import { addressAt, here, home, note, readdress, setHome } from "./address.js";
import { showFailure } from "./failure.js";
import { hrefOf } from "./links.js";
import { features } from "./loading.js";
import { troubleWatchers } from "./notice.js";
import { routeOf } from "./routes.js";
import { showSheet } from "./sheet.js";

/** How long a wait can go unremarked, in milliseconds. */
const SLOW = 300;

/** @typedef {{stages: Record<string, Stage>, needsServer(): Promise<Sheet>}} Parts */

/** @type {Parts} */
let parts;

/** @param {Parts} given The ways of showing a screen, and the sheet for one that needs the server. */
export function startRouter(given) {
  parts = given;
  addEventListener("click", followLink);
  addEventListener("popstate", arrive);
  arrive();
}

/** Ends when the screen is left, so that a slow one never lands on top of a later one. */
let visit = new AbortController();

/** @param {string} path @param {boolean} [instead] Leaves no step for Back. @returns {Promise<void>} */
export function go(path, instead) {
  note({ scrollY });
  // In another site's frame, Back is left to that site.
  history[instead || top !== self ? "replaceState" : "pushState"](null, "", hrefOf(path));
  return arrive();
}

/** @param {MouseEvent} event */
function followLink(event) {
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
    const route = currentRoute();
    const stage = parts.stages[route.offered ? route.stage : "sheet"];
    const screen = await fetchScreen(stage, route, signal);
    if (signal.aborted) return;
    if (typeof screen === "string") await redirect(screen);
    else await stage.show(screen, signal, route.offered ? route.feature : "");
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

/** A screen may answer with a better address. Sheets must then not lead back to the old one.
 * @param {string} address */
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
function currentRoute() {
  const path = here().pathname.toLowerCase().replace(new RegExp(boot.stray, "g"), "") || "/";
  const route = routeOf(path);
  if (!route) throw new Refusal(404, { code: "no-such-route" });
  readdress(path + here().search + here().hash);
  return route;
}

/** @param {Stage} stage @param {ReturnType<typeof currentRoute>} route @param {AbortSignal} signal */
async function fetchScreen(stage, route, signal) {
  stage.expect?.();
  const slow = setTimeout(() => signal.aborted || stage.wait(signal), SLOW);
  /** Says that the screen needs the server. It is still being fetched, and is shown once it comes. */
  async function explain() {
    const sheet = await parts.needsServer().catch(() => null);
    if (!sheet || signal.aborted || !troubleWatchers.delete(explain)) return;
    clearTimeout(slow);
    showSheet(sheet, signal);
  }
  troubleWatchers.add(explain);
  try {
    if (!route.offered) return await parts.needsServer();
    return await (await features.load(route.feature))[route.name](...route.parts);
  } finally {
    clearTimeout(slow);
    troubleWatchers.delete(explain);
  }
}
