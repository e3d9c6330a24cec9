/** The two hosts of a game: the server wherever it answers, and otherwise the device. */

import { isSeated } from "../game/seats/seated.js";
import { create, createIfInReach } from "../kit/requests/creation.js";
import { connection, ifInReach, request } from "../kit/requests/requests.js";
import { withWordsAndStyles } from "../kit/screens/loading.js";
import { remembered } from "../kit/storage/remembered.js";
import { can } from "./abilities.js";
import { merged } from "./events.js";

const [GAMES_SEEN, LONGEST_SEEN] = [6, 1000];

/** The latest copy of this player's recent server games, to show while the server is out of reach. */
export const seen = remembered("seen", /** @type {Game[]} */ ([]), true);

/** Whether a game that was finished on the device has yet to reach the server. */
export const toSendUp = remembered("to-send-up", false);

/** @param {string} id */
export const isOnDevice = (id) => !can.playOnline || id.startsWith("device_");

export const device = () => withWordsAndStyles(import("./device/index.js"));

/** @type {Host} */
export const server = {
  start: async (settings) => heard([], await create("/games", settings)),
  read: async (id, known) =>
    heard(known?.events ?? [], await request("GET", `/games/${id}${after(known)}`)),
  async act(game, action) {
    const path = `/games/${game.id}/actions${after(game)}`;
    return heard(game.events, await request("POST", path, { seq: game.seq, ...action }));
  },
};

/** For all that one device can play. A game stays with the host that began it. @type {Host} */
export const host = {
  async start(settings) {
    /** @type {Cause | undefined} */
    let cause;
    const begun = await createIfInReach("/games", settings).catch((error) => {
      if (error.code !== "no-cookies") throw error;
      cause = "cookies";
    });
    if (begun) return heard([], begun);
    cause ??= connection.cause;
    // If the device's own files can't be had, there is only the server to wait for.
    const standIn = await (can.playOnline ? device().catch(() => null) : device());
    return standIn ? standIn.start(settings, cause) : server.start(settings);
  },
  async read(id, known) {
    if (isOnDevice(id)) return (await device()).read(id, known);
    return (!known && lastSeen(id) && (await glance(id))) || server.read(id, known);
  },
  act: async (game, action) => (isOnDevice(game.id) ? await device() : server).act(game, action),
};

/** A game as well as it can be known without waiting for the server. @param {string} id */
export async function glance(id) {
  if (isOnDevice(id)) return (await device()).read(id);
  const latest = await ifInReach("GET", `/games/${id}`);
  return latest ? heard([], latest) : lastSeen(id);
}

/** @param {string} id */
const lastSeen = (id) => seen.get().find((game) => game.id === id);

/** @param {Game} [known] */
const after = (known) => (known ? `?after=${known.event_count}` : "");

/** Makes the whole Game from the server's answer, and stores a copy if it is this player's.
 * @param {GameEvent[]} known @param {Api.GameView} latest */
export function heard(known, latest) {
  const game = merged(known, latest);
  if (isSeated(game) && game.seq >= (lastSeen(game.id)?.seq ?? 0)) {
    const others = seen.get().filter(({ id }) => id !== game.id);
    // Only looking at old games must not push out one that is being played.
    const worthIt = game.events.length <= LONGEST_SEEN && (!game.result || lastSeen(game.id));
    seen.set(worthIt ? [game, ...others].slice(0, GAMES_SEEN) : others);
  }
  return game;
}
