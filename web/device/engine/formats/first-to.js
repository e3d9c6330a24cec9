import { sum } from "../../../kit/numbers.js";
import { penalty } from "../box.js";
import { HIGHEST_LIMIT, MOST_ROUNDS, USUAL } from "../format.js";
import { allSeats, least, withFreshBox, withResult } from "../position.js";
import { refuseIf, requireNumber } from "../refusals.js";
import { isNumber, nullable } from "../shapes.js";

/** @param {Device.Rules} rules @param {number[]} penalties */
const pointsFor = (rules, penalties) =>
  penalty(rules, rules.fresh) * penalties.length - sum(penalties);

/** Each box scores what it shut, and the first to a number of points wins. @type {Device.Format} */
export const FIRST_TO = {
  ...USUAL,
  name: "first-to",
  takes: { limit: nullable(isNumber) },
  defaults: () => ({ limit: 200 }),

  check(position) {
    requireNumber(position.own.limit, 1, HIGHEST_LIMIT);
    USUAL.check(position);
    refuseIf(position.rules.scoring !== "sum", "points-scoring");
  },

  afterTurn(position, turn) {
    const { rules, scores, own } = position;
    if (turn.seat + 1 < scores.length) return withFreshBox(position, turn.seat + 1, turn.round);
    const points = scores.map((score) => pointsFor(rules, score.penalties));
    const leaders = least(allSeats(position), (seat) => -points[seat]);
    if (leaders.length === 1 && Math.max(...points) >= own.limit)
      return withResult(position, leaders, "reached-the-limit");
    if (turn.round === MOST_ROUNDS) return withResult(position, leaders, "most-points");
    return withFreshBox(position, 0, turn.round + 1);
  },

  seatFields: ({ rules, scores }, seat) => ({ points: pointsFor(rules, scores[seat].penalties) }),
  endingFields: ({ rules, scores }, seat) => ({
    points: pointsFor(rules, scores[seat].penalties.slice(-1)),
  }),
};
