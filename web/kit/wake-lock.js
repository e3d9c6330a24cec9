/** Keeps the screen on, where the browser allows it. */

/** The lock, once all that was asked of it is done. @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);
/** One screen can play on behind another, so each has its own say. @type {Set<string>} */
const wanting = new Set();

/** @param {string} screen @param {boolean} on */
export function keepAwake(screen, on) {
  if (on === wanting.has(screen)) return;
  if (on) wanting.add(screen);
  else wanting.delete(screen);
  settle();
}

/** One step at a time, so that a lock on its way out is never taken for one that is held. */
function settle() {
  lock = lock.then(step).catch(() => undefined);
}

/** @param {WakeLockSentinel | undefined} held */
async function step(held) {
  if (!wanting.size) {
    await held?.release();
    return undefined;
  }
  if (held && !held.released) return held;
  return document.hidden ? undefined : navigator.wakeLock?.request("screen");
}

// A browser lets go when the page is hidden, and WebKit grants a lock only during a tap.
for (const moment of ["visibilitychange", "click", "keydown"])
  document.addEventListener(moment, settle);
