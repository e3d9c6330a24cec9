/** Hears of a game's changes. */

const HIDDEN_POLL = 4000;

/**
 * A browser has only six connections to a host, so a hidden tab asks now and then instead.
 * @param {string} id
 * @param {(seq: number) => void} changed Given Infinity when it may have changed.
 * @param {AbortSignal} signal
 */
export function listen(id, changed, signal) {
  /** @type {EventSource | undefined} */
  let source;
  function connect() {
    source?.close();
    source = document.hidden ? undefined : new EventSource(`/api/games/${id}/stream`);
    source?.addEventListener("message", (message) => changed(Number(message.lastEventId)));
  }
  const timer = setInterval(() => {
    if (source?.readyState === EventSource.OPEN) return;
    changed(Number.POSITIVE_INFINITY);
    // It tries again by itself after a dropped connection, but not after an error's reply.
    if (source?.readyState === EventSource.CLOSED) connect();
  }, HIDDEN_POLL);
  document.addEventListener("visibilitychange", connect, { signal });
  addEventListener("online", connect, { signal });
  connect();
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    source?.close();
  });
}
