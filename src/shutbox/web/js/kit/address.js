/** The address bar, and the notes that each step of the history keeps through a reload. */

import { sleep } from "./dom.js";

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
  document.querySelector("a.back")?.setAttribute("href", address);
}

export const asked = () => new URLSearchParams(location.search);

/** An address that people can read. @param {string} path @param {Record<string, string> | URLSearchParams} query */
export const withQuery = (path, query) =>
  `${path}?${new URLSearchParams(query)}`.replaceAll("%2C", ",").replace(/\?$/, "");

/** Gives the screen on show another address. @param {string} address */
export function readdress(address) {
  if (new URL(address, location.href).href === location.href) return;
  history.replaceState(history.state, "", address);
}

/** Loads the page anew, at the same scroll and focus. @returns {Promise<never>} */
export async function reloadInPlace(atOnce = false) {
  // Two servers of different builds, behind one address, must not keep the page spinning.
  if (!atOnce && Date.now() - (notes().reloaded ?? 0) < RELOADS_APART) await sleep(RELOADS_APART);
  note({ scrollY, focus: document.activeElement?.id, reloaded: atOnce ? 0 : Date.now() });
  location.reload();
  return new Promise(() => {});
}
