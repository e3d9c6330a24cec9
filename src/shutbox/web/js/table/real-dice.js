/** The companion for a real box: tap in each throw, or only what was left open at the end. */

import { send } from "../box/intents.js";
import { sceneOf } from "../box/scene.js";
import { subjectOf } from "../box/seat-names.js";
import { inPlay, update } from "../box/sitting.js";
import { faces } from "../box/sketch.js";
import { announce } from "../kit/announcer.js";
import { byId, changed, el } from "../kit/dom.js";
import { remembered } from "../kit/memory.js";
import { oneTo } from "../kit/numbers.js";
import * as sound from "../kit/sound.js";
import { t } from "../kit/strings.js";
import { traitsOf } from "./traits.js";

/** Whether to tap in only what was left open, and not each throw. */
export const onlyLeft = remembered("leaving", false);

const FACES = oneTo(6);
const soFar = el("p");
const keys = FACES.map((face) =>
  el("button", { type: "button", onclick: inPlay((sitting) => tap(sitting, face)) }, faces([face])),
);
export const keypad = el(
  "div",
  { id: "keypad", class: "over-tray", hidden: true },
  soFar,
  el("div", { role: "group" }, ...keys),
);

/** How a person's real throw is being entered now, if one is. @param {Sitting} sitting @param {Scene} scene */
export function entry({ game }, { turn }) {
  if (!game.real_dice || !turn || turn.dice) return null;
  return onlyLeft.get() && traitsOf(game).penalties ? "leaving" : "faces";
}

/** @param {Sitting} sitting @param {number} face @returns {boolean} Whether the tap was for this. */
export function tap(sitting, face) {
  if (entry(sitting, sceneOf(sitting)) !== "faces" || !FACES.includes(face)) return false;
  const full = () => sitting.tapped.length === sitting.game.turn?.counts[0];
  // A whole throw that was never entered, as after a reload, gives way to a new one.
  update(sitting, { tapped: full() ? [face] : [...sitting.tapped, face] });
  sound.tick();
  if (full()) enterThrow(sitting);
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
  const whose = t("table.turn", { name: subjectOf(game, scene.seat) });
  if (changed(soFar, `${tapped} ${whose}`))
    soFar.replaceChildren(tapped.length ? faces(tapped) : whose);
}
