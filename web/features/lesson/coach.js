/** Help that grows: what each answer does to a pupil's attempt at a throw. Moves are the host's to judge. */

import { answerFirst } from "../../game/rules/settings.js";
import { isComplete } from "../../game/selection.js";
import { madeBy, numbersOn } from "../../game/tiles.js";
import { pictureOf } from "../../widgets/pictures/counting.js";
import { moveFor, sameNumbers, sumAnswered } from "./sums.js";

export const HELP = { none: 0, again: 1, pips: 2, model: 3, answer: 4 };

const OTHER_WAYS = 3;

/** The next level of help. A throw with no sum has no pictures. @param {Task} task @param {number} help */
const more = ({ sums }, help) =>
  help >= HELP.again && !sums.length ? HELP.answer : Math.min(help + 1, HELP.answer);

/** @param {Task} task @param {Attempt} attempt @param {Slip} slip @returns {Attempt} */
const afterSlip = (task, attempt, slip) => ({
  ...attempt,
  help: more(task, attempt.help),
  slip,
  slips: (attempt.slips ?? 0) + 1,
});

/** Whether tiles just copy the dice, where the rules take that. @param {Task} task @param {number[]} tiles */
function copiesDice({ rules, dice }, tiles) {
  const numbers = numbersOn(rules, tiles);
  if (rules.cover === "single") return numbers.length === 1 && dice.includes(numbers[0]);
  return rules.cover === "faces" && sameNumbers(numbers, dice);
}

/** What is wrong with some tiles, if anything. @param {Task} task @param {Attempt} attempt @param {number[]} tiles @returns {Slip | undefined} */
export function slipIn(task, { operation }, tiles) {
  const { rules, sums, first, bust } = task;
  const meant = sums.filter((sum) => !operation || sum.operation === operation);
  const answers = (/** @type {Sum} */ sum) => sum.total === madeBy(rules, tiles);
  const copies = copiesDice(task, tiles);
  if (copies && answerFirst(rules) && fittingSum(task) && !sums.some(answers)) return "copied";
  const right = meant.some(answers) || copies;
  if (isComplete(task, tiles)) return right ? undefined : "other-sum";
  if (!right) return "wrong";
  if (bust) return "bust";
  if (first && !tiles.includes(first)) return "first";
  // A double can't be copied, and one die is one tile anyway.
  if (rules.cover === "faces" && new Set(task.dice).size === 1) return "single";
  return rules.cover === "any" ? "wrong" : /** @type {Slip} */ (rules.cover);
}

/** @param {Task} task @param {Attempt} attempt @param {number[]} offered @returns {Attempt} */
export function afterOffer(task, attempt, offered) {
  const slip = slipIn(task, attempt, offered);
  if (slip) return { ...afterSlip(task, attempt, slip), offered };
  const { rules, moves } = task;
  const alike = moves.filter((move) => madeBy(rules, move) === madeBy(rules, offered));
  // Two rows show each number twice, so different tiles may be the same way.
  const ways = new Map(alike.map((move) => [`${numbersOn(rules, move)}`, numbersOn(rules, move)]));
  ways.delete(`${numbersOn(rules, offered)}`);
  const praise = { ways: [...ways.values()].slice(0, OTHER_WAYS), only: moves.length === 1 };
  const answered = sumAnswered(task, offered, attempt.operation);
  return { ...attempt, slip, offered, answered, ...praise };
}

/** After "I can't go", where there is a move. @param {Task} task @param {Attempt} attempt @returns {Attempt} */
export function afterGivingUp(task, attempt) {
  const chosen = task.sums.find((sum) => sum.operation === attempt.operation);
  // The pupil is right about their own sum, so the help leaves that one.
  if (chosen && !moveFor(task, chosen) && fittingSum(task))
    return { ...afterSlip(task, attempt, "can-other"), operation: undefined };
  return afterSlip(task, attempt, "can");
}

/** After "Help me", which skips the level that only says "try again".
 * @param {Task} task @param {Attempt} attempt @returns {Attempt} */
export const afterAsking = (task, attempt) => ({
  ...attempt,
  help: more(task, Math.max(attempt.help, HELP.again)),
  slip: undefined,
});

/** @param {Task} task */
export const fittingSum = (task) => task.sums.find((sum) => moveFor(task, sum));

/** The sum being worked on: the pupil's choice or, once they need a picture, one that fits.
 * @param {Task} task @param {Attempt} attempt @returns {Sum | undefined} */
export function sumInHand(task, { operation, help }) {
  const chosen = task.sums.find((sum) => sum.operation === operation);
  if (chosen || (task.sums.length > 1 && help < HELP.pips)) return chosen;
  return fittingSum(task) ?? task.sums[0];
}

/** The tiles that the last level of help points to. @param {Task} task @param {Attempt} attempt */
export function answerTo(task, attempt) {
  if (attempt.help < HELP.answer) return undefined;
  return moveFor(task, sumInHand(task, attempt)) ?? (fittingSum(task) ? undefined : task.moves[0]);
}

/** @param {Sum} sum @param {number} help */
export function pictureAt(sum, help) {
  if (help < HELP.pips) return null;
  return pictureOf(sum, help === HELP.pips ? "pips" : help < HELP.answer ? "model" : "solved");
}
