/** The first screen: the game that was left unfinished, or a fresh match. */

import { unansweredThrow } from "../../box/place.js";
import { level } from "../../box/preferences.js";
import { gameAt } from "../../box/screen.js";
import { state } from "../../box/sitting.js";
import { isSeated } from "../../game/seats/seated.js";
import { begun, parked, unfinished } from "../../hosts/bookmarks.js";
import { host } from "../../hosts/host.js";
import { boot } from "../../kit/boot.js";
import { ifGone } from "../../kit/requests/requests.js";
import { notes } from "../../kit/screens/address.js";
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
