/**
 * Keeps a screen up to date with a game on the server.
 *
 * The stream only makes that quick. It can fall silent without closing, and a page can't tell that
 * from a quiet game, so the game is also asked for every few seconds.
 */

import { onResume } from "../kit/dom.js";
import { tryOnce } from "../kit/requests/requests.js";
import { showTrouble } from "../kit/screens/notice.js";
import { heard } from "./host.js";

/** In milliseconds. A change is seen within three of these, even if one read hangs. */
const ASKED_EVERY = 5000;
/** A table with no hurry may lie open for days. */
const UNHURRIED = 60_000;

/** All that a screen could show differently. A countdown is news only when it ends.
 * @param {Partial<Game | Api.GameView>} game */
const gistOf = (game) => JSON.stringify({ ...game, events: null, idle_in: !game.idle_in });

/**
 * @param {Game | {id: string}} first The game as it is known so far.
 * @param {(game: Game | null) => void} show Given each change. Given null, and then nothing more, if
 *   the game is gone.
 * @param {AbortSignal} signal
 * @param {(trouble: Trouble | null) => void} [tell] Given what keeps the game from being read.
 * @returns {() => Promise<void>} Reads the game again at once.
 */
export function follow(first, show, signal, tell = showTrouble) {
  const { id } = first;
  const stop = new AbortController();
  let known = "seq" in first ? first : undefined;
  /** Reads are numbered, so that one which is overtaken can be ignored. */
  let [asked, answered] = [0, 0];
  /** The latest seq that the stream has told of, or that was known when it opened. */
  let streamed = 0;
  let troubled = false;
  /** @type {EventSource | undefined} */
  let stream;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const seqKnown = () => known?.seq ?? 0;
  const usualPause = () => (known?.no_hurry ? UNHURRIED : ASKED_EVERY);

  /** A browser has only six connections to a host, so a hidden tab takes none of them. */
  function connect() {
    stream?.close();
    streamed = seqKnown();
    stream = document.hidden ? undefined : new EventSource(`/api/games/${id}/stream`);
    stream?.addEventListener("message", ({ lastEventId }) => {
      streamed = Number(lastEventId);
      if (streamed > seqKnown() && asked === answered) read();
    });
  }

  /** @param {number} pause */
  function askIn(pause) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // A stream that has missed a change may be dead, and one that was refused never tries again.
      if (streamed < seqKnown() || stream?.readyState === EventSource.CLOSED) connect();
      read();
    }, pause);
  }

  async function read() {
    if (stop.signal.aborted) return;
    const [number, before, streamedBefore] = [++asked, known, streamed];
    // The next read doesn't wait for this one, which may hang.
    askIn(ASKED_EVERY);
    const path = `/games/${id}?after=${before?.event_count ?? 0}`;
    const { body, refusal, trouble = null, after = 0 } = await tryOnce("GET", path);
    if (stop.signal.aborted || number < answered) return;
    answered = number;
    // In a hidden tab, a timer that was set by another timer may be held back for a minute.
    if (number === asked) askIn(Math.max(trouble ? ASKED_EVERY : usualPause(), after));
    if (trouble || troubled) tell(trouble);
    troubled = Boolean(trouble);
    if (refusal && refusal.status !== 429) {
      stop.abort();
      return show(null);
    }
    if (!body) return;
    if (body.seq >= seqKnown() && gistOf(body) !== gistOf(known ?? {})) {
      known = heard(before?.events ?? [], body);
      show(known);
    }
    if (streamed > Math.max(streamedBefore, seqKnown()) && asked === answered) read();
  }

  signal.addEventListener("abort", () => stop.abort());
  stop.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    stream?.close();
    if (troubled) tell(null);
  });
  document.addEventListener("visibilitychange", connect, { signal: stop.signal });
  addEventListener("online", connect, { signal: stop.signal });
  onResume(read, stop.signal);
  connect();
  if (known) askIn(usualPause());
  else read();
  return read;
}
