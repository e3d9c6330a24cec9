/** A class's number facts, in words and in chalk. */

import { solved, written } from "../../game/number-sentences.js";
import { t } from "../../kit/text/strings.js";
import { drawPicture, pictureOf } from "../../widgets/pictures/counting.js";

/** @param {Api.NumberFact} fact @returns {Sum} */
const sumOf = ({ dice, operation, total }) => ({
  operation,
  numbers: operation === "add" ? dice : [...dice].reverse(),
  total,
});

/** Whether the sum has a whole answer, which a division may not. @param {Api.NumberFact} fact */
const hasAnswer = ({ operation, total }) => total > 0 || operation === "subtract";

/** As in "3 + 4". @param {Api.NumberFact} fact */
export const asked = (fact) =>
  fact.dice.length > 1 ? written(sumOf(fact)) : t("class.dots", { count: fact.total });

/** As in "3 + 4 = 7". @param {Api.NumberFact} fact */
export const answered = (fact) =>
  fact.dice.length > 1 && hasAnswer(fact) ? solved(sumOf(fact)) : asked(fact);

/** For its button, which so keeps the focus when the list changes. @param {Api.NumberFact} fact */
export const idOf = ({ operation, dice }) => `fact-${operation}-${dice.join("")}`;

/** The two pictures that a pupil's help gives. @param {Api.NumberFact} fact */
export const pictures = (fact) =>
  hasAnswer(fact)
    ? /** @type {const} */ (["pips", "solved"]).map((step) =>
        drawPicture(pictureOf(sumOf(fact), step), sumOf(fact)),
      )
    : [];
