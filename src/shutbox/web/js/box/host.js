/** The server, as the host of a game. */

import { create, request } from "../kit/requests.js";

/** @type {Host} */
export const server = {
  start: async (settings) => merged([], await create("/games", settings)),
  read: async (id, known) =>
    merged(known?.events ?? [], await request("GET", `/games/${id}${after(known)}`)),
  async act(game, action) {
    const path = `/games/${game.id}/actions${after(game)}`;
    return merged(game.events, await request("POST", path, { seq: game.seq, ...action }));
  },
};

/** @param {Game} [known] */
const after = (known) => (known ? `?after=${known.event_count}` : "");

/** Adds the latest events to those known, keeping only play that has not been undone.
 * @param {GameEvent[]} known @param {Game} latest @returns {Game} */
function merged(known, latest) {
  let events = [...known];
  latest.events.forEach((event, offset) => {
    const { dice, tiles, back_to } = event;
    const index = latest.event_count - latest.events.length + offset;
    if (dice || tiles) events.push({ ...event, index });
    if (back_to !== undefined) events = events.filter((each) => each.index < back_to);
  });
  return { ...latest, events };
}
