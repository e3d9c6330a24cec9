/** Notices that the day has turned under a box that belongs to it. */

import { onNewDay, todaysDaily } from "../hosts/days.js";
import { state } from "./sitting.js";

/**
 * For a box that belongs to a day. A phone may also put the page away overnight and load it again
 * in the morning, and then it is `outdated` from the start.
 * @param {string} day @param {() => unknown} turned @param {(today: Challenge) => unknown} outdated
 * @param {AbortSignal} signal
 */
export async function watchTheDay(day, turned, outdated, signal, reopened = !state.sitting) {
  const today = await todaysDaily();
  if (today?.day === day) onNewDay(day, turned, signal);
  else if (reopened && today && !signal.aborted) outdated(today);
}
