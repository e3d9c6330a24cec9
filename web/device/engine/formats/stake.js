import { MOST_ROUNDS, USUAL } from "../format.js";
import { allSeats, least, withFreshBox, withResult, withScores } from "../position.js";
import { ROUNDS } from "./rounds.js";

const MOST_PLAY_OFFS = 10;

/** Each round is played for a chip from every seat, or two if the box is shut. @type {Device.Format} */
export const STAKE = {
  ...USUAL,
  name: "stake",
  takes: ROUNDS.takes,
  // Too few seats or too many are refused as that, and not as rounds.
  defaults: (_, seats) => ({ rounds: Math.min(Math.max(seats, 1), MOST_ROUNDS) }),
  check: ROUNDS.check,

  afterTurn(position, turn) {
    const { scores, notes } = position;
    if (!turn.open) return nextRound(paid(position, turn.seat, 2), turn);
    // During a play-off, the notes are the seats that are tied, in their order of play.
    const order = notes ?? scores.map((_, step) => (turn.round - 1 + step) % scores.length);
    if (turn.seat !== order.at(-1))
      return withFreshBox(position, order[order.indexOf(turn.seat) + 1], turn.round, turn.playOff);

    const best = least(order, (seat) => Number(scores[seat].penalties.at(-1)));
    if (best.length === 1) return nextRound(paid(position, best[0], 1), turn);
    if (turn.playOff === MOST_PLAY_OFFS) return nextRound(position, turn);
    return withFreshBox({ ...position, notes: best }, best[0], turn.round, turn.playOff + 1);
  },

  endingFields: ({ scores }) => ({ chips: scores.map((score) => score.chips) }),
};

/** @param {Device.Position} position @param {Device.Turn} turn */
function nextRound(position, turn) {
  const { scores, own } = position;
  if (turn.round < own.rounds)
    return withFreshBox({ ...position, notes: null }, turn.round % scores.length, turn.round + 1);
  const richest = least(allSeats(position), (seat) => -scores[seat].chips);
  return withResult(position, richest, "most-chips");
}

/** @param {Device.Position} position @param {number} winner @param {number} stake */
const paid = (position, winner, stake) =>
  withScores(position, ({ chips }, seat) => ({
    chips: chips - stake + (seat === winner ? stake * position.scores.length : 0),
  }));
