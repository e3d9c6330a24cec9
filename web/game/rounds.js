/** A table's rounds: the columns of a slate, and what the end of one has changed. */

import { format } from "../kit/text/strings.js";

/** A round, or one of its play-offs. @typedef {{round: number, play_off?: number}} Column */

/** @param {Column} one @param {Column} other */
const isSame = (one, other) =>
  one.round === other.round && (one.play_off ?? 0) === (other.play_off ?? 0);

/** The rounds and play-offs that have begun, with the one that is next.
 * @param {Game} game @param {number} shown @returns {Column[]} */
export function columnsOf(game, shown) {
  const next = game.events[shown] ?? game.turn;
  const begun = [...game.events.slice(0, shown), ...(next ? [next] : [])];
  return begun.filter((each, at) => !at || !isSame(each, begun[at - 1]));
}

/** What a seat scored there, if it has played. @param {{boxes: GameEvent[]}} seat @param {Column} column */
export function figureIn({ boxes }, column) {
  const ended = boxes.find((box) => isSame(box, column))?.ended;
  return format(ended?.points ?? ended?.penalty ?? "");
}

/** Who went out as a box ended, and who took how many chips. @param {Game} game @param {GameEvent} event */
export function changesAt({ events }, { index, ended }) {
  const before = events.findLast((event) => event.index < index && event.ended)?.ended;
  const gone = (ended?.out ?? []).filter((seat) => !before?.out?.includes(seat));
  const gains = (ended?.chips ?? []).map((chips, seat) => chips - (before?.chips?.[seat] ?? 0));
  const seat = gains.findIndex((gain) => gain > 0);
  return { gone, taker: seat < 0 ? null : { seat, count: gains[seat] } };
}
