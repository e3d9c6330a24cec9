/** What this browser remembers. Where storage is forbidden or full, it lasts until the page is closed. */

import { boot } from "../boot.js";
import { readStored, removeStored, writeStored } from "./local-storage.js";

/** Raise it with each step that is added to shell/migrations.js. */
const VERSION = 1;

/** Exported sites on one host share its storage, so each has its folder in its keys. */
export const SITE_PATH = boot.onePage ? location.pathname.replace(/[^/]*$/, "") : "";

/** Small things share one key of the storage. What is bulky has its own, so that they stay quick to read. */
const [SMALL, BULKY] = ["shutbox", "shutbox bulky"];

/** By key, what the storage would not take. @type {Record<string, Record<string, any>>} */
let unsaved = {};

/** Read anew each time, since another tab may have written. @param {string} key */
const everything = (key) => ({ ...readStored(key + SITE_PATH), ...unsaved[key] });

/** @param {string} key @param {object} changes */
function save(key, changes) {
  unsaved[key] = { ...unsaved[key], ...changes };
  if (writeStored(key + SITE_PATH, { ...everything(key), version: VERSION })) delete unsaved[key];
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
    set: (value) => save(key, { [name]: value }),
  };
}

/** Releases up to 0.2.0 stored no version, which counts as 0. @returns {number} */
export const storedVersion = () => readStored(SMALL + SITE_PATH)?.version ?? 0;

export function forgetEverything() {
  unsaved = {};
  for (const key of [SMALL, BULKY]) removeStored(key + SITE_PATH);
  // Or a site would inherit again.
  if (readStored(SMALL)) save(SMALL, {});
}

/** Gives a site with nothing of its own what release 0.2.0 kept for all the sites on the host. */
export function inheritShared() {
  const shared = !readStored(SMALL + SITE_PATH) && readStored(SMALL);
  if (shared) save(SMALL, shared);
}

/** This site keeps its own copy. */
export function forgetShared() {
  for (const key of [SMALL, BULKY]) removeStored(key);
  save(SMALL, {});
}
