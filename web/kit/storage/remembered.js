/** What this browser remembers. Where storage is forbidden or full, it lasts until the page is closed. */

import { boot } from "../boot.js";
import { readStored, removeStored, writeStored } from "./local-storage.js";

/** Raise it with each step that is added to shell/migrations.js. */
const VERSION = 1;

/** Exported sites on one host share its storage, so each has its folder in its keys. */
export const SITE_PATH = boot.embedded
  ? "/embed/"
  : boot.onePage
    ? location.pathname.replace(/[^/]*$/, "")
    : "";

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

/**
 * Takes what is stored through the steps that it has yet to take, in one write. Releases up to 0.2.0
 * stored no version. An exported site with nothing of its own inherits what they kept for all sites.
 * @param {((stored: Record<string, any>) => object)[]} steps
 */
export function migrate(steps) {
  const own = readStored(SMALL + SITE_PATH);
  const stored = own ?? (!boot.embedded && readStored(SMALL));
  if (!stored || own?.version >= VERSION) return;
  for (const step of steps.slice(stored.version ?? 0)) Object.assign(stored, step(stored));
  save(SMALL, stored);
}

export function forgetEverything() {
  unsaved = {};
  for (const key of [SMALL, BULKY]) removeStored(key + SITE_PATH);
  // With nothing of its own stored, an exported site would inherit the shared settings again.
  if (readStored(SMALL)) save(SMALL, {});
}

/** Removes what 0.2.0 stored for all exported sites on this host. This site keeps its own copy. */
export function forgetShared() {
  for (const key of [SMALL, BULKY]) removeStored(key);
  save(SMALL, {});
}
