/** A throw in words. Whatever they ask for is read from the legal moves. */

import { sum } from "../kit/numbers.js";
import { either, t } from "../kit/strings.js";
import { forcedMove } from "./pace.js";
import { isComplete, movesWith } from "./selection.js";
import { asSum, madeBy, numberOn, opposite } from "./tiles.js";

/** @type {Record<string, string>} */
export const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷" };

/** @param {number[]} numbers */
const rising = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/** All that a throw makes, as in "7 or 12". Empty if it makes nothing. @param {Thrown} thrown */
export const totalsOf = ({ dice = [], totals }) =>
  either(totals ? rising(Object.values(totals)) : [sum(dice)]);

/** @param {Rules} rules @param {number[][]} moves */
const totalsMadeBy = (rules, moves) => rising(moves.map((move) => madeBy(rules, move)));

/** As in "12 (4×3)", where the dice aren't only added. @param {Thrown | null} thrown @param {number} total */
function withWorking(thrown, total) {
  const { dice = [], totals = {} } = thrown ?? {};
  const operation = dice.length > 1 && Object.keys(totals).find((each) => totals[each] === total);
  if (!operation) return total;
  return `${total}\u00a0(${Math.max(...dice)}${SIGNS[operation]}${Math.min(...dice)})`;
}

/** The tile that this box has yet to begin with, if any. @param {Rules} rules @param {number[]} open */
const dueFirst = ({ first }, open) => first && open.includes(first) && first;

/** Whether any tiles will do that make the total. @param {Rules} rules @param {number[]} open */
const onlySumsCount = (rules, open) => rules.cover === "any" && !dueFirst(rules, open);

/** @param {Rules} rules @param {number[]} picked @param {{moves: number[][]}} turn */
export function runningSum(rules, picked, turn) {
  const added = asSum(rules, picked);
  if (!isComplete(turn, picked))
    return t("sum", { picked: added, total: either(totalsMadeBy(rules, movesWith(turn, picked))) });
  if (picked.length === 1) return added;
  return t("sum.complete", { picked: added, total: madeBy(rules, picked) });
}

/** The status line's sentences while a throw waits for its move. @param {Sitting} sitting @param {Scene} scene @param {Turn} turn */
export function movePrompt(sitting, scene, turn) {
  const [{ game, picked, unfit }, { rules }] = [sitting, sitting.game];
  if (unfit) return [whyUnfit(sitting, scene, unfit)];
  const moves = movesWith(turn, picked);
  if (!isComplete(turn, picked)) {
    const hint = !picked.length && turn.hint && t("status.hint");
    return [...whatToPick(game, scene, moves, picked.length > 0), hint];
  }
  const now = !scene.automatic && t(`status.now.${turn.goal}`);
  if (forcedMove(scene)) return [t("status.forced", { move: asSum(rules, moves[0]) }), now];
  const [total, ...higher] = totalsMadeBy(rules, moves);
  const further = higher.length && t("prompt.further", { total: either(higher) });
  return [t("prompt.made", { total }), further || now];
}

/** @param {Game} game @param {Scene} scene @param {number[][]} moves @param {boolean} begun */
function whatToPick({ rules }, { last, aim, open }, moves, begun) {
  const { cover } = rules;
  const totals = totalsMadeBy(rules, moves);
  if (cover === "single") return [t("prompt.single", { tiles: either(totals) })];
  if (cover === "faces" || (cover === "two" && begun))
    return [t("prompt.moves", { moves: either([...new Set(moves.map((m) => asSum(rules, m)))]) })];
  const total = either(totals.map((each) => withWorking(last, each)));
  const first = dueFirst(rules, open);
  return [
    t(begun ? "prompt.more" : `prompt.${cover}.${aim}`, { total }),
    first && !begun && t("prompt.first", { tile: first }),
  ];
}

/** @param {Sitting} sitting @param {Scene} scene @param {number} unfit */
function whyUnfit({ game: { rules }, picked }, { hidden, last, open }, unfit) {
  const tile = numberOn(rules, unfit);
  if (hidden.includes(unfit)) return t("unfit.hidden", { tile, front: opposite(rules, unfit) });
  const plain = onlySumsCount(rules, open) && last;
  const values = { tile, picked: asSum(rules, picked), total: plain ? totalsOf(last) : "" };
  return t(`unfit.${plain ? "sum" : "rule"}${picked.length ? ".picked" : ""}`, values);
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
