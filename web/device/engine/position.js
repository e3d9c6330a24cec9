/** Where a game stands. Positions never change: play makes new ones. */

import { sum } from "../../kit/numbers.js";

/** @param {number} seat @param {number} round @param {Device.Mask} open @returns {Device.Turn} */
export const newTurn = (seat, round, open) => ({
  seat,
  round,
  open,
  direction: "shut",
  dice: null,
  throws: 0,
  doubled: false,
  playOff: 0,
});

/** The tiles that are still to be turned. @param {Device.Rules} rules @param {Device.Turn} turn */
export const targets = (rules, turn) =>
  turn.direction === "shut" ? turn.open : rules.fresh ^ turn.open;

/** @param {Device.Score} score */
export const total = (score) => sum(score.penalties);

/** @param {Device.Position} position */
export const allSeats = (position) => [...position.scores.keys()];

/** @param {Device.Position} position */
export const stillIn = (position) =>
  allSeats(position).filter((seat) => !position.scores[seat].out);

/** All the seats that share the least. @param {number[]} seats @param {(seat: number) => number} measure */
export const least = (seats, measure) =>
  seats.filter((seat) => measure(seat) === Math.min(...seats.map(measure)));

/** @param {Device.Position} position */
export const lowest = (position, seats = allSeats(position)) =>
  least(seats, (seat) => total(position.scores[seat]));

/** @param {Device.Position} position @param {number} seat @param {number} round */
export const withFreshBox = (position, seat, round, playOff = 0) => ({
  ...position,
  turn: { ...newTurn(seat, round, position.rules.fresh), playOff },
});

/**
 * @param {Device.Position} position
 * @param {(score: Device.Score, seat: number) => Partial<Device.Score> | false} changes
 */
export const withScores = (position, changes) => ({
  ...position,
  scores: position.scores.map((score, seat) => ({ ...score, ...changes(score, seat) })),
});

/** @param {Device.Position} position @param {number[]} winners @param {string} reason */
export const withResult = (position, winners, reason) => ({
  ...position,
  turn: null,
  result: { winners, reason },
});
