/** Keeps a television awake, where its browser allows it. */

/** @param {AbortSignal} signal */
export function stayAwake(signal) {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let lock = Promise.resolve(undefined);
  function ask() {
    lock = lock.then((held) => {
      if (held && !held.released) return held;
      return navigator.wakeLock?.request("screen").catch(() => undefined);
    });
  }
  // A lock is lost with the page's visibility, and some browsers grant one only after a tap.
  for (const moment of ["visibilitychange", "click", "keydown"])
    document.addEventListener(moment, ask, { signal });
  signal.addEventListener("abort", () => lock.then((held) => held?.release()));
  ask();
}
