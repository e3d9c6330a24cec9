import { tried } from "./local-storage.js";

/** What follows the prefix, in each key that has it. @param {string} prefix */
export const namesStored = (prefix) =>
  tried(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
