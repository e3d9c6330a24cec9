/** The arithmetic of a lesson: a throw's sums, and the facts that moves make. */

import { answerFirst } from "../../game/rules/settings.js";
import { SIGNS } from "../../game/throws.js";
import { madeBy, numberOn } from "../../game/tiles.js";
import { sum } from "../../kit/numbers.js";

/**
 * Those that the host says a throw makes. Failing any, a double is still worth taking away.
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

/** As in "5 − 3", never split over two lines. @param {{operation: Operation, numbers: number[]}} sum */
export const written = ({ operation, numbers }) => numbers.join(`\u00a0${SIGNS[operation]}\u00a0`);

/** @param {number[]} numbers */
export const added = (numbers) => written({ operation: "add", numbers });

/** As in "5 − 3 = 2". @param {Sum} sum */
export const solved = (sum) => `${written(sum)}\u00a0=\u00a0${sum.total}`;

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
 * A move as a number sentence, as in "4 × 3 = 12 = 9 + 3".
 * @param {Rules} rules @param {Thrown} thrown @param {number[]} tiles @param {Operation} [chosen]
 */
export function factOf(rules, thrown, tiles, chosen) {
  const numbers = tiles.map((tile) => numberOn(rules, tile));
  const total = sum(numbers);
  const sums = sumsOf(rules, thrown).filter((each) => each.numbers.length > 1);
  const fitting = sums.filter((each) => each.total === total);
  const used = fitting.find((each) => each.operation === chosen) ?? fitting[0];
  // Whoever copies a die has first found that the answer won't fit.
  if (!used && answerFirst(rules) && sums.length === 1) return solved(sums[0]);
  if (!used) return solved({ operation: "add", numbers, total });
  const repeats = used.operation === "add" && sameNumbers(used.numbers, numbers);
  return numbers.length === 1 || repeats ? solved(used) : `${solved(used)} = ${added(numbers)}`;
}

/** @param {Rules} rules @param {GameEvent[]} events @param {Work["attempts"]} attempts @returns {Fact[]} */
export const factsOf = (rules, events, attempts) =>
  events.flatMap((move, at) => {
    if (!move.tiles) return [];
    const attempt = attempts[events[at - 1].index];
    const tiles =
      attempt?.offered && sameNumbers(attempt.offered, move.tiles) ? attempt.offered : move.tiles;
    return { text: factOf(rules, events[at - 1], tiles, attempt?.operation), attempt, move };
  });
