/** Which screen an address names. Each feature lists its own, in its feature.json. */

import { boot } from "../boot.js";

/** @param {string} path */
export function routeOf(path) {
  for (const [shape, [feature, name, stage, needsServer]] of Object.entries(boot.screens)) {
    const found = new RegExp(`^${shape}$`).exec(path);
    const offered = boot.hasApi || !needsServer;
    if (found) return { feature, name, stage, offered, parts: found.slice(1) };
  }
}

/** Whether this host has the screen at all, so that a link to it is worth showing. @param {string} path */
export const isOffered = (path) => Boolean(routeOf(path)?.offered);
