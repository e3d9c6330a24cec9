/** Finds the match to put on the table for a Daily or a challenge. Looking makes nothing. */

import { readGame, request } from "../api.js";
import { boot } from "../dom.js";
import { sceneOf, sitAt } from "../state.js";

/** @param {string} kind @param {string} [name] @returns {Promise<Game | string>} */
export async function matchIn(kind, name = "today") {
  /** @type {Challenge} */
  const { id, day, level, seed, game: own } = await request("GET", `/${kind}/${name}`);
  const game = own && (await readGame(own));
  if (game && sceneOf(sitAt(game)).phase !== "result") return game;
  if (game && !(day && seed)) return `/${kind}/${id}`;
  const which = day ? { format: "daily", day } : { challenge: id };
  return { ...boot.matches[level], ...which, ranked: !seed };
}
