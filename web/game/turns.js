/** Where one turn gives way to the next: at a box's end or, where seats take a throw each, sooner. */

/** @param {Game} game @param {number} at An event's place in the list. */
export function endsTurn({ events, turn }, at) {
  const [{ seat, round, ended }, next] = [events[at], events[at + 1] ?? turn];
  return Boolean(ended) || next?.seat !== seat || next.round !== round;
}

/** The events of the turn that one of them belongs to. @param {Game} game @param {number} at */
export function turnAround(game, at) {
  const first = game.events.findLastIndex((_, index) => index < at && endsTurn(game, index)) + 1;
  const last = game.events.findIndex((_, index) => index >= at && endsTurn(game, index));
  return game.events.slice(first, last < 0 ? undefined : last + 1);
}

/** Whether each seat has a box of its own, which lasts from turn to turn. @param {Game} game */
export const hasOwnBoxes = ({ seats }) => Boolean(seats[0].tiles);
