/** Advice on any position of a small box, and on which throws fit a box of any size. */

import { oneTo, sum } from "../../kit/numbers.js";
import * as box from "../engine/box.js";
import { checkEveryBoxCanBeShut } from "../engine/dead-ends.js";
import { onlyAdds } from "../engine/operations.js";
import { numbers } from "../engine/rack.js";
import { checkedMask, checkFaces, checkReachable } from "../engine/referee.js";
import { asProblem, Refused, refuseIf } from "../engine/refusals.js";
import { FACES, isNumbers, isRules, rulesOf } from "../engine/rules.js";
import { isFlag, isText, nullable, objectOf, optional } from "../engine/shapes.js";
import { kinds } from "../engine/throws.js";
import { tilesOf } from "../engine/tiles.js";
import { bestPlay } from "./best-play.js";
import { FASTEST, goalNamed } from "./goals.js";
import { outlook } from "./outlook.js";

const MOST_MOVES_WITH_FITS = 12;
const MOST_BARS = 16;

const isQuestion = objectOf({
  rules: optional(isRules),
  open: isNumbers,
  dice: nullable(isNumbers),
  goal: optional(isText),
  move: nullable(isNumbers),
  explain: isFlag,
});

/** @param {Device.Question} question */
export function adviceOn(question) {
  /** @type {Api.AdviceView} */
  const advice = {
    problem: null,
    counts: [],
    moves: [],
    outlook: [],
    fits: [],
    after: [],
    reasons: [],
  };
  try {
    refuseIf(!isQuestion(question), "bad-input");
    const rules = rulesOf(question.rules);
    refuseIf(!question.open.length, "no-open-tiles");
    const open = checkedMask(rules, listed(question.open), rules.fresh);
    checkReachable(rules, open);
    advice.fits = fits(rules, open);
    return { ...advice, ...bestOptions(question, rules, open) };
  } catch (error) {
    return { ...advice, problem: asProblem(error) };
  }
}

/** @param {number[]} given */
function listed(given) {
  for (const number of given) refuseIf(number < 0 || number > 999, "bad-list");
  return given;
}

/** @param {Device.Question} question @param {Device.Rules} rules @param {Device.Mask} open */
function bestOptions({ goal: name = "lowest", dice, move }, rules, open) {
  const goal = goalNamed(name);
  const best = bestPlay(rules, [goal]);
  if (goal === FASTEST) checkEveryBoxCanBeShut(rules, open);
  const moves = dice?.length ? best.moves(open, throwAt(rules, open, listed(dice))) : [];
  const followed = moves.find(({ choice }) => `${tilesOf(choice)}` === `${move}`) ?? moves[0];
  const stuck = dice?.length && !followed;
  // With the fewest throws as the goal, every box is shut in the end.
  const end = goal === FASTEST ? 0 : stuck ? box.penalty(rules, open) : null;
  const chances =
    end === null ? outlook(best, open ^ (followed?.choice ?? 0)) : new Map([[end, 1]]);
  return {
    counts: best
      .counts(open)
      .map(({ choice, losses }) => ({ count: choice, value: Math.abs(losses[0]) })),
    moves: moves.map(({ choice, losses }) => ({
      tiles: tilesOf(choice),
      value: Math.abs(losses[0]),
    })),
    outlook: bars(chances),
    after: moves
      .filter((option, rank) => rank < MOST_MOVES_WITH_FITS || option === followed)
      .map(({ choice }) => ({ tiles: tilesOf(choice), fits: fits(rules, open ^ choice) })),
  };
}

/**
 * One number is a total, of whichever dice may be thrown.
 * @param {Device.Rules} rules @param {Device.Mask} open @param {Device.Dice} dice
 */
function throwAt(rules, open, dice) {
  const counts = box.counts(rules, open);
  if (dice.length > 1) {
    refuseIf(!counts.includes(dice.length), "wrong-count");
    checkFaces(dice);
    return dice;
  }
  if (counts.includes(1) && dice[0] >= 1 && dice[0] <= FACES) return dice;
  refuseIf(!onlyAdds(rules) && counts[0] > 1, "faces-matter");
  const kind = kinds(counts[0]).find((each) => sum(each.dice) === dice[0]);
  if (!kind) throw new Refused("no-such-throw");
  refuseIf(["faces", "single"].includes(rules.cover), "faces-matter");
  return kind.dice;
}

/** @param {Device.Rules} rules @param {Device.Mask} open @returns {Api.Fit[]} */
const fits = (rules, open) =>
  (open ? box.counts(rules, open) : []).map((count) => {
    const throws = kinds(count).map(({ dice, ways }) => {
      const [highest] = box.moves(rules, open, dice);
      return { dice, ways, makes: highest ? sum(numbers(rules, highest)) : null };
    });
    const fitting = sum(throws.map(({ ways, makes }) => (makes ? ways : 0)));
    return { count, fitting, ways: FACES ** count, throws };
  });

/** Grouped for a chart. @param {Device.Chances} chances @returns {Api.AdviceView["outlook"]} */
function bars(chances) {
  const highest = Math.max(...chances.keys());
  const width = Math.max(1, Math.ceil(highest / MOST_BARS));
  const tops =
    highest > 300
      ? oneTo(`${highest}`.length).map((figures) => Number("9".repeat(figures)))
      : oneTo(Math.ceil(highest / width)).map((bar) => Math.min(bar * width, highest));
  return [0, ...tops].map((high, bar, all) => {
    const low = bar && all[bar - 1] + 1;
    const within = [...chances].filter(([left]) => low <= left && left <= high);
    return [low, high, sum(within.map(([, chance]) => chance))];
  });
}
