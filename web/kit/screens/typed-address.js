import { origin } from "./links.js";

/** An address with no more in it than a browser needs. @param {string} path */
export const toBeTyped = (path) => `${origin}${path}`.replace(/^https:\/\//, "");
