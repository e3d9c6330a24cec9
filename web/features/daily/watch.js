/** Keeps an open board up to date, while somebody is looking at it. */

import { onResume } from "../../kit/dom.js";
import { tryOnce } from "../../kit/requests/requests.js";

/** The pause between looks, in milliseconds. It grows while nothing happens. */
const [SHORTEST, LONGEST, GROWTH] = [5000, 30_000, 1.5];

/**
 * A Daily has too many onlookers to keep asking, so it is read again only when one comes back.
 * A look that fails is passed over in silence, since nobody asked for it.
 * @param {string} path @param {Challenge} challenge @param {Board} first
 * @param {(board: Board) => void} changed @param {AbortSignal} signal
 */
export function watch(path, { day, now, closes_at }, first, changed, signal) {
  const closes = Date.now() + Date.parse(closes_at) - Date.parse(now);
  let [known, pause, looking] = [JSON.stringify(first), SHORTEST, false];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function lookIn(/** @type {number} */ milliseconds) {
    clearTimeout(timer);
    if (!day && Date.now() < closes) timer = setTimeout(look, milliseconds);
  }

  async function look() {
    if (looking || document.hidden || signal.aborted) return;
    looking = true;
    const { body, after, refusal } = await tryOnce("GET", path);
    looking = false;
    if (signal.aborted || refusal) return;
    pause = Math.min(pause * GROWTH, LONGEST);
    if (body && JSON.stringify(body) !== known) {
      [known, pause] = [JSON.stringify(body), SHORTEST];
      changed(/** @type {Board} */ (body));
    }
    lookIn(Math.max(pause, after || 0));
  }

  if (now < closes_at) onResume(look, signal);
  lookIn(pause);
}
