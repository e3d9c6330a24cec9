/** All that a lesson says, as keys and values. A test holds each line to the engine's games. */

import { solved, written } from "../../game/number-sentences.js";
import { answerFirst } from "../../game/rules/settings.js";
import { spoken } from "../../game/sentences.js";
import { SIGNS } from "../../game/throws.js";
import { madeBy } from "../../game/tiles.js";
import { either, t } from "../../kit/text/strings.js";
import { answerTo, fittingSum, HELP, sumInHand } from "./coach.js";
import { added, moveFor } from "./sums.js";

/** @param {Line[]} lines */
export const said = (lines) => lines.map(([key, values]) => t(key, values)).join(" ");

/** @param {unknown} condition @param {Line} line @returns {Line[]} */
const when = (condition, line) => (condition ? [line] : []);

/** With one die, the total and the face are the same tile. @param {Rules} rules @param {number} dice */
function coverOf(rules, dice) {
  const cover = /** @type {"any" | "two" | "single" | "faces"} */ (rules.cover);
  if (dice === 1 && (cover === "single" || cover === "faces")) return "one";
  return answerFirst(rules) ? "answer" : cover;
}

/** What to make of the dice. @param {Rules} rules @returns {Line} */
function making({ operations = ["add"] }) {
  if (`${operations}` === "add") return ["lesson.rule.count"];
  if (`${operations}` === "subtract") return ["lesson.rule.take"];
  return ["lesson.rule.work", { signs: either(operations.map((operation) => SIGNS[operation])) }];
}

/** @param {Rules} rules @returns {Line[]} */
export function rule(rules) {
  const { first, bust, rows } = rules;
  return [
    making(rules),
    [`lesson.rule.${coverOf(rules, rules.dice)}`],
    ...when(first, ["lesson.rule.first", { tile: first ?? 0 }]),
    ...when(bust, ["lesson.rule.bust", { total: bust ?? 0 }]),
    ...when(rows === 2, ["lesson.rule.rows"]),
  ];
}

/** What to do about a throw. @param {Task} task @param {Attempt} attempt @returns {Line[]} */
export function coaching(task, attempt) {
  const [{ help, slip, slips = 0 }, sum] = [attempt, sumInHand(task, attempt)];
  // There is no more help to give, so two remarks take turns to show that each try was heard.
  const missed = when(slip, [slips % 2 ? "lesson.missed.look" : "lesson.missed.yet"]);
  if (help === HELP.answer) return [...missed, ...answer(task, attempt)];
  const remark = slip ? [slipped(task, attempt, slip)] : [];
  if (!sum && task.sums.length) return [...remark, ["lesson.choose"]];
  if (sum && help >= HELP.pips) {
    const [larger, smaller = 0] = sum.numbers;
    const picture = help === HELP.pips ? "pips" : "model";
    return [...remark, [`lesson.${picture}.${sum.operation}`, { larger, smaller }]];
  }
  if (!sum && help >= HELP.pips) return answer(task, attempt);
  if (slip) return [...remark, ...when(slip === "wrong", ["lesson.again"])];
  return [
    [`lesson.ask.${coverOf(task.rules, task.dice.length)}`],
    ...when(task.first, ["lesson.rule.first", { tile: task.first ?? 0 }]),
  ];
}

/** It never gives the dice's total away, unless the pupil has found it.
 * @param {Task} task @param {Attempt} attempt @param {Slip} slip @returns {Line} */
function slipped({ rules, first }, { help, offered = [] }, slip) {
  if (slip === "wrong" && help >= HELP.pips)
    return ["lesson.made", { count: offered.length, made: madeBy(rules, offered) }];
  return [`lesson.slip.${slip}`, { tile: first ?? 0, total: rules.bust ?? 0 }];
}

/** @param {Task} task @param {Attempt} attempt @returns {Line[]} */
function answer(task, attempt) {
  const { rules, dice, bust } = task;
  const [sum, other] = [sumInHand(task, attempt), fittingSum(task)];
  const tiles = answerTo(task, { ...attempt, help: HELP.answer });
  /** @type {Line} */
  const worked = !sum
    ? ["lesson.answer.no-sum", { dice }]
    : dice.length > 1
      ? ["lesson.answer.sum", { fact: solved(sum) }]
      : ["lesson.answer.die", { total: sum.total }];
  if (tiles) {
    const key = moveFor(task, sum) ? "lesson.answer.shut" : "lesson.answer.copy";
    return [worked, [key, { tiles: spoken(rules, tiles) }]];
  }
  if (other) return [worked, ["lesson.answer.other", { sum: written(other) }]];
  const total = rules.bust ?? 0;
  return [worked, [bust ? "lesson.slip.bust" : "lesson.none", { total }], ["lesson.answer.stop"]];
}

/** What is chalked beneath a move. Only an answer is praised.
 * @param {Pick<Fact, "answered" | "attempt">} fact @returns {Line[]} */
export function praise({ answered, attempt }) {
  const ways = attempt?.ways ?? [];
  return [
    [!answered ? "lesson.fits" : attempt?.help ? "lesson.right.helped" : "lesson.right"],
    ...when(ways.length, ["lesson.others", { ways: either(ways.map(added)) }]),
    ...when(attempt?.only, ["lesson.only"]),
  ];
}

/** @param {GameEvent} last @param {Fact[]} facts @param {Rules} rules @param {Attempt} [attempt] @returns {Line[]} */
export function ending({ ended }, facts, rules, attempt) {
  if (ended?.reason === "shut")
    return [
      [facts.every((fact) => fact.attempt?.help === 0) ? "lesson.shut.alone" : "lesson.shut"],
    ];
  const count = facts.flatMap((fact) => fact.move.tiles).length;
  return [
    ...when(attempt && attempt.help < HELP.answer, ["lesson.spotted"]),
    [ended?.reason === "bust" ? "lesson.slip.bust" : "lesson.none", { total: rules.bust ?? 0 }],
    ...when(count, ["lesson.tally", { count }]),
  ];
}
