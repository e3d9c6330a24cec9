/** The adviser's form: the tiles, the dice and the goal. */

import { el } from "../../kit/dom.js";
import { labelled, select } from "../../kit/forms/forms.js";
import { oneTo } from "../../kit/numbers.js";
import { t } from "../../kit/text/strings.js";
import { tileSwitches } from "../../widgets/fields/tile-switches.js";
import { faces } from "../../widgets/pictures/sketch.js";
import { afterTap, fresh, GOALS, places } from "./question.js";

/** @typedef {import("./question.js").Question} Question */
/** @typedef {(changes: Partial<Question>) => void} Change */

/** @param {Question} question @param {Change} change */
export function positionFields({ rules, open, dice, total }, change) {
  const tiles = tileSwitches(
    [t("adviser.open")],
    { id: "open", rack: rules, all: fresh(rules), on: open, standing: true },
    (left, tapped) => change({ open: afterTap(rules, left, tapped) }),
  );
  const again = () => change({ open: fresh(rules), dice: places(rules), total: undefined });
  return [
    el("button", { id: "new-box", type: "button", onclick: again }, t("adviser.new")),
    tiles,
    el(
      "fieldset",
      { class: "throw" },
      el("legend", {}, total ? t("adviser.total", { total }) : t("adviser.throw")),
      ...dice.map((_, die) => dieField(dice, die, change)),
    ),
  ];
}

/** One tap enters a face, and another takes it back. @param {number[]} dice @param {number} die @param {Change} change */
function dieField(dice, die, change) {
  const keys = oneTo(6).map((face) => {
    const pressed = dice[die] === face;
    const entered = dice.map((each, place) => (place !== die ? each : pressed ? 0 : face));
    const onclick = () => change({ dice: entered, total: undefined });
    const state = { id: `die-${die + 1}-${face}`, "aria-pressed": `${pressed}` };
    return el("button", { type: "button", onclick, ...state }, faces([face]));
  });
  return el("div", { role: "group", "aria-label": t("adviser.die", { number: die + 1 }) }, ...keys);
}

/** These are never drawn again, so that typing can't cost the tap that follows it.
 * @param {Question} question @param {Change} change */
export function goalFields({ goal, target }, change) {
  const typed = el("input", { id: "target", inputmode: "numeric", maxlength: 16, value: target });
  typed.oninput = () => change({ target: typed.value.trim() });
  const limit = labelled(t("adviser.target"), typed);
  limit.hidden = goal !== "at-most";
  const goals = select({
    id: "goal",
    among: GOALS,
    label: (name) => t(`adviser.goal.${name}`),
    chosen: goal,
    choose(name) {
      limit.hidden = name !== "at-most";
      change({ goal: name });
    },
  });
  return [labelled(t("adviser.goal"), goals), limit];
}
