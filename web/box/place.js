/** Where the player was, kept for when they come back. */

import { isSeated } from "../game/seats/seated.js";
import { parked, recent, unfinished } from "../hosts/bookmarks.js";
import { isOnDevice } from "../hosts/host.js";
import { notes, readdress, setHome } from "../kit/screens/address.js";
import { remembered } from "../kit/storage/remembered.js";
import { inView, state } from "./sitting.js";

const GAMES_KEPT = 50;

/** The latest move with this game's host, which it may not have reached. @param {Game} game */
export const unsent = ({ id }) =>
  remembered(isOnDevice(id) ? "unsent-on-device" : "unsent", {
    place: "",
    tiles: /** @type {number[]} */ ([]),
  });

/** The throw that began the latest game. Until the game has an id, a random `step`, which the
 * history's notes hold too, says which page made the throw. */
export const firstThrow = remembered("first-throw", { step: 0, id: "", count: 0 });

/** How many dice were thrown to begin this game, if its host has yet to answer. @param {Game} game */
export function unansweredThrow(game) {
  const { step, id, count } = firstThrow.get();
  return !game.seq && (id ? id === game.id : step === notes().rolled) ? count : 0;
}

/** A choice that is half made. */
const halfMade = remembered("lifted", { place: "", picked: [0], tapped: [0] });

/** Names one moment of one game. @param {Game} game */
export const placeOf = ({ id, seq }) => `${id} ${seq}`;

/** Whether the player has seen a game to its end. @param {Sitting} sitting */
export const isOver = ({ game, passed }) => Boolean(game.result) && passed >= game.events.length;

/** Notes how far the game has got, and gives it its address. @param {Sitting} sitting */
export function keepPlace(sitting) {
  const address = sitting.game.id && (sitting.mode.keep ?? keepById)(sitting);
  if (sitting !== state.sitting || !address) return;
  setHome(address);
  if (inView(sitting)) readdress(address);
}

/** @param {Sitting} sitting */
export function keepById(sitting) {
  const { game, passed } = sitting;
  if (isSeated(game)) {
    const commitment = recent.get()[game.id]?.commitment ?? game.commitment;
    const games = Object.entries({ ...recent.get(), [game.id]: { commitment, passed } });
    recent.set(Object.fromEntries(games.slice(-GAMES_KEPT)));
    const before = unfinished.get();
    if (parked.get() === game.id) parked.set("");
    if (isOver(sitting)) {
      if (before === game.id) unfinished.set(parked.get());
    } else if (!game.no_hurry && (sitting === state.sitting || !before)) {
      // A table with no hurry is left out, or it would be the first screen for days.
      if (before && isOnDevice(game.id) && !isOnDevice(before)) parked.set(before);
      unfinished.set(game.id);
    }
  }
  return `/games/${game.id}`;
}

/** Keeps lifted tiles and tapped faces through a reload. @type {View} */
export function keepChoice({ game, picked, tapped }, { turn }) {
  const [kept, now] = [halfMade.get(), { place: placeOf(game), picked, tapped }];
  const worthKeeping = picked.length || tapped.length || kept.place === now.place;
  if (turn && worthKeeping && JSON.stringify(kept) !== JSON.stringify(now)) halfMade.set(now);
}

/** @param {Game} game */
export function keptChoice(game) {
  const { place, picked, tapped } = halfMade.get();
  return place === placeOf(game) ? { picked, tapped } : {};
}
