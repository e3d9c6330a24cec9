/** What this browser remembers. Where storage is forbidden or full, it lasts until the page is closed. */

const KEY = "shutbox";

/** @type {Record<string, any>} */
let unsaved = {};

/** Read anew each time, since another tab may have written. */
function everything() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}"), ...unsaved };
  } catch {
    return unsaved;
  }
}

/** One remembered thing. @template T @param {string} name @param {T} usual */
export const remembered = (name, usual) => ({
  /** @returns {T} */
  get() {
    const value = everything()[name];
    return value !== null && typeof value === typeof usual ? value : usual;
  },
  /** Whether it was ever set. */
  known: () => name in everything(),
  /** @param {T} value */
  set(value) {
    unsaved[name] = value;
    try {
      localStorage.setItem(KEY, JSON.stringify(everything()));
      unsaved = {};
    } catch {}
  },
});

export function forgetEverything() {
  unsaved = {};
  try {
    localStorage.removeItem(KEY);
  } catch {}
}
