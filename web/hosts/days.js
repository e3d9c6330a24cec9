/** Notices that the server's day has turned while the page lay unseen. */

import { onResume } from "../kit/dom.js";
import { request } from "../kit/requests/requests.js";

/** @returns {Promise<Challenge | null>} */
export const todaysDaily = () => request("GET", "/daily/today").catch(() => null);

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
