/** The companion for a real box: tap in only what was left open at the end, or else each throw. */

import { send } from "../../../box/actions.js";
import { sceneOf } from "../../../box/scene.js";
import { inPlay, update } from "../../../box/sitting.js";
import { about } from "../../../game/sentences.js";
import { traitsOf } from "../../../game/traits.js";
import { announce } from "../../../kit/announcer.js";
import { byId, changed, el, setText } from "../../../kit/dom.js";
import { oneTo } from "../../../kit/numbers.js";
import * as sound from "../../../kit/sound.js";
import { remembered } from "../../../kit/storage/remembered.js";
import { t } from "../../../kit/text/strings.js";
import { faces } from "../../../widgets/pictures/sketch.js";

/** Whether to tap in only what was left open, and not each throw. */
export const onlyLeft = remembered("leaving", true);

const FACES = oneTo(6);
const soFar = el("p");
const keys = FACES.map((face) =>
  el("button", { type: "button", onclick: inPlay((sitting) => tap(sitting, face)) }, faces([face])),
);
const group = el("div", { role: "group" }, ...keys);
/** Away from the main button, where a second tap on whatever was there would score a shut box. */
const noneLeft = el("button", {
  class: "button quiet",
  type: "button",
  onclick: inPlay(leaveNone),
});
export const keypad = el(
  "div",
  { id: "keypad", class: "over-tray", hidden: true },
  soFar,
  group,
  noneLeft,
);

/** How a person's real throw is being entered now, if one is. @param {Sitting} sitting @param {Scene} scene */
export function entry({ game }, { turn }) {
  if (!game.real_dice || !turn || turn.dice) return null;
  return onlyLeft.get() && traitsOf(game).boxes === "fresh" ? "leaving" : "faces";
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

/** @param {Sitting} sitting */
const mayLeaveNone = ({ picked, settling, sending }) => !picked.length && !settling && !sending;

/** @param {Sitting} sitting */
function leaveNone(sitting) {
  if (mayLeaveNone(sitting)) send(sitting, { type: "leave", tiles: [] });
}

/** @param {Sitting} sitting @param {Scene} scene */
export function drawKeypad(sitting, scene) {
  const { game, tapped } = sitting;
  const way = entry(sitting, scene);
  const offered = way === "faces" ? group : way && noneLeft;
  const { activeElement } = document;
  if (keypad.contains(activeElement) && !offered?.contains(activeElement)) byId("main").focus();
  keypad.hidden = !way;
  if (!way) return;
  for (const part of [group, noneLeft]) part.hidden = part !== offered;
  setText(noneLeft, t("button.leave.none"));
  noneLeft.setAttribute("aria-disabled", `${!mayLeaveNone(sitting)}`);
  group.ariaLabel = t("table.faces");
  const whose = about(game, scene.seat, "table.turn");
  if (changed(soFar, `${tapped} ${whose}`))
    soFar.replaceChildren(tapped.length ? faces(tapped) : whose);
}
