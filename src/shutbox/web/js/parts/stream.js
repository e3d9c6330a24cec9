/** Hears of a game's changes. */

const HIDDEN_POLL = 4000;

/**
 * A browser has only six connections to a host, so a hidden tab asks now and then instead.
 * @param {string} id
 * @param {(seq: number) => void} changed Given Infinity when it may have changed.
 * @returns {() => void} Stops listening.
 */
export function listen(id, changed) {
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
  const listening = new AbortController();
  document.addEventListener("visibilitychange", connect, { signal: listening.signal });
  addEventListener("online", connect, { signal: listening.signal });
  connect();
  return () => {
    listening.abort();
    clearInterval(timer);
    source?.close();
  };
}
