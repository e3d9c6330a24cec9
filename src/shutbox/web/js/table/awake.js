/** Keeps the screen on, where the browser allows it. */

/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;
let wanted = false;

/** @param {boolean} on */
export function keepAwake(on) {
  wanted = on;
  if (on && !document.hidden) {
    lock ??= navigator.wakeLock?.request().catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
