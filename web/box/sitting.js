/** The one state, and the views that show it. */

import { byId } from "../kit/dom.js";
import { sceneOf } from "./scene.js";

export const state = {
  /** Missing until the first game has come. */
  sitting: /** @type {Sitting | undefined} */ (undefined),
  /** Another game is slow to come, and this one is kept out of sight meanwhile. */
  covered: false,
};

/** @type {Set<View>} */
export const views = new Set();

/** @param {Sitting} sitting @param {Partial<Sitting>} [changes] */
export function update(sitting, changes) {
  Object.assign(sitting, changes);
  if (sitting !== state.sitting || state.covered) return;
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
