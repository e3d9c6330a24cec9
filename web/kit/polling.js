/** Keeps a screen up to date by asking now and then, while somebody is looking at it. */

import { onResume } from "./dom.js";

/** One look at a time, and one at once when the player or the line comes back.
 * @param {() => Promise<unknown>} look @param {number} milliseconds @param {AbortSignal} signal */
export function keepLooking(look, milliseconds, signal) {
  let looking = false;
  async function unlessBusy() {
    if (looking || document.hidden) return;
    looking = true;
    await look().finally(() => (looking = false));
  }
  const timer = setInterval(unlessBusy, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
  onResume(unlessBusy, signal);
}
