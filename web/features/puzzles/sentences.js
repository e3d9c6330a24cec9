/** A puzzle's goal, and what is said of an answer. */

import { nextThrow, reason, targetOf, unbroken } from "../../game/reason.js";
import { asSum } from "../../game/tiles.js";
import { t } from "../../kit/text/strings.js";

/** @param {Api.PuzzleView} puzzle */
export function goalOf({ goal }) {
  if (goal === "lowest" || goal === "shut") return t(`puzzle.goal.${goal}`);
  return t("puzzle.goal.at-most", { target: targetOf(goal) ?? 0 });
}

/** @param {Api.PuzzleView} puzzle @param {Api.PuzzleAnswerView} answer */
export function verdictOn({ rules }, { right, tiles, moves }) {
  const [chosen, best] = [tiles, moves[0].tiles].map((move) => unbroken(asSum(rules, move)));
  return right ? t("puzzle.right", { best }) : t("puzzle.wrong", { best, chosen });
}

/** The best move, and the player's or, if they found it, the next best. @param {Api.PuzzleAnswerView} answer */
export function rivals({ tiles, moves }) {
  const [best, ...others] = moves.map((move) => ({ choice: move.tiles, figures: move.figures }));
  return [best, others.find(({ choice }) => `${choice}` === `${tiles}`) ?? others[0]];
}

/** @param {Api.PuzzleView} puzzle @param {Api.PuzzleAnswerView} answer */
export function reasonFor({ rules, goal }, answer) {
  const [best, other] = rivals(answer);
  return unbroken(reason(rules, goal, best, other).join(" "));
}

/** The one sentence that the figures of both moves leave to be said. @param {Api.PuzzleView} puzzle @param {Api.PuzzleAnswerView} answer */
export function cruxOf({ rules, goal }, answer) {
  const [best, other] = rivals(answer);
  return unbroken(nextThrow(rules, targetOf(goal), best, other).at(-1) ?? "");
}
