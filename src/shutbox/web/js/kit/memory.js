/** What this browser remembers. Where storage is forbidden or full, it lasts until the page is closed. */

import { boot } from "./dom.js";

/** Exported sites on one host share its storage, so each has its folder in its keys. */
export const SITE_PATH = boot.site ? location.pathname.replace(/[^/]*$/, "") : "";

/** Small things share one key of the storage. What is bulky has its own, so that they stay quick to read. */
const [SMALL, BULKY] = ["shutbox", "shutbox bulky"];

/** By key, what the storage would not take. @type {Record<string, Record<string, any>>} */
let unsaved = {};

/** Read anew each time, since another tab may have written. @param {string} key */
function everything(key) {
  try {
    // Until its first write, a site has what release 0.2.0 kept for all the sites on the host.
    const stored = localStorage.getItem(key + SITE_PATH) ?? localStorage.getItem(key);
    return { ...JSON.parse(stored ?? "{}"), ...unsaved[key] };
  } catch {
    return { ...unsaved[key] };
  }
}

/** One remembered thing. @template T @param {string} name @param {T} usual */
export function remembered(name, usual, bulky = false) {
  const key = bulky ? BULKY : SMALL;
  return {
    /** @returns {T} */
    get() {
      const value = everything(key)[name];
      return value !== null && typeof value === typeof usual ? value : usual;
    },
    /** Whether it was ever set. */
    known: () => name in everything(key),
    /** @param {T} value */
    set(value) {
      unsaved[key] = { ...unsaved[key], [name]: value };
      try {
        localStorage.setItem(key + SITE_PATH, JSON.stringify(everything(key)));
        delete unsaved[key];
      } catch {}
    },
  };
}

export function forgetEverything() {
  unsaved = {};
  try {
    for (const key of [SMALL, BULKY]) {
      localStorage.removeItem(key + SITE_PATH);
      // Or the site would inherit again.
      if (localStorage.getItem(key)) localStorage.setItem(key + SITE_PATH, "{}");
    }
  } catch {}
}

/** What release 0.2.0 kept for all the sites on the host. This site keeps its own copy. */
export function forgetShared() {
  try {
    for (const key of [SMALL, BULKY]) {
      const own = JSON.stringify(everything(key));
      localStorage.removeItem(key);
      localStorage.setItem(key + SITE_PATH, own);
    }
  } catch {}
}
