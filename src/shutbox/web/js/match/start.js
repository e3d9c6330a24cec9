/** The first screen: the game that was left unfinished, or a fresh match. */

import gameAt from "../box/box.js";
import { server } from "../box/host.js";
import { unfinished } from "../box/place.js";
import { level } from "../box/preferences.js";
import { boot } from "../kit/dom.js";
import { mode } from "./match.js";

/** @param {string} [fresh] @param {Level} [chosen] @returns {Promise<Seating>} */
export default async function start(fresh, chosen) {
  if (chosen) level.set(chosen);
  // The bare address goes back to a game on opening the page, but not by Back from that game.
  if (!fresh && !history.state && unfinished.get()) {
    const begun = await gameAt(unfinished.get()).catch(() => null);
    if (begun?.game.seats.some((seat) => seat.mine)) return begun;
    unfinished.set("");
  }
  const game = boot.matches[level.get()] ?? boot.matches.medium;
  return { game, mode, host: server, settings: { format: "match", level: game.level } };
}
