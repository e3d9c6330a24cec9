/** Keeps a game up to date for a screen that only shows it. */

import { ifGone } from "../kit/requests.js";
import { server } from "./host.js";
import { listen } from "./stream.js";

/** A stream can die with no word, so the game is also asked for this often, in milliseconds. */
const ASKED_ANYWAY = 30_000;

/**
 * @param {Game} known
 * @param {(game: Game | null) => void} show Given null, and then nothing more, if the game is gone.
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} Reads the game again at once.
 */
export function follow(known, show, signal) {
  const stop = new AbortController();
  const timer = setInterval(readAgain, ASKED_ANYWAY);
  let latestRead = Promise.resolve();
  let queued = false;

  async function read() {
    queued = false;
    if (stop.signal.aborted) return;
    const game = await server.read(known.id, known).catch(ifGone);
    if (stop.signal.aborted) return;
    if (game) known = game;
    else stop.abort();
    show(game);
  }

  /** One read at a time, so that a lost connection piles none up. */
  function readAgain() {
    if (!queued) latestRead = latestRead.then(read, read);
    queued = true;
    return latestRead;
  }

  signal.addEventListener("abort", () => stop.abort());
  stop.signal.addEventListener("abort", () => clearInterval(timer));
  listen(known.id, (seq) => seq > known.seq && readAgain(), stop.signal);
  return readAgain;
}
