/** The arithmetic of a lesson: a throw's sums, and the facts that moves make. */

import { solved, written } from "../../game/number-sentences.js";
import { answerFirst } from "../../game/rules/settings.js";
import { madeBy, numberOn, numbersOn } from "../../game/tiles.js";
import { sum } from "../../kit/numbers.js";
import { t } from "../../kit/text/strings.js";

/**
 * The sums that the host says a throw makes. It lists none for a double that leaves 0 when taken
 * away, but the pupil should still work that one out.
 * @param {Rules} rules @param {Thrown} thrown @returns {Sum[]}
 */
function sumsOf({ operations }, { dice = [], totals = { add: sum(dice) } }) {
  const leavesNothing = !Object.keys(totals).length && operations?.includes("subtract");
  return Object.entries(leavesNothing ? { subtract: 0 } : totals).map(([operation, total]) => ({
    operation: /** @type {Operation} */ (operation),
    numbers: operation === "add" ? dice : [...dice].sort((a, b) => b - a),
    total,
  }));
}

/** @param {number[]} numbers */
export const added = (numbers) => written({ operation: "add", numbers });

/** @param {number[]} some @param {number[]} others */
export const sameNumbers = (some, others) => `${[...some].sort()}` === `${[...others].sort()}`;

/** @param {Rules} rules @param {GameEvent} thrown @param {number[][]} moves @param {boolean} opening @returns {Task} */
export const taskOf = (rules, thrown, moves, opening) => ({
  rules,
  dice: thrown.dice ?? [],
  sums: sumsOf(rules, thrown),
  moves,
  first: opening ? rules.first : null,
  bust: thrown.ended?.reason === "bust",
});

/** The first legal move that makes a sum, if any. @param {Task} task @param {Sum} [sum] */
export const moveFor = ({ rules, moves }, sum) =>
  moves.find((move) => madeBy(rules, move) === sum?.total);

/**
 * The sum to which a move gives the answer. There is none if it only copies the dice.
 * @param {Pick<Task, "rules" | "dice" | "sums">} task @param {number[]} tiles @param {Operation} [chosen]
 */
export function sumAnswered({ rules, dice, sums }, tiles, chosen) {
  const made = madeBy(rules, tiles);
  if (dice.length > 1 && sameNumbers(numbersOn(rules, tiles), dice)) return undefined;
  const meant = sums.filter(({ operation }) => !chosen || operation === chosen);
  // Where a die may always be copied, it may match a sum that the pupil never thought of.
  const mayCopy = rules.cover === "single" && !answerFirst(rules) && dice.includes(made);
  return mayCopy && meant.length > 1 ? undefined : meant.find(({ total }) => total === made);
}

/** As in "4 × 3 = 12 = 9 + 3". @param {Sum | undefined} answered @param {number[]} numbers Those on the tiles. */
function sentence(answered, numbers) {
  if (!answered) return t("lesson.copied", { numbers: numbers.map(String) });
  if (answered.numbers.length > 1)
    return numbers.length > 1 ? `${solved(answered)} = ${added(numbers)}` : solved(answered);
  if (numbers.length > 1) return solved({ ...answered, numbers });
  return t("lesson.counted", { count: answered.total });
}

/** @param {Rules} rules @param {Thrown} thrown @param {number[]} tiles @param {Operation} [chosen] */
export function factOf(rules, thrown, tiles, chosen) {
  const task = { rules, dice: thrown.dice ?? [], sums: sumsOf(rules, thrown) };
  const answered = sumAnswered(task, tiles, chosen);
  const numbers = tiles.map((tile) => numberOn(rules, tile));
  return { text: sentence(answered, numbers), answered };
}

/** @param {Rules} rules @param {GameEvent[]} events @param {Work["attempts"]} attempts @returns {Fact[]} */
export const factsOf = (rules, events, attempts) =>
  events.flatMap((move, at) => {
    if (!move.tiles) return [];
    const attempt = attempts[events[at - 1].index];
    const tiles =
      attempt?.offered && sameNumbers(attempt.offered, move.tiles) ? attempt.offered : move.tiles;
    return { ...factOf(rules, events[at - 1], tiles, attempt?.operation), attempt, move };
  });

/** A star is for an answer, and a heart for any move that needed help. @param {Fact} fact */
export function markOf({ answered, attempt }) {
  if (attempt?.help) return "helped";
  return attempt && answered ? "alone" : undefined;
}
