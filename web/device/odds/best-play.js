/** Best play for a box: every choice ranked, from the solver's tables. */

import { sum } from "../../kit/numbers.js";
import { cached } from "../cached.js";
import * as box from "../engine/box.js";
import { checkEveryBoxCanBeShut } from "../engine/dead-ends.js";
import { refuseIf } from "../engine/refusals.js";
import { FASTEST, lossOf } from "./goals.js";
import { compiled } from "./problem.js";
import { SMALL_BOX, solved, TOLERANCE } from "./solver.js";

/** @param {number} one @param {number} other */
const isClose = (one, other) =>
  one === other || Math.abs(one - other) / Math.max(Math.abs(one), Math.abs(other)) <= TOLERANCE;

/** The sort is stable, so equal options keep the engine's order. @param {Device.Option[]} options */
const ranked = (options) =>
  options.sort((one, other) => {
    const goal = one.losses.findIndex((loss, index) => !isClose(loss, other.losses[index]));
    return goal < 0 ? 0 : one.losses[goal] - other.losses[goal];
  });

export const bestPlay = cached(
  6,
  /** @param {Device.Rules} rules @param {Device.Goal[]} goals @returns {Device.BestPlay} */
  (rules, goals) => {
    refuseIf(rules.tiles > SMALL_BOX, "big-box");
    const countsThrows = goals[0] === FASTEST;
    if (countsThrows) checkEveryBoxCanBeShut(rules);
    const problem = compiled(rules);
    const { tables, next } = solved(problem, goals);

    /** @param {Device.Mask} open */
    const lossesAt = (open) => tables.map((table) => table[problem.places[open]]);

    /** @type {Device.BestPlay["moves"]} */
    const moves = (open, dice) =>
      ranked(
        box.moves(rules, open, dice).map((choice) => ({ choice, losses: lossesAt(open ^ choice) })),
      );

    /** @param {Device.Mask} open @param {number} column the full throw, or one die */
    function beforeThrow(open, column) {
      const left = box.penalty(rules, open);
      const stuck = countsThrows ? lossesAt(open) : goals.map((goal) => lossOf(goal, left));
      const shares = problem.offers
        .filter(({ chances }) => chances[column])
        .map(({ dice, chances }) =>
          (moves(open, dice)[0]?.losses ?? stuck).map((loss) => loss * chances[column]),
        );
      return goals.map((_, goal) => Number(countsThrows) + sum(shares.map((each) => each[goal])));
    }

    /** @type {Device.BestPlay["counts"]} */
    function counts(open) {
      const allowed = box.counts(rules, open);
      if (allowed.length === 1) return [{ choice: allowed[0], losses: lossesAt(open) }];
      return ranked(
        allowed.map((choice, column) => ({ choice, losses: beforeThrow(open, column) })),
      );
    }

    return {
      problem,
      next,
      counts,
      moves,
      count: (open) => counts(open)[0].choice,
      move: (open, dice) => moves(open, dice)[0].choice,
    };
  },
  (rules, goals) => rules.key + JSON.stringify(goals),
);
