/** Makes a saved game again from its record, and takes nothing on the record's word. */

import { commitment } from "../engine/dice.js";
import { formatNamed } from "../engine/formats.js";
import { RULES_VERSION } from "../engine/referee.js";
import { Refused, refuseIf } from "../engine/refusals.js";
import { rulesOf } from "../engine/rules.js";
import { seededThrow } from "./dealer.js";
import { newGame, opened } from "./game.js";
import { checkedName } from "./names.js";
import { tableAfter } from "./table.js";
import { RECORD_VERSION, recordOf } from "./views.js";

/** @param {Api.Record} record @param {Device.Unrecorded} unrecorded */
export function restored(record, { seed, rematch }) {
  refuseIf(record.version > RECORD_VERSION || record.rules_version > RULES_VERSION, "newer-rules");
  try {
    const start = newGame(laidOutAs(record), { id: record.id, seed });
    const events = record.events.map(withoutConsequences);
    // A record doesn't count actions, and any number that only ever rises will do.
    const game = opened({ ...start.saved, seq: events.length, events, rematch });
    checkDice(game, start.table);
    refuseIf(record.commitment !== commitment(seed), "damaged-game");
    refuseIf(scoresIn(record) !== scoresIn(recordOf(game)), "damaged-game");
    return game.saved;
  } catch {
    throw new Refused("damaged-game");
  }
}

/** @param {Api.Record} record @returns {Pick<Device.Saved, "setup" | "names">} */
function laidOutAs(record) {
  const { format: name, level, real_dice, lesson = false } = record;
  const own = Object.entries(record).filter(([field]) => field in formatNamed(name).takes);
  const { fresh, key, ...rules } = rulesOf(record.rules);
  // A record has its seats as they ended.
  const seats = record.seats.map(({ computer, hints, handed_over }, number) => {
    const change = record.events.find(
      ({ type, seat }) => seat === number && ["hand-over", "take-back"].includes(type),
    );
    const beganAway = change ? change.type === "take-back" : handed_over;
    return { computer: handed_over ? null : computer, hints, open: false, handed_over: beganAway };
  });
  return {
    setup: { format: { name, ...Object.fromEntries(own) }, rules, seats, level, real_dice, lesson },
    names: record.seats.map(({ name }, seat) => (seats[seat].computer ? null : checkedName(name))),
  };
}

/** @param {Api.EventReport} event */
const withoutConsequences = ({ type, seat, dice, tiles }) =>
  /** @type {Device.Event} */ ({ type, seat, ...(dice && { dice }), ...(tiles && { tiles }) });

/** @param {Device.Game} game @param {Device.Table} table as it began */
function checkDice({ saved, steps }, table) {
  saved.events.forEach((event, index) => {
    if (event.type === "roll" && !steps[index].real) {
      const dealt = seededThrow(saved.seed, table.position, event.dice.length);
      refuseIf(JSON.stringify(dealt) !== JSON.stringify(event), "damaged-game");
    }
    [table] = tableAfter(table, event, index);
  });
}

/** @param {Api.Record} record */
const scoresIn = ({ seats, result }) =>
  JSON.stringify([result?.winners, seats.map(({ penalties, points }) => [penalties, points])]);
