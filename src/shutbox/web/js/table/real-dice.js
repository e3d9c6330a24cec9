/** The companion for a real box: tap in each throw, or only what was left open at the end. */

import { byId, changed, el, oneTo } from "../dom.js";
import { send } from "../intents.js";
import { memory } from "../memory.js";
import { faces } from "../parts/sketch.js";
import { toggled } from "../selection.js";
import * as sound from "../sound.js";
import { sceneOf, state, update } from "../state.js";
import { t } from "../strings.js";
import { announce } from "../views/announcer.js";
import { nameOf } from "../words.js";

const FACES = oneTo(6);
const soFar = el("p");
const keys = FACES.map((face) =>
  el("button", { type: "button", onclick: () => tap(state.sitting, face) }, faces([face])),
);
const keypad = el(
  "div",
  { id: "keypad", class: "over-tray", hidden: true },
  soFar,
  el("div", { role: "group" }, ...keys),
);
byId("tray").append(keypad);

/** How a person's real throw is being entered now, if one is. @param {Sitting} sitting @param {Scene} scene */
export function entry({ game }, { turn } = sceneOf(state.sitting)) {
  if (!game.real_dice || !turn || turn.dice) return null;
  return memory.leaving && game.format !== "long" ? "leaving" : "faces";
}

/** The tiles that can be marked as left open. @param {Sitting} sitting */
export const leavable = (sitting) =>
  entry(sitting) === "leaving" ? new Set(sitting.game.turn?.open) : null;

/** @param {Sitting} sitting @param {number} tile @returns {boolean} Whether the tap was for this. */
export function pick(sitting, tile) {
  if (!leavable(sitting)?.has(tile)) return false;
  update(sitting, { picked: toggled(sitting.picked, tile) });
  sound.tick();
  return true;
}

/** @param {Sitting} sitting @param {number} face @returns {boolean} Whether the tap was for this. */
export function tap(sitting, face) {
  if (entry(sitting) !== "faces" || !FACES.includes(face)) return false;
  update(sitting, { tapped: [...sitting.tapped, face] });
  sound.tick();
  if (sitting.tapped.length === sitting.game.turn?.counts[0]) enterThrow(sitting);
  else announce(`${face}`);
  return true;
}

/** @param {Sitting} sitting */
export const enterThrow = (sitting) => send(sitting, { type: "roll", dice: sitting.tapped });

/** @param {Sitting} sitting @param {Scene} scene */
export function drawKeypad(sitting, scene) {
  const { game, tapped } = sitting;
  const way = entry(sitting, scene);
  if (way !== "faces" && keypad.contains(document.activeElement)) byId("main").focus();
  keypad.hidden = !way;
  if (!way) return;
  const group = /** @type {HTMLElement} */ (keypad.lastElementChild);
  group.hidden = way !== "faces";
  group.ariaLabel = t("table.faces");
  const whose = t("table.turn", { name: nameOf(game, scene.seat) });
  if (changed(soFar, `${tapped} ${whose}`))
    soFar.replaceChildren(tapped.length ? faces(tapped) : whose);
}
