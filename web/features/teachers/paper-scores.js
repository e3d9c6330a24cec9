/** A score sheet to print: for each box, tiles to cross out and room for the working. */

import { p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { oneTo } from "../../kit/numbers.js";
import { t } from "../../kit/text/strings.js";
import { outlinedTiles, printout } from "./paper.js";
import { scoring } from "./paper-rules.js";
import { inPairs, withSoundPlan } from "./plan.js";

const BOXES = 5;
const LONGEST_LINE = 12;

export default () =>
  withSoundPlan((plan) => {
    const columns = oneTo(inPairs(plan) ? 2 : 1).map(() => column(plan.rules));
    return printout(
      t("paper.scores"),
      plan,
      p(`${t("paper.cross")} ${scoring(plan.rules)}`),
      el("div", { class: "paper-scores" }, ...columns),
    );
  });

/** @param {string} label */
const square = (label) => el("p", { class: "square" }, label);

/** One pupil's part. @param {Rules} rules */
function column(rules) {
  const boxes = oneTo(BOXES).map(() =>
    el("div", { class: "played" }, outlinedTiles(rules, LONGEST_LINE), square(t("paper.score"))),
  );
  const name = el("p", { class: "signed" }, t("paper.name"));
  return el("div", {}, name, ...boxes, square(t("paper.total")));
}
