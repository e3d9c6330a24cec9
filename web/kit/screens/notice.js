/** The strip that says something is wrong. */

import { byId } from "../dom.js";
import { isOutage, whyWaiting } from "../requests/causes.js";
import { setFittedText } from "../text/fitting.js";

/** In milliseconds. A long remark stays until it can have been read. */
const [SHOWN_FOR, EACH_LETTER] = [6000, 70];

/** What keeps requests from their answers. It stays on show until it is over. */
let trouble = "";
/** A remark that passes by itself. */
let remark = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

const draw = () => setFittedText(byId("notice"), trouble || remark);

/** The strip goes with the screen, to lie on its status line or its title, where no control is.
 * @param {"box" | "sheet"} screen */
export function switchTo(screen) {
  const [strip, place] = [byId("notice"), byId(screen === "box" ? "status" : "sheet")];
  document.body.dataset.screen = screen;
  if (strip.nextElementSibling !== place) place.before(strip);
}

/** @param {string} text */
export function showNotice(text) {
  remark = text;
  clearTimeout(timer);
  if (text)
    timer = setTimeout(() => showNotice(""), Math.max(SHOWN_FOR, text.length * EACH_LETTER));
  draw();
}

/** Each is told whenever a request has to wait for the server. @type {Set<() => unknown>} */
export const troubleWatchers = new Set();

/** @param {Trouble | null} cause */
export function showTrouble(cause) {
  trouble = cause ? whyWaiting(cause) : "";
  draw();
  if (isOutage(cause)) for (const tell of troubleWatchers) tell();
}
