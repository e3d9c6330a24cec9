/** The address bar, and the notes that each step of the history keeps through a reload. */

import { boot } from "../boot.js";
import { setHref, sleep } from "../dom.js";
import { hrefOf, LANGUAGE } from "./links.js";

/** The least time between two reloads that the page makes by itself, in milliseconds. */
const RELOADS_APART = 5000;

/** @returns {Notes} */
export const notes = () => history.state ?? {};

/** @param {Notes} changes */
export const note = (changes) => history.replaceState({ ...notes(), ...changes }, "");

/** Where sheets lead back to. */
export const home = { address: notes().home ?? "/" };

/** @param {string} address */
export function setHome(address) {
  home.address = address;
  setHref(document.querySelector("a.back"), address);
}

/** The address of the screen on show, or of a link, in its parts. @param {Location | HTMLAnchorElement} [url] */
export function here(url = location) {
  const { origin, pathname, search, hash } = url;
  const start = boot.embedded && pathname.includes("learn") ? "learn" : "";
  const address = boot.onePage
    ? hash.replace(/^#\/?/, "") || (hash ? "" : start) + search
    : pathname.replace(LANGUAGE, "").slice(1) + search + hash;
  return new URL(`${origin}/${address}`);
}

/** @param {Location | HTMLAnchorElement} [url] */
export const addressAt = (url) => here(url).pathname + here(url).search;

export const asked = () => new URLSearchParams(here().search);

/** An address that people can read. @param {string} path @param {Record<string, string> | URLSearchParams} query */
export const withQuery = (path, query) =>
  `${path}?${new URLSearchParams(query)}`.replaceAll("%2C", ",").replace(/\?$/, "");

/** Gives the screen on show another address. @param {string} address */
export function readdress(address) {
  const { href } = new URL(hrefOf(address), location.href);
  if (href !== location.href) history.replaceState(history.state, "", href);
}

/** Loads the page anew, at the same scroll and focus. @returns {Promise<never>} */
export async function reloadInPlace(atOnce = false) {
  // Two servers of different builds, behind one address, must not keep the page spinning.
  if (!atOnce && Date.now() - (notes().reloaded ?? 0) < RELOADS_APART) await sleep(RELOADS_APART);
  note({ scrollY, focus: document.activeElement?.id, reloaded: atOnce ? 0 : Date.now() });
  location.reload();
  return new Promise(() => {});
}

/** An answer may give the page a new game's address while a reload of the old address is under way.
 * So each page notes its last address, and the reloaded page takes that one. */
export function followOnFromReload() {
  const KEY = "shutbox left at";
  addEventListener("pagehide", () => {
    try {
      sessionStorage[KEY] = `${Date.now()} ${location.href}`;
    } catch {}
  });
  try {
    const [at, href] = sessionStorage[KEY].split(" ");
    delete sessionStorage[KEY];
    const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (type === "reload" && at >= performance.timeOrigin)
      history.replaceState(history.state, "", href);
  } catch {}
}
