/** The keys. They work at the box, and leave links and other buttons their own. */

import { byId } from "../kit/dom.js";
import { clear, pick } from "./intents.js";
import { moveFocus } from "./rack.js";
import { sceneOf } from "./scene.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {Sitting} sitting @param {KeyboardEvent} event */
export function onKey(sitting, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {Element} */ (event.target);
  const { key } = event;
  if (key === "Enter") {
    // A key held down must not play the game by itself.
    if (event.repeat) event.preventDefault();
    if (event.repeat || target.closest("a, button:not(.tile)")) return;
    byId("main").click();
  } else if (key in ARROWS) {
    moveFocus(byId("rack"), ARROWS[key]);
  } else if (key === "Escape") {
    clear(sitting);
  } else if (/^\d$/.test(key) && !event.repeat) {
    if (!target.closest(".tile")) byId("main").focus();
    if (sitting.mode.digit?.(sitting, Number(key))) return;
    const counts = sceneOf(sitting).turn?.counts ?? [];
    const choice = counts.length > 1 ? counts.indexOf(Number(key)) : -1;
    if (choice >= 0) byId(choice ? "left" : "main").click();
    else pick(sitting, Number(key) || 10);
  } else {
    return;
  }
  event.preventDefault();
}
