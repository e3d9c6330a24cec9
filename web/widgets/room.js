/** What the screens for a room share: a television, a projector, and a teacher's view of a class. */

import { keepAwake } from "../kit/wake-lock.js";

/** Keeps the screen on until the signal, though nobody touches it. @param {AbortSignal} signal */
export function stayAwake(signal) {
  keepAwake("room", true);
  signal.addEventListener("abort", () => keepAwake("room", false));
}

/** A code of six characters, in two halves that are easier to copy. @param {string} code */
export const inHalves = (code, gap = " ") => code.slice(0, 3) + gap + code.slice(3);
