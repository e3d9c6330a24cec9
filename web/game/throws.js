/** A throw in words. Whatever they ask for is read from the legal moves. */

import { sum } from "../kit/numbers.js";
import { either, t } from "../kit/text/strings.js";
import { isComplete, movesWith } from "./selection.js";
import { asSum, madeBy } from "./tiles.js";

/** @type {Record<string, string>} */
export const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷" };

/** @param {number[]} numbers */
const rising = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/** All that a throw makes, as in "7 or 12". Empty if it makes nothing. @param {Thrown} thrown */
export const totalsOf = ({ dice = [], totals }) =>
  either(totals ? rising(Object.values(totals)) : [sum(dice)]);

/** @param {Rules} rules @param {number[][]} moves */
export const totalsMadeBy = (rules, moves) => rising(moves.map((move) => madeBy(rules, move)));

/** The tile that this box has yet to begin with, if any. @param {Rules} rules @param {number[]} open */
export const dueFirst = ({ first }, open) => first && open.includes(first) && first;

/** Whether any tiles will do that make the total. @param {Rules} rules @param {number[]} open */
export const onlySumsCount = (rules, open) => rules.cover === "any" && !dueFirst(rules, open);

/** @param {Rules} rules @param {number[]} picked @param {{moves: number[][]}} turn */
export function runningSum(rules, picked, turn) {
  const added = asSum(rules, picked);
  if (!isComplete(turn, picked))
    return t("sum", { picked: added, total: either(totalsMadeBy(rules, movesWith(turn, picked))) });
  if (picked.length === 1) return added;
  return t("sum.complete", { picked: added, total: madeBy(rules, picked) });
}

/** Why a throw has no move. @param {Rules} rules @param {GameEvent} thrown */
export function whyNoMove(rules, thrown) {
  const [{ dice = [], ended, open, goal }, total] = [thrown, totalsOf(thrown)];
  if (ended?.reason === "bust") return t("stuck.bust", { total: sum(dice) });
  if (!total) return t("stuck.no-total", { dice });
  // Hidden tiles are open too, and might make it.
  const plain = onlySumsCount(rules, open) && !goal && (rules.rows ?? 1) === 1;
  return t(plain ? "stuck.sum" : "stuck.rule", { total });
}

/** What there is to say before a throw about the number of dice, if anything. @param {Rules} rules @param {Turn} turn */
export function countPrompt(rules, { counts, hint }) {
  if (counts.length === 1) return counts[0] < rules.dice ? t("status.count.only") : "";
  if (!hint) return t("status.count");
  return t(hint.count === 1 ? "status.count.one" : "status.count.all");
}
