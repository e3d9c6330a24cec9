import { MOST_ROUNDS, USUAL } from "../format.js";
import { lowest, total, withFreshBox, withResult } from "../position.js";
import { requireNumber } from "../refusals.js";
import { isNumber, nullable } from "../shapes.js";

/** A set number of rounds, won by the lowest total. @type {Device.Format} */
export const ROUNDS = {
  ...USUAL,
  name: "rounds",
  fewestSeats: 1,
  takes: { rounds: nullable(isNumber) },
  defaults: () => ({ rounds: 5 }),

  check(position) {
    requireNumber(position.own.rounds, 1, MOST_ROUNDS);
    USUAL.check(position);
  },

  afterTurn(position, turn) {
    const seats = position.scores.length;
    if (seats === 1 && !turn.open) return withResult(position, [0], "shut-the-box");
    if (turn.seat + 1 < seats) return withFreshBox(position, turn.seat + 1, turn.round);
    if (turn.round < position.own.rounds) return withFreshBox(position, 0, turn.round + 1);
    if (seats === 1) return withResult(position, [], "out-of-rounds");
    return withResult(position, lowest(position), "lowest-total");
  },

  toBeat({ scores, own }, turn) {
    const others = scores.slice(0, -1);
    if (!others.length || turn.seat !== others.length || turn.round !== own.rounds) return null;
    return Math.min(...others.map(total)) - total(scores[turn.seat]);
  },
};
