/** The rules of a box, as steps for a child with dice and counters. */

import { answerFirst, explained, inFull, onlyAdds } from "../../game/rules/settings.js";
import { joined } from "../../game/sentences.js";
import { either, t } from "../../kit/text/strings.js";

/** @param {Rules} rules */
export function steps(rules) {
  const { dice, cover, one_die, rows, first, bust } = inFull(rules);
  const mayThrowOne = dice > 1 && one_die !== "never";
  const isOneTile = dice === 1 && (cover === "faces" || cover === "single");
  return [
    joined(t("paper.throw", { count: dice }), mayThrowOne && explained(rules, "one_die")),
    joined(making(rules), mayThrowOne && !onlyAdds(rules) && t("paper.lone-die")),
    t(`paper.cover.${isOneTile ? "one" : answerFirst(rules) ? "answer" : cover}`),
    rows > 1 ? t("paper.rows") : "",
    first ? t("paper.first", { tile: first }) : "",
    joined(t("paper.again"), bust && t("paper.bust", { total: bust })),
    scoring(rules),
  ].filter(Boolean);
}

/** @param {Rules} rules */
function making(rules) {
  const { operations } = inFull(rules);
  if (onlyAdds(rules)) return t("paper.pips");
  const ways = either(operations.map((operation) => t(`paper.make.${operation}`)));
  const mayFail = operations.includes("subtract") || operations.includes("divide");
  return joined(t("paper.make", { ways }), mayFail && t("paper.whole"));
}

/** @param {Rules} rules */
export const scoring = (rules) =>
  joined(
    t(`paper.scoring.${rules.scoring}`),
    inFull(rules).rows > 1 && rules.scoring === "sum" && t("paper.double"),
    t("paper.lowest"),
  );
