/** The games that this browser comes back to. */

import { remembered } from "../kit/storage/remembered.js";

/** The game to go back to. */
export const unfinished = remembered("unfinished", "");

/** A game that was left to wait for the server, while another was played. */
export const parked = remembered("parked", "");

/** The game to carry on with at each level, and the latest on a variant. */
export const begun = remembered(
  "begun",
  /** @type {Partial<Record<Level | "variant", string>>} */ ({}),
);

/** For recent games: the commitment as first seen, and how far the player has gone on. */
export const recent = remembered("games", /** @type {Record<string, Noted>} */ ({}));

/** The table at which this browser last waited. */
export const awaited = remembered("awaited", "");

/** Whether it is worth asking the server if a table awaits this visitor. */
export const playsOnline = remembered("plays-online", false);

/** What a club's keeper has entered, and the server has yet to take. */
export const unsentEntries = remembered("club-entries", /** @type {NightEntry[]} */ ([]));
