import { keepLooking } from "../../kit/polling.js";
import { tryOnce } from "../../kit/requests/requests.js";
import { showTrouble } from "../../kit/screens/notice.js";

/** In milliseconds. A look that hangs is given up in time for the next to be of use. */
const [ASKED_EVERY, PATIENCE] = [2000, 4000];

/** Asks for a class again and again, and calls `hear` with each answer, or with null once it has ended.
 * @param {string} path @param {(latest: any) => void} hear @param {AbortSignal} signal */
export function followClass(path, hear, signal) {
  const ended = new AbortController();
  signal.addEventListener("abort", () => ended.abort());
  async function look() {
    const { body, trouble, refusal } = await tryOnce("GET", path, undefined, {}, PATIENCE);
    if (signal.aborted) return;
    showTrouble(trouble ?? null);
    if (refusal?.status === 404) ended.abort();
    if (body || ended.signal.aborted) hear(body ?? null);
  }
  keepLooking(look, ASKED_EVERY, ended.signal);
}
