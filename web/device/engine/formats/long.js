import { sum } from "../../../kit/numbers.js";
import { USUAL } from "../format.js";
import { newTurn, targets, withResult } from "../position.js";
import { refuseIf } from "../refusals.js";

const MOST_TILES = 12;
const MOST_TURNS = 2000;
const SHUTTER = 0;
const OPENER = 1;

/** On one box, the first seat shuts tiles and the second reopens them. @type {Device.Format} */
export const LONG = {
  ...USUAL,
  name: "long",
  hasPenalties: false,
  hasReview: false,
  mayLeave: false,

  check({ rules, scores }) {
    refuseIf(scores.length !== 2, "long-seats");
    refuseIf(rules.dice > 2 || rules.tiles > MOST_TILES, "long-box");
    refuseIf(rules.rows > 1, "long-rows");
    refuseIf(rules.start || rules.first || rules.bust, "long-rules");
  },

  afterTurn(position, turn) {
    const { rules, scores } = position;
    const shutting = turn.seat === SHUTTER;
    if (!targets(rules, turn))
      return withResult(position, [turn.seat], shutting ? "shut-the-box" : "reopened-the-box");
    if (sum(scores.map((score) => score.turns)) === MOST_TURNS)
      return withResult(position, [SHUTTER, OPENER], "out-of-turns");
    // Until a tile is shut there is nothing to reopen, so the first seat begins again.
    const again = turn.doubled || turn.open === rules.fresh;
    const seat = again ? turn.seat : 1 - turn.seat;
    const following = newTurn(seat, again || shutting ? turn.round : turn.round + 1, turn.open);
    return { ...position, turn: { ...following, direction: seat === SHUTTER ? "shut" : "reopen" } };
  },

  earnsAnother: (rules, turn) => turn.doubled && ![0, rules.fresh].includes(turn.open),
  objective: () => "turn-every-tile",
};
