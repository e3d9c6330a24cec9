/** Finds the match to put on the table for a Daily or a challenge. Looking makes nothing. */

import { isOver } from "../../box/place.js";
import { sitAt } from "../../box/scene.js";
import { seating } from "../../box/screen.js";
import { freshBox } from "../../hosts/advice.js";
import { recent, unfinished } from "../../hosts/bookmarks.js";
import { isOnDevice, server } from "../../hosts/host.js";
import { boot } from "../../kit/boot.js";
import { ifGone, request } from "../../kit/requests/requests.js";

/** @param {string} kind @returns {Promise<Seating | string>} */
export default async function attempt(kind, name = "today") {
  /** @type {Challenge} */
  const {
    id,
    day,
    level,
    variant,
    rules,
    seed,
    latest_game: own,
  } = await request("GET", `/${kind}/${name}`);
  if (own) {
    const begun = await seating(await server.read(own));
    if (!isOver(sitAt(begun, recent.get()[own]?.passed))) return begun;
    if (!(day && seed)) return `/${kind}/${name}`;
  }
  if (name === "today" && unfinished.get() && !isOnDevice(unfinished.get())) {
    // Just after midnight, yesterday's match can still count.
    const begun = await server.read(unfinished.get()).catch(ifGone);
    if (begun?.day && begun.ranked && !begun.result) return seating(begun);
  }
  const which = day ? { format: "daily", day } : { format: "match", challenge: id };
  // Today's Daily is asked for with no date, in case midnight has passed since it was shown.
  const settings = day && !seed ? { format: "daily" } : which;
  const box = variant ? await freshBox(rules) : {};
  const game = { ...boot.matches[level], ...box, ...which, ranked: !seed };
  return { ...(await seating(game)), host: server, settings };
}
