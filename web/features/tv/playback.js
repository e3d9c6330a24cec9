/** A table as the room sees it, which lags behind the server while play is being shown. */

import { sum } from "../../kit/numbers.js";

/** In milliseconds. */
const PAUSE = { event: 900, ending: 2600, least: 150 };
/** With this many events waiting, each gets half its time. */
const HALF_TIME_BACKLOG = 4;

/** How long an event stays in view. @param {GameEvent} event @param {number} backlog */
export function pauseAfter({ ended, missed }, backlog) {
  const usual = ended || missed ? PAUSE.ending : PAUSE.event;
  return Math.max(PAUSE.least, usual / (1 + backlog / HALF_TIME_BACKLOG));
}

/** The game as it stood after so many events, with the latest one's box still in play.
 * @param {Game} game @param {number} shown @returns {Game} */
export function asOf(game, shown) {
  const events = game.events.slice(0, shown);
  const { seat, round, open, goal = "shut", play_off } = events[shown - 1];
  const dice = events.findLast((event) => event.dice)?.dice ?? null;
  const thrown = events[shown - 1].type === "leave" ? null : dice;
  const turn = {
    seat,
    round,
    open,
    goal,
    play_off,
    dice: thrown,
    moves: [],
    counts: [],
    hint: null,
  };
  const seats = game.seats.map((_, number) => seatAsOf(game, number, events));
  return { ...game, events, seats, turn, result: null, rematch: null };
}

/** @param {Game} game @param {number} number @param {GameEvent[]} events @returns {Seat} */
function seatAsOf(game, number, events) {
  const seat = game.seats[number];
  const own = events.filter((event) => event.seat === number);
  const endings = own.flatMap((event) => event.ended ?? []);
  const penalties = endings.flatMap((ending) => ending.penalty ?? []);
  const latest = events.findLast((event) => event.ended)?.ended;
  const won = events.length === game.events.length && game.result?.winners.includes(number);
  return {
    ...seat,
    penalties,
    total: sum(penalties),
    points: seat.points === null ? null : sum(endings.map((ending) => ending.points ?? 0)),
    chips: latest?.chips?.[number] ?? 0,
    out: !won && Boolean(latest?.out?.includes(number)),
    // A game's first event is a throw, which leaves a fresh box as it was.
    tiles: seat.tiles && (own.at(-1) ?? events[0]).open,
  };
}
