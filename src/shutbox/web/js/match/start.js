/** The first screen: the game that was left unfinished, or a fresh match. */

import gameAt from "../box/box.js";
import { host } from "../box/host.js";
import { begun, isSeated, parked, unansweredThrow, unfinished } from "../box/place.js";
import { level } from "../box/preferences.js";
import { state } from "../box/sitting.js";
import { notes } from "../kit/address.js";
import { boot } from "../kit/dom.js";
import { ifGone } from "../kit/requests.js";
import { mode } from "./match.js";

/** @param {string} [match] @param {Level} [chosen] @returns {Promise<Seating>} */
export default async function start(match, chosen) {
  if (chosen) level.set(chosen);
  // Opening the page goes back to any game. Back from that game must lead somewhere else.
  const opening = !match && !state.sitting;
  const game = boot.matches[level.get()];
  const rolling = unansweredThrow(game);
  if (rolling && state.sitting?.sending && !state.sitting.game.id) return state.sitting;
  // This step of the history may have begun its match too late to be given its address.
  const fresh = rolling || (chosen && !notes().rolled);
  const id = !fresh && ((opening && unfinished.get()) || begun.get()[level.get()]);
  if (id) {
    const seating = await gameAt(id).catch(ifGone);
    if (seating && isSeated(seating.game)) return seating;
    if (id === parked.get()) parked.set("");
    if (id === unfinished.get()) unfinished.set("");
    else begun.set({ ...begun.get(), [level.get()]: undefined });
    return start(match);
  }
  return { game, mode, host, settings: { format: "match", level: game.level } };
}
