/** Notices that the server's day has turned while the page lay unseen. */

import { onResume } from "../kit/dom.js";
import { request } from "../kit/requests.js";
import { state } from "./sitting.js";

/** @returns {Promise<Challenge | null>} */
const todaysDaily = () => request("GET", "/daily/today").catch(() => null);

/** @param {string} day Today, as last known. @param {() => unknown} turned @param {AbortSignal} signal */
export function onNewDay(day, turned, signal) {
  let known = day;
  onResume(async () => {
    const latest = (await todaysDaily())?.id;
    if (signal.aborted || !latest || latest === known) return;
    known = latest;
    turned();
  }, signal);
}

/**
 * For a box that belongs to a day. A phone may also put the page away overnight and load it again
 * in the morning, and then it is `outdated` from the start.
 * @param {string} day @param {() => unknown} turned @param {(today: Challenge) => unknown} outdated
 * @param {AbortSignal} signal
 */
export async function watchTheDay(day, turned, outdated, signal) {
  const reopened = !state.sitting;
  const today = await todaysDaily();
  if (today?.day === day) onNewDay(day, turned, signal);
  else if (reopened && today && !signal.aborted) outdated(today);
}
