/** Finds the match to put on the table for a Daily or a challenge. Looking makes nothing. */

import { readGame, request } from "../api.js";
import { boot } from "../dom.js";
import { memory } from "../memory.js";
import { sceneOf, sitAt } from "../state.js";

/** @param {string} kind @param {string} [name] @returns {Promise<Game | string>} */
export async function matchIn(kind, name = "today") {
  /** @type {Challenge} */
  const { id, day, level, seed, game: own } = await request("GET", `/${kind}/${name}`);
  const game = own && (await readGame(own));
  if (game && sceneOf(sitAt(game)).phase !== "result") return game;
  if (game && !(day && seed)) return `/${kind}/${name}`;
  if (name === "today" && memory.unfinished) {
    // Just after midnight, yesterday's match can still count.
    const begun = await readGame(memory.unfinished).catch(() => null);
    if (begun?.day && begun.ranked && !begun.result) return begun;
  }
  const which = day ? { format: "daily", day } : { challenge: id };
  return { ...boot.matches[level], ...which, ranked: !seed };
}
