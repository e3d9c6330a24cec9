/** What may be done at a table by someone who has every named seat. */

import { allSeats } from "../engine/position.js";
import { turnInPlay } from "../engine/referee.js";
import { Refused, refuseIf } from "../engine/refusals.js";
import { onlyGoesForward, overForGood } from "./game.js";
import { lastCheckpoint, playedBy } from "./table.js";

/** @param {Device.Position} position */
export function checkRematch({ format, result }) {
  refuseIf(!format.forTables, "tables-only");
  refuseIf(!result, "no-rematch");
}

/** The seat that an action is for. @param {Device.Game} game @param {Device.Action} action */
export function actingSeat(game, { type, seat: asked = null }) {
  const { position, seats } = game.table;
  const mine = allSeats(position).filter((seat) => !seats[seat].computer);
  refuseIf(onlyGoesForward(game) && ["undo", "hand-over"].includes(type), "too-long");
  if (type === "rematch") {
    checkRematch(position);
    refuseIf(game.saved.rematch, "no-rematch");
    return mine[0];
  }
  if (type === "undo") {
    const { seat } = turnInPlay(lastCheckpoint(game.table).position);
    refuseIf(overForGood(game), "over-for-good");
    return seat;
  }
  const inPlay = turnInPlay(position).seat;
  if (type === "hand-over") {
    const people = mine.filter((seat) => !playedBy(seats[seat]));
    refuseIf(!people.includes(asked ?? mine[0]), "not-a-person");
    refuseIf(people.length === 1, "last-person");
    return asked ?? mine[0];
  }
  if (type === "take-back") {
    refuseIf(asked !== null && !mine.includes(asked), "out-of-turn");
    const away = mine.find((seat) => seat === (asked ?? seat) && seats[seat].handed_over);
    if (away === undefined) throw new Refused("not-handed-over");
    return away;
  }
  return inPlay;
}
