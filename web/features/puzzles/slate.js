/** The slate: how far the player has got, and the goal. */

import { el } from "../../kit/dom.js";
import { setFittedText } from "../../kit/text/fitting.js";
import { dayName } from "../../kit/text/notation.js";
import { t } from "../../kit/text/strings.js";
import { goalOf } from "./sentences.js";

/** A tick, a cross or a ring for each of the five. @param {DaysSeries["marks"]} marks */
export function chalkMarks(marks, current = 0) {
  const items = marks.map((right, at) => {
    const look = right === null ? "open" : right ? "right" : "wrong";
    const label = t(`puzzle.mark.${look}`, { number: at + 1 });
    const now = at + 1 === current ? " now" : "";
    return el("i", { class: `mark-${look}${now}`, role: "img", "aria-label": label });
  });
  return el("span", { class: "puzzle-marks" }, ...items);
}

/** @param {Series} series @returns {Child[]} */
function heading(series) {
  if ("day" in series) {
    const { day, number, marks } = series;
    const date = dayName(day, { day: "numeric", month: "short" });
    return [el("span", {}, t("puzzle.number", { number, date })), chalkMarks(marks, number)];
  }
  const { own, level, run } = series;
  return [
    el("span", {}, own ? t("puzzle.own") : t("puzzle.level", { level })),
    run > 0 && el("span", { class: "run" }, t("puzzle.run", { run })),
  ];
}

/** @param {HTMLElement} slate @param {Posed} posed */
export function drawSlate(slate, { puzzle, series }) {
  const goal = el("p", { class: "goal" });
  slate.replaceChildren(el("p", {}, ...heading(series)), goal);
  setFittedText(goal, goalOf(puzzle));
}
