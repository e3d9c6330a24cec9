/** A puzzle's goal, and what is said of an answer. */

import { reason } from "../box/reason.js";
import { asSum } from "../box/tiles.js";
import { t } from "../kit/strings.js";

/** @param {Api.PuzzleView} puzzle */
export function goalOf({ goal }) {
  if (goal === "lowest" || goal === "shut") return t(`puzzle.goal.${goal}`);
  return t("puzzle.goal.at-most", { target: Number(goal.split(":")[1]) });
}

/** @param {Api.PuzzleView} puzzle @param {Api.PuzzleAnswerView} answer */
export function verdictOn({ rules }, { right, tiles, moves }) {
  const [chosen, best] = [tiles, moves[0].tiles].map((move) =>
    asSum(rules, move).replaceAll(" ", "\u00a0"),
  );
  return right ? t("puzzle.right", { best }) : t("puzzle.wrong", { best, chosen });
}

/** The best move against the player's or, if they found it, the next best.
 * @param {Api.PuzzleView} puzzle @param {Api.PuzzleAnswerView} answer */
export function reasonFor({ rules, goal }, { tiles, moves }) {
  const [best, ...others] = moves.map((move) => ({ choice: move.tiles, figures: move.figures }));
  const other = others.find(({ choice }) => `${choice}` === `${tiles}`) ?? others[0];
  return reason(rules, goal, best, other).join(" ");
}
