/** Notices that the server's day has turned while the page lay unseen. */

import { onResume } from "../kit/dom.js";
import { request } from "../kit/requests.js";

/** @returns {Promise<string | null>} */
const today = () =>
  request("GET", "/daily/today").then(
    ({ day }) => day,
    () => null,
  );

/** @param {string} day Today, as last known. @param {() => unknown} turned @param {AbortSignal} signal */
export function onNewDay(day, turned, signal) {
  let known = day;
  onResume(async () => {
    const latest = await today();
    if (signal.aborted || !latest || latest === known) return;
    known = latest;
    turned();
  }, signal);
}

/** The same, for a screen that shows a day which may already be past. @type {typeof onNewDay} */
export async function whenDayEnds(day, turned, signal) {
  if ((await today()) === day) onNewDay(day, turned, signal);
}
