/** Notices that the day has turned under a box that belongs to it. */

import { onNewDay, todaysDaily } from "../hosts/days.js";
import { state } from "./sitting.js";

/**
 * Calls `turned` when the day changes under today's box. A phone may also put the page away
 * overnight and reload it in the morning, already on an earlier day's box: that calls `outdated`.
 * @param {string} day @param {() => unknown} turned @param {(today: Challenge) => unknown} outdated
 * @param {AbortSignal} signal
 */
export async function watchTheDay(day, turned, outdated, signal, reopened = !state.sitting) {
  const today = await todaysDaily();
  if (today?.day === day) onNewDay(day, turned, signal);
  else if (reopened && today && !signal.aborted) outdated(today);
}
