/** An answer's reason at a glance: two moves side by side, and what tells them apart. */

import { amount, chance } from "../../game/amounts.js";
import { asSum } from "../../game/tiles.js";
import { grid, row } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { setFittedText } from "../../kit/text/fitting.js";
import { t } from "../../kit/text/strings.js";
import { cruxOf, rivals } from "./sentences.js";

/** @param {HTMLElement} panel @param {Api.PuzzleView} puzzle @param {Api.PuzzleAnswerView} answer */
export function drawWhy(panel, puzzle, answer) {
  const { rules, goal } = puzzle;
  const forLowest = goal === "lowest";
  const rows = rivals(answer).map(({ choice, figures: { fitting, ways, value } }) =>
    row(
      asSum(rules, choice),
      t("puzzle.fits", { fitting, ways }),
      forLowest ? amount(rules, value, 1) : chance(value, 1),
    ),
  );
  const outlook = t(forLowest ? "puzzle.column.left" : "puzzle.column.chance");
  const crux = el("p");
  panel.replaceChildren(
    grid(null, [t("puzzle.column.move"), t("puzzle.column.fits"), outlook], rows),
    crux,
  );
  setFittedText(crux, cruxOf(puzzle, answer));
}
