/** Keeps the screen on, where the browser allows it. */

/** The lock that is held or asked for. @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** One screen can play on behind another, so each has its own say. @type {Set<string>} */
const wanting = new Set();

/** @param {string} screen @param {boolean} on */
export function keepAwake(screen, on) {
  if (on === wanting.has(screen)) return;
  if (on) wanting.add(screen);
  else wanting.delete(screen);
  if (wanting.size) ask();
  else lock?.then((held) => held?.release());
}

function ask() {
  if (wanting.size && !document.hidden && navigator.wakeLock) lock ??= hold();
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
