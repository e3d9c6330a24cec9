/** Keeps the screen on, where the browser allows it. */

/** The lock that is held or asked for. @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let wanted = false;

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  if (on) ask();
  else lock?.then((held) => held?.release());
}

function ask() {
  if (wanted && !document.hidden && navigator.wakeLock) lock ??= hold();
}

async function hold() {
  const held = await navigator.wakeLock.request("screen").catch(() => undefined);
  if (!held) lock = undefined;
  held?.addEventListener("release", () => {
    lock = undefined;
  });
  return held;
}

// A browser lets go when the page is hidden, and WebKit grants a lock only during a tap.
for (const moment of ["visibilitychange", "click", "keydown"])
  document.addEventListener(moment, ask);
