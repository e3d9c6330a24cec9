/** The keys. They work at the box, and leave links and other buttons their own. */

import { byId } from "./dom.js";
import { clear, pick } from "./intents.js";
import { sceneOf, state } from "./state.js";
import { moveFocus } from "./views/rack.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (document.body.dataset.screen !== "box" || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  const { sitting } = state;
  const target = /** @type {Element} */ (event.target);
  const { key } = event;
  if (key === "Enter") {
    // A key held down must not play the game by itself.
    if (event.repeat) event.preventDefault();
    if (event.repeat || target.closest("a, button:not(.tile)")) return;
    byId("main").click();
  } else if (key in ARROWS) {
    moveFocus(ARROWS[key]);
  } else if (key === "Escape") {
    clear(sitting);
  } else if (/^\d$/.test(key) && !event.repeat) {
    if (!target.closest(".tile")) byId("main").focus();
    if (sitting.mode?.tap?.(sitting, Number(key))) return;
    const counts = sceneOf(sitting).turn?.counts ?? [];
    const choice = counts.length > 1 ? counts.indexOf(Number(key)) : -1;
    if (choice >= 0) byId(choice ? "left" : "main").click();
    else pick(sitting, Number(key) || 10);
  } else {
    return;
  }
  event.preventDefault();
}
