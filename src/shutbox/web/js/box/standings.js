/** Who leads at a table, from what its seats have scored. */

import { boot } from "../kit/dom.js";

/** @typedef {"total" | "chips" | "points" | "own-box" | "shared-box"} Measure */
/** @typedef {Omit<Game, "events">} Scored */

/** What a table's seats are ranked by. @param {Scored} game */
export function measureOf({ format }) {
  const { measures } = /** @type {Boot & {measures: Record<string, Measure>}} */ (boot);
  return measures[format] ?? "total";
}

/** Null where there is nothing to count yet, or any longer. @param {Scored} game @param {number} seat */
function scoreOf(game, seat) {
  const [{ penalties, total, chips, points, tiles }, { turn, rules }] = [game.seats[seat], game];
  return {
    total: penalties.length ? total : null,
    chips,
    points,
    "own-box": game.result ? total : (tiles?.length ?? null),
    "shared-box": turn && (seat ? rules.tiles - turn.open.length : turn.open.length),
  }[measureOf(game)];
}

/** @param {number[]} one @param {number[]} other */
const compare = (one, other) =>
  one.map((key, at) => Number(key > other[at]) - Number(key < other[at])).find(Boolean) ?? 0;

/**
 * Every seat, best first: the winners, then whoever stayed in longest, then by score.
 * Seats that are level share a rank.
 * @param {Scored} game
 */
export function standings(game) {
  const sign = ["chips", "points"].includes(measureOf(game)) ? -1 : 1;
  const rows = game.seats.map(({ out, penalties }, seat) => {
    const [score, won] = [scoreOf(game, seat), Boolean(game.result?.winners.includes(seat))];
    const lasted = out ? penalties.length : Infinity;
    const keys = won ? [0, 0, 0] : [1, -lasted, score === null ? Infinity : sign * score];
    return { seat, score, won, out: out && !won, keys };
  });
  return rows
    .toSorted((one, other) => compare(one.keys, other.keys))
    .map(({ keys, ...row }) => ({
      ...row,
      rank: 1 + rows.filter((other) => compare(other.keys, keys) < 0).length,
    }));
}
