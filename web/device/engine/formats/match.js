import { total } from "../position.js";
import { ROUNDS } from "./rounds.js";

export const BOXES = { easy: {}, medium: {}, hard: { tiles: 12 } };
const ROUND_POINTS = 100;
const BONUSES = { win: 50, draw: 25, loss: 0 };

/** Five rounds against the computer, scored in points. @type {Device.Format} */
export const MATCH = {
  ...ROUNDS,
  name: "match",
  forTables: false,

  seatFields({ scores, result }, seat) {
    const winners = result?.winners ?? [];
    const bonus = BONUSES[winners.includes(seat) ? (winners.length > 1 ? "draw" : "win") : "loss"];
    const score = scores[seat];
    return { points: ROUND_POINTS * score.penalties.length - total(score) + bonus, bonus };
  },

  endingFields: ({ scores }, seat) => ({
    points: ROUND_POINTS - Number(scores[seat].penalties.at(-1)),
  }),
};
