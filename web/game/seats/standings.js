/** Who leads at a table. */

import { traitsOf } from "../traits.js";

/**
 * @typedef {object} Standing
 * @property {boolean} won
 * @property {boolean} out
 * @property {number} played How many boxes it has finished.
 * @property {number} behind Its score, turned so that less is better.
 */

/** @param {number[]} one @param {number[]} other */
const compare = (one, other) =>
  one.map((key, at) => Number(key > other[at]) - Number(key < other[at])).find(Boolean) ?? 0;

/** @param {Standing} row */
const keysOf = ({ won, out, played, behind }) =>
  won ? [0, 0, 0] : [1, out ? -played : -Infinity, behind];

/**
 * Best first: the winners, then whoever stayed in longest, then by score.
 * Seats that are level share a rank.
 * @template {Standing} Row @param {Row[]} rows
 */
export function ranked(rows) {
  return [...rows]
    .sort((one, other) => compare(keysOf(one), keysOf(other)))
    .map((row) => {
      const ahead = rows.filter((other) => compare(keysOf(other), keysOf(row)) < 0);
      return { ...row, rank: 1 + ahead.length };
    });
}

/** @param {Pick<Game, "format">} game @param {number} score */
export const howFarBehind = (game, score) =>
  ["chips", "points"].includes(traitsOf(game).score) ? -score : score;

/** Null where there is nothing to count yet, or any longer. @param {Game} game @param {number} seat */
function scoreOf(game, seat) {
  const [{ penalties, total, chips, points, tiles }, { turn, rules }] = [game.seats[seat], game];
  const { score, boxes } = traitsOf(game);
  if (boxes === "own") return game.result ? total : (tiles?.length ?? null);
  const toGo = turn && (seat ? rules.tiles - turn.open.length : turn.open.length);
  return { total: penalties.length ? total : null, chips, points, "to-go": toGo }[score];
}

/** Every seat, ranked by what the Game says of it. This needs no events. @param {Game} game */
export function standings(game) {
  // At the end, a box that a seat kept counts for what it has left, even if that seat went out.
  const byBoxAlone = traitsOf(game).boxes === "own" && Boolean(game.result);
  const rows = game.seats.map(({ out, penalties }, seat) => {
    const [score, won] = [scoreOf(game, seat), Boolean(game.result?.winners.includes(seat))];
    const behind = score === null ? Infinity : howFarBehind(game, score);
    return { seat, score, won, out: out && !won && !byBoxAlone, played: penalties.length, behind };
  });
  return ranked(rows);
}
