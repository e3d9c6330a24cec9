/** Little drawings for those who can't read yet: a fact's mark, and each of a pair's badge. */

import { svg } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { markOf } from "./sums.js";

const SHAPES = {
  alone: "m12 2 3 6.6 7 .8-5.2 4.8 1.4 7L12 17.7l-6.2 3.5 1.4-7L2 9.4l7-.8z",
  helped: "M12 21C-4 11 6-2 12 7c6-9 16 4 0 14z",
  sun: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10m0-5v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
  moon: "M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z",
};

export const PAIR = /** @type {const} */ (["sun", "moon"]);

/** @param {keyof typeof SHAPES} name @param {string} [label] */
export function mark(name, label) {
  const frame = { viewBox: "0 0 24 24", class: `lesson-mark ${name}` };
  const path = svg("path", { d: SHAPES[name] });
  return label
    ? svg("svg", { ...frame, role: "img", "aria-label": label }, path)
    : svg("svg", { ...frame, "aria-hidden": "true" }, path);
}

/** @param {Fact} fact */
export function markedFact(fact) {
  const kind = markOf(fact);
  return kind ? marked(kind, fact.text) : el("span", { class: "fact" }, fact.text);
}

/** @param {"alone" | "helped"} kind @param {string} text */
const marked = (kind, text) =>
  el("span", { class: "fact" }, mark(kind, t(`lesson.facts.${kind}`)), text);

export const MARKS = /** @type {const} */ (["alone", "helped"]);

/** How many stars and hearts there are. @param {Fact[]} facts */
export const countedMarks = (facts) =>
  MARKS.flatMap((kind) => {
    const { length } = facts.filter((fact) => markOf(fact) === kind);
    return length ? marked(kind, `${length}`) : [];
  });
