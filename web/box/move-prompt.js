/** What the status line asks for while a throw waits for its move. */

import { isComplete, movesWith } from "../game/selection.js";
import { dueFirst, onlySumsCount, SIGNS, totalsMadeBy, totalsOf } from "../game/throws.js";
import { asSum, numberOn, opposite } from "../game/tiles.js";
import { either, t } from "../kit/text/strings.js";
import { forcedMove } from "./pace.js";

/** As in "12 (4×3)", where the dice aren't only added. @param {Thrown | null} thrown @param {number} total */
function withWorking(thrown, total) {
  const { dice = [], totals = {} } = thrown ?? {};
  const operation = dice.length > 1 && Object.keys(totals).find((each) => totals[each] === total);
  if (!operation) return total;
  return `${total}\u00a0(${Math.max(...dice)}${SIGNS[operation]}${Math.min(...dice)})`;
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
