/** The night that a keeper last had open, so that a reload with no line can carry on with it. */

import { ifInReach, request } from "../../../kit/requests/requests.js";
import { remembered } from "../../../kit/storage/remembered.js";
import { isKeeper } from "../parts.js";

/** @typedef {import("../parts.js").Club} Club */

const copy = remembered("club-night", /** @type {{club?: Club, night?: Api.Night}} */ ({}), true);

/** @param {Club} club @param {Api.Night} [night] */
export function keepCopy(club, night) {
  const kept = copy.get().club?.id === club.id && copy.get();
  if (isKeeper(club)) copy.set({ club, night: night ?? (kept ? kept.night : undefined) });
  else if (kept) copy.set({});
}

/** @param {string} id @returns {Promise<Club>} */
export async function readOrRecall(id) {
  const { club } = copy.get();
  if (club?.id !== id) return request("GET", `/clubs/${id}`);
  return (await ifInReach("GET", `/clubs/${id}`)) ?? club;
}

/** With no connection, a keeper gets the stored copy of that date, or else an empty night.
 * @param {Club} club @param {string} date @returns {Promise<Api.Night>} */
export async function nightOrRecall(club, date) {
  const [path, { night }] = [`/clubs/${club.id}/nights/${date}`, copy.get()];
  if (!isKeeper(club)) return request("GET", path);
  const empty = { date, standings: [], sheet: [], earlier: null, later: null };
  return (await ifInReach("GET", path)) ?? (night?.date === date ? night : empty);
}
