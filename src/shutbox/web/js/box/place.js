/** Where the player was, kept for when they come back. */

import { readdress } from "../kit/address.js";
import { remembered } from "../kit/memory.js";
import { home } from "../kit/sheet.js";
import { state } from "./sitting.js";

const GAMES_KEPT = 50;

/** The game to go back to. */
export const unfinished = remembered("unfinished", "");

/** For recent games: the commitment as first seen, and how far the player has gone on. */
export const recent = remembered("games", /** @type {Record<string, Noted>} */ ({}));

/** The latest move, and the game and seq that it was made at. */
export const unsent = remembered("unsent", { place: "", tiles: /** @type {number[]} */ ([]) });

/** Notes how far the game has got, and gives it its address. @param {Sitting} sitting */
export function keepPlace(sitting) {
  const address = sitting.game.id && (sitting.mode.keep ?? keepById)(sitting);
  if (sitting !== state.sitting || !address) return;
  home.address = address;
  if (document.body.dataset.screen === "box") readdress(address);
}

/** @param {Sitting} sitting */
function keepById({ game, passed }) {
  if (game.seats.some((seat) => seat.mine)) {
    const commitment = recent.get()[game.id]?.commitment ?? game.commitment;
    const games = Object.entries({ ...recent.get(), [game.id]: { commitment, passed } });
    recent.set(Object.fromEntries(games.slice(-GAMES_KEPT)));
    if (!game.result || passed < game.events.length) unfinished.set(game.id);
    else if (unfinished.get() === game.id) unfinished.set("");
  }
  return `/games/${game.id}`;
}
