/** A position, with who sits round it and what can still be taken back. */

import { onlyAdds, totals } from "../engine/operations.js";
import { apply } from "../engine/referee.js";
import { Refused, refuseIf } from "../engine/refusals.js";
import { tilesOf } from "../engine/tiles.js";

/** @param {Device.Seat} seat @returns {Level | null} */
export const playedBy = (seat) => (seat.handed_over ? "medium" : seat.computer);

/** @param {Device.Table} table */
export function lastCheckpoint({ realDice, checkpoint }) {
  refuseIf(!realDice, "real-dice-only");
  if (!checkpoint) throw new Refused("nothing-to-undo");
  return checkpoint;
}

/**
 * The table after an event, and the event with its consequences. `index` is its place in the game.
 * @type {(table: Device.Table, event: Device.Event, index: number) => [Device.Table, Api.EventReport]}
 */
export function tableAfter(table, event, index) {
  refuseIf(!table.seats[event.seat], "no-such-seat");
  if ("dice" in event || "tiles" in event) return played(table, event, index);
  if (event.type === "undo") {
    const { position, earlier, step } = lastCheckpoint(table);
    const undone = { ...table, position, checkpoint: earlier };
    return [undone, { ...stepAt(position.turn, event), back_to: step }];
  }
  const step = stepAt(table.position.turn, event);
  if (event.type === "rematch") return [table, step];
  const seats = table.seats.map((seat, number) =>
    number === event.seat ? { ...seat, handed_over: event.type === "hand-over" } : seat,
  );
  return [{ ...table, seats }, step];
}

/** @param {Device.Turn | null} turn @param {Device.Event} event @returns {Api.EventReport} */
const stepAt = (turn, event) => ({
  ...event,
  round: turn?.round ?? 0,
  open: tilesOf(turn?.open ?? 0),
  ...(turn?.direction === "reopen" && { goal: turn.direction }),
});

/** @type {(table: Device.Table, event: Device.Play, index: number) => [Device.Table, Api.EventReport]} */
function played(table, event, index) {
  const [position, turn, ended] = apply(table.position, event);
  const { rules, format } = position;
  const byComputer = Boolean(playedBy(table.seats[event.seat]));
  const real = table.realDice && !byComputer;
  const step = stepAt(turn, event);
  if (ended) step.ended = ended;
  if (event.type === "roll") {
    if (real) step.real = true;
    if (!onlyAdds(rules)) step.totals = totals(rules, event.dice);
    if (!turn.dice) step.missed = true;
  }
  if (ended && position.turn && format.earnsAnother(rules, turn)) step.again = true;
  if (turn.playOff) step.play_off = turn.playOff;

  const earlier = table.checkpoint;
  const checkpoint = real ? { position: table.position, step: index, earlier } : earlier;
  const computerPlayed = table.computerPlayed || byComputer;
  return [{ ...table, position, checkpoint, computerPlayed }, step];
}
