/** The browser's storage, which may be full or forbidden. Nothing here throws. */

/** @template T @param {() => T} use @param {T} otherwise */
export function tried(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** Gives null if there is nothing, or nothing that can be read. @param {string} key @returns {any} */
export const readStored = (key) => tried(() => JSON.parse(localStorage.getItem(key) ?? ""), null);

/** Gives whether the storage took it. @param {string} key @param {unknown} value */
export const writeStored = (key, value) =>
  tried(() => {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  }, false);

/** @param {string} key */
export const removeStored = (key) => tried(() => localStorage.removeItem(key), undefined);
