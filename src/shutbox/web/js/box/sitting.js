/** The one state, and the views that show it. */

import { byId } from "../kit/dom.js";
import { sceneOf } from "./scene.js";

export const state = {
  /** Missing until the first game has come, and while a slow one is fetched. */
  sitting: /** @type {Sitting | undefined} */ (undefined),
  /** Whether the page is still to show its first game. */
  opening: true,
};

/** @type {Set<View>} */
export const views = new Set();

/** @param {Sitting} sitting @param {Partial<Sitting>} [changes] */
export function update(sitting, changes) {
  Object.assign(sitting, changes);
  if (sitting !== state.sitting) return;
  const scene = sceneOf(sitting);
  for (const draw of views) draw(sitting, scene);
}

/** Whether this is the game before the player's eyes, with no other on its way. @param {Sitting} sitting */
export const inView = (sitting) =>
  sitting === state.sitting &&
  document.body.dataset.screen === "box" &&
  byId("table").getAttribute("aria-busy") === "false";

/** Makes a listener that acts on the game in view, if there is one.
 * @template E @param {(sitting: Sitting, event: E) => unknown} act @returns {(event: E) => void} */
export const inPlay = (act) => (event) => {
  if (state.sitting && inView(state.sitting)) act(state.sitting, event);
};
