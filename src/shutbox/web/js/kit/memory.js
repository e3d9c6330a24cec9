/** What this browser remembers. Where storage is forbidden, it lasts until the page is closed. */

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
  get: () => everything()[name] ?? usual,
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
  try {
    localStorage.removeItem(KEY);
  } catch {}
}
