/** The one state, and the views that show it. */

import { sceneOf } from "./scene.js";

/** @type {{sitting?: Sitting}} */
export const state = {};

/** @type {Set<View>} */
export const views = new Set();

/** @param {Sitting} sitting @param {Partial<Sitting>} [changes] */
export function update(sitting, changes) {
  Object.assign(sitting, changes);
  if (sitting !== state.sitting) return;
  const scene = sceneOf(sitting);
  for (const draw of views) draw(sitting, scene);
}

/** Makes a listener that acts on the game in play, if there is one.
 * @template E @param {(sitting: Sitting, event: E) => unknown} act @returns {(event: E) => void} */
export const inPlay = (act) => (event) => {
  if (state.sitting && document.body.dataset.screen === "box") act(state.sitting, event);
};
